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
    // These repeat by themselves: the shell and the kernel each send a hangup, and every write to
    // a closed pipe raises a signal. One that is ignored, as under nohup, stays ignored.
    action.sa_flags = SA_RESTART;
    const int closings[] = {SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof closings / sizeof *closings; i++) {
        struct sigaction before;
        if (sigaction(closings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(closings[i], &action, NULL);
        }
    }
}

bool interrupt_requested(void) {
    return requested;
}
