// Runs another program and waits for it. No shell is involved, so each argument arrives as it is.
#pragma once

// `command` is the program's name, which is looked up on the PATH, then its arguments, then NULL.
// What the program writes to standard output is discarded.
// Returns the exit status, which is above 0 if the program was killed. Returns -1 and sets errno
// if the program could not be started.
int process_run(const char *const *command);
