// The system's reports of changes inside folders. They are only hints: a system may have none, miss
// a network share or run out of room. base/watcher.h adds polling to them, and is what the rest of
// the engine uses.
#pragma once

#include <stdbool.h>

typedef struct Notifier Notifier;

typedef enum NoticeKind {
    NOTICE_WRITING,     // the file was written to, and may still be open
    NOTICE_CHANGED,     // the file was closed after writing, created, deleted or renamed
    NOTICE_FOLDER_GONE, // the folder was deleted or moved, and its watch has ended
    NOTICE_OVERFLOW,    // notices were lost, so anything in any folder may have changed
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    int watch;        // what notifier_watch returned for the folder; unused for an overflow
    const char *name; // the file within the folder; valid until the next notifier_next
} Notice;

// Returns NULL when memory runs out.
Notifier *notifier_create(void);
// `notifier` may be NULL.
void notifier_destroy(Notifier *notifier);

// Starts reporting on the files directly inside `folder`. Returns a number for the watch, which
// two paths of one folder may share, or -1 if the folder cannot be watched at present.
int notifier_watch(Notifier *notifier, const char *folder);
// Takes the oldest notice, or returns false if there is none. It never waits.
bool notifier_next(Notifier *notifier, Notice *notice);
