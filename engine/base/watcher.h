// Reports which files have changed on disk, for hot reload. Add files or folders, then poll once a
// frame. It combines the system's notices (os/notifier.h) with checking a few files on each poll,
// so it also works where there are no notices, and a poll costs the same for any number of files.
#pragma once

#include <stdbool.h>

typedef struct Watcher Watcher;

// Returns NULL when memory runs out.
Watcher *watcher_create(void);
void watcher_destroy(Watcher *watcher);

// Neither the file nor its folder need exist yet. Adding a path again is cheap and does nothing.
// Add a file before reading it, and no change can fall between the two.
bool watcher_add(Watcher *watcher, const char *path);
// Watches every file directly in `folder` whose name has this ending, now or later. They are
// reported as path_join(folder, name).
bool watcher_add_folder(Watcher *watcher, const char *folder, const char *ending);

// Call it once a frame, with clock_now(). Returns how many files were written, made or deleted
// since the last poll. A file is held back while it is open for writing, and for a moment if it is
// empty or gone, since editors pass through both states as they save.
int watcher_poll(Watcher *watcher, double now);
// The path of one file from the last poll, spelt as it was added. The watcher owns the text.
const char *watcher_changed(const Watcher *watcher, int index);
