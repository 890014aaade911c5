// What the programs corbel and corbel-player share around their work: --help, --version, and making
// sure that their output was written.
#pragma once

typedef struct Program {
    void (*print_help)(void);
    // Takes the arguments after the program's name, ending with NULL. Returns the exit status.
    int (*run)(char **arguments);
} Program;

// Takes main's arguments, and returns its result.
int program_main(Program program, int count, char **arguments);
