// Turns Ctrl-C, a terminal or output pipe that closes, or the system asking the program to end,
// into a flag that the main loop checks. The program can then save, and finish its recordings and
// traces, before it quits.
#pragma once

#include <stdbool.h>

// Call this once. Repeating a request ends the process immediately, in case the loop is stuck.
void interrupt_install(void);
bool interrupt_requested(void);
