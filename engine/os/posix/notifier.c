#include "os/notifier.h"

#include <stdalign.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

struct Notifier {
    int inotify;        // -1 if the system refused one, which makes every call on it fail
    ssize_t next, size; // the events in `bytes` that have not been taken yet
    alignas(struct inotify_event) char bytes[4096];
};

Notifier *notifier_create(void) {
    Notifier *notifier = calloc(1, sizeof *notifier);
    if (notifier) {
        notifier->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    }
    return notifier;
}

void notifier_destroy(Notifier *notifier) {
    if (notifier && notifier->inotify >= 0) {
        close(notifier->inotify);
    }
    free(notifier);
}

int notifier_watch(Notifier *notifier, const char *folder) {
    uint32_t events = IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF;
    return inotify_add_watch(notifier->inotify, folder, events | IN_ONLYDIR);
}

static const struct inotify_event *next_event(Notifier *notifier) {
    if (notifier->next >= notifier->size) {
        notifier->next = 0;
        notifier->size = read(notifier->inotify, notifier->bytes, sizeof notifier->bytes);
        if (notifier->size <= 0) {
            return NULL;
        }
    }
    const struct inotify_event *event = (const void *)(notifier->bytes + notifier->next);
    notifier->next += (ssize_t)(sizeof *event + event->len);
    return event;
}

bool notifier_next(Notifier *notifier, Notice *notice) {
    for (const struct inotify_event *event; (event = next_event(notifier));) {
        *notice = (Notice){.watch = event->wd, .name = event->len > 0 ? event->name : ""};
        if (event->mask & IN_Q_OVERFLOW) {
            notice->kind = NOTICE_OVERFLOW;
        } else if (event->mask & (IN_IGNORED | IN_MOVE_SELF)) {
            inotify_rm_watch(notifier->inotify, event->wd);
            notice->kind = NOTICE_FOLDER_GONE;
        } else if (event->len > 0) {
            notice->kind = event->mask & IN_MODIFY ? NOTICE_WRITING : NOTICE_CHANGED;
        } else {
            continue;
        }
        return true;
    }
    return false;
}
