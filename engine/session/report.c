#include "session/report.h"

#include <stdio.h>

ExitStatus report_usage(const Error *error) {
    fprintf(stderr, "corbel: %s\nTry 'corbel --help'.\n", error->text);
    return EXIT_USAGE;
}

ExitStatus report_fault(const Error *error) {
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAULT;
}

void report_warning(void *user, const char *text) {
    (void)user;
    fprintf(stderr, "%s\n", text);
}
