// How a program tells its user of a failure, and the status that it then exits with.
#pragma once

#include "base/error.h"

typedef enum ExitStatus {
    EXIT_FINE,
    EXIT_FAULT, // in the game or its files
    EXIT_USAGE, // a wrong command line
} ExitStatus;

// Both write to standard error, and return their status.
ExitStatus report_usage(const Error *error);
ExitStatus report_fault(const Error *error);
// A Warner's `report` that writes to standard error.
void report_warning(void *user, const char *text);
