// Ctrl-C and SIGTERM as a request to quit, so that recordings and traces are finished properly.
#pragma once

#include <stdbool.h>

// Call it once. A second signal ends the process at once, in case the first was never looked at.
void interrupt_install(void);
bool interrupt_requested(void);
