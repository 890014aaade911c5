// Nothing but the player writes to a page's files, so there is nothing to report.
#include "os/notifier.h"

#include <stdlib.h>

struct Notifier {
    char unused;
};

Notifier *notifier_create(void) {
    return calloc(1, sizeof(Notifier));
}

void notifier_destroy(Notifier *notifier) {
    free(notifier);
}

int notifier_watch(Notifier *notifier, const char *folder) {
    (void)notifier, (void)folder;
    return -1;
}

bool notifier_next(Notifier *notifier, Notice *notice) {
    (void)notifier, (void)notice;
    return false;
}
