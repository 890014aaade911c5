// cmocka, with what every test of the core needs beside it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/path.h"

#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double value, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

// Runs `misuse` in a child process, and fails unless an assertion that mentions `condition` stops
// it. A release build has no assertions, so there it skips the test.
void expect_assertion(void (*misuse)(void), const char *condition);

// A place inside a folder that is removed when the program ends.
Path scratch_path(const char *name);
// Writes `text` there, making its folders.
Path scratch_file(const char *name, const char *text);
