#include "player/program.h"

#include "os/system.h"
#include "session/report.h"

#include <stdio.h>
#include <string.h>

static int dispatch(Program program, char **arguments) {
    for (char **argument = arguments; *argument && strcmp(*argument, "--") != 0; argument++) {
        if (strcmp(*argument, "--help") == 0 || strcmp(*argument, "-h") == 0) {
            program.print_help();
            return EXIT_FINE;
        }
        if (strcmp(*argument, "--version") == 0) {
            puts("corbel " CORBEL_VERSION);
            return EXIT_FINE;
        }
    }
    return program.run(arguments);
}

int program_main(Program program, int count, char **arguments) {
    system_prepare();
    int status = dispatch(program, arguments + (count > 0));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("corbel: cannot write to standard output\n", stderr);
        return EXIT_FAULT;
    }
    return status;
}
