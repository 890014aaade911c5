// A page gets no Ctrl-C. When its tab closes, the page itself ends the run.
#include "os/interrupt.h"

void interrupt_install(void) {
}

bool interrupt_requested(void) {
    return false;
}
