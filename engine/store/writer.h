// Keeps stored files up to date without making a frame wait for the disk. The game says what each
// file should hold, and a thread writes the newest contents. Failures come back as warnings, and
// the same contents are tried again when they are next given.
//
// A file whose format keeps its previous version holds progress, so it is replaced only while it
// still holds what this run last read or wrote. If anything else has changed it, such as a second
// copy of the game, it is left alone, and this run's contents go to PATH.conflict with a warning.
#pragma once

#include "store/stored.h"

typedef struct StoreWriter StoreWriter;

// Without `in_background`, each call finishes its work before it returns. `warner` is called only
// from the calls below. Returns NULL when memory runs out.
StoreWriter *store_writer_create(bool in_background, const Warner *warner);
// Waits until everything is written. `writer` may be NULL.
void store_writer_destroy(StoreWriter *writer);

typedef struct StoredFile {
    Path path;
    StoredFormat format;
    const char *if_unwritten; // a constant, which begins the warning when a write fails
} StoredFile;

// Says what the file held when it was read. Without this call, it is expected not to exist.
void store_writer_expect(StoreWriter *writer, const StoredFile *file, const Buffer *text);
// Copies `text`. Empty text deletes the file, unless progress has failed to be written to another.
void store_writer_put(StoreWriter *writer, const StoredFile *file, const Buffer *text);
// Reports the warnings of writes that have finished. It never waits for the disk.
void store_writer_poll(StoreWriter *writer);
