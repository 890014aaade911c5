#include "os/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

// A signal handler has no other place to leave its message.
static atomic_bool requested;

static void note_request(int signal_number) {
    (void)signal_number;
    requested = true;
}

void interrupt_install(void) {
    struct sigaction action = {.sa_handler = note_request, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool interrupt_requested(void) {
    return requested;
}
