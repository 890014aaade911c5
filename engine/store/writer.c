#include "store/writer.h"

#include "base/file.h"
#include "os/disk.h"
#include "os/thread.h"

#include <stdlib.h>
#include <string.h>

typedef struct Entry {
    StoredFile file;
    struct Entry *next;
    // Under the writer's lock.
    Buffer wanted;
    bool waiting, failed;
    // The worker's own, once the file has been put.
    Buffer on_disk;
    Path conflict; // where the contents go after a conflict; else empty
} Entry;

struct StoreWriter {
    Warner warner;
    bool in_background;
    Thread *thread;
    Lock *lock; // guards the rest, and is never held while the disk is in use
    Entry *entries;
    bool working;
    Buffer warnings; // each ends with a NUL
};

static bool same_text(const Buffer *a, const Buffer *b) {
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

static void copy_text(Buffer *to, const Buffer *from) {
    buffer_clear(to);
    if (from->size > 0) {
        buffer_append(to, from->data, from->size);
    }
    to->failed |= from->failed;
}

static void keep_warning(void *user, const char *text) {
    StoreWriter *writer = user;
    lock_acquire(writer->lock);
    buffer_append(&writer->warnings, text, strlen(text) + 1);
    lock_release(writer->lock);
}

// Sets `conflict` if the file holds something that this run has never seen. A file that has gone
// is no conflict, since writing it again loses nothing.
static bool look_for_conflict(Entry *entry, const Buffer *text, const Warner *warner,
                              Error *error) {
    const char *path = entry->file.path.text;
    if (!entry->file.format.keeps_previous || entry->conflict.text[0] || !path_exists(path)) {
        return true;
    }
    Buffer found = {0};
    bool read = file_read_text(path, &found, error);
    bool familiar = read && (same_text(&found, &entry->on_disk) || same_text(&found, text));
    buffer_free(&found);
    if (!read && entry->on_disk.size > 0) {
        return false;
    }
    if (!familiar) {
        entry->conflict = stored_unused_name(path, "conflict");
        warn_at(warner, path, 0,
                "%s, so it is left as it is; this run saves to %s, which you can rename over it",
                read ? "it holds progress that this run did not load (is another copy running?)"
                     : "it cannot be read",
                entry->conflict.text);
    }
    return true;
}

static bool update_file(Entry *entry, const Buffer *text, const Warner *warner, Error *error) {
    if (text->failed) {
        return error_out_of_memory(error);
    }
    if (!look_for_conflict(entry, text, warner, error)) {
        return false;
    }
    const char *path = entry->conflict.text[0] ? entry->conflict.text : entry->file.path.text;
    bool ok = text->size > 0 ? stored_write(path, entry->file.format, text, error)
                             : stored_remove(path, error);
    if (ok) {
        copy_text(&entry->on_disk, text);
    }
    return ok;
}

static bool write_entry(Entry *entry, const Buffer *text, const Warner *warner, Error *error) {
    Path folder = path_folder(entry->file.path.text);
    if (!folder_make(folder.text, error)) {
        return false;
    }
    // Another copy must not write between the look at the file and its replacement.
    FolderLock *turn = disk_lock_folder(folder.text);
    bool ok = update_file(entry, text, warner, error);
    disk_unlock_folder(turn);
    return ok;
}

// Deletions come last, so that being killed while a save moves to another slot cannot lose it.
static Entry *next_waiting(const StoreWriter *writer) {
    Entry *deletion = NULL;
    for (Entry *entry = writer->entries; entry; entry = entry->next) {
        if (entry->waiting && entry->wanted.size > 0) {
            return entry;
        }
        if (entry->waiting && !deletion) {
            deletion = entry;
        }
    }
    return deletion;
}

// Returns NULL, and ends the worker's turn, if nothing is waiting.
static Entry *take_waiting(StoreWriter *writer, Buffer *text) {
    lock_acquire(writer->lock);
    Entry *entry = next_waiting(writer);
    if (entry) {
        entry->waiting = false;
        copy_text(text, &entry->wanted);
    }
    writer->working = entry != NULL;
    lock_release(writer->lock);
    return entry;
}

// A deletion may be half of a move to another slot, and it succeeds even on a full disk.
static bool may_delete(StoreWriter *writer, Error *error) {
    lock_acquire(writer->lock);
    const Entry *unsaved = writer->entries;
    while (unsaved &&
           !(unsaved->failed && unsaved->file.format.keeps_previous && unsaved->wanted.size > 0)) {
        unsaved = unsaved->next;
    }
    lock_release(writer->lock);
    if (unsaved) {
        return error_set(error, "it is not deleted until %s has been written",
                         unsaved->file.path.text);
    }
    return true;
}

static void write_waiting(void *user) {
    StoreWriter *writer = user;
    Warner warner = {keep_warning, writer};
    Buffer text = {0};
    for (Entry *entry; (entry = take_waiting(writer, &text));) {
        Error error;
        bool ok = (text.size > 0 || text.failed || may_delete(writer, &error)) &&
                  write_entry(entry, &text, &warner, &error);
        lock_acquire(writer->lock);
        bool failed_before = entry->failed;
        entry->failed = !ok;
        lock_release(writer->lock);
        if (!ok && !failed_before) {
            warn_at(&warner, entry->file.path.text, 0, "%s: %s", entry->file.if_unwritten,
                    error.text);
        }
    }
    buffer_free(&text);
}

StoreWriter *store_writer_create(bool in_background, const Warner *warner) {
    StoreWriter *writer = calloc(1, sizeof *writer);
    if (!writer || !(writer->lock = lock_create())) {
        free(writer);
        return NULL;
    }
    writer->in_background = in_background;
    writer->warner = warner ? *warner : (Warner){0};
    return writer;
}

static void start_work(StoreWriter *writer) {
    thread_join(writer->thread);
    writer->thread = NULL;
    if (writer->in_background) {
        writer->thread = thread_start(write_waiting, writer);
    } else {
        write_waiting(writer);
    }
}

void store_writer_destroy(StoreWriter *writer) {
    if (!writer) {
        return;
    }
    thread_join(writer->thread);
    store_writer_poll(writer);
    for (Entry *entry; (entry = writer->entries);) {
        writer->entries = entry->next;
        buffer_free(&entry->wanted);
        buffer_free(&entry->on_disk);
        free(entry);
    }
    lock_destroy(writer->lock);
    free(writer);
}

// Call it with the lock held. Returns NULL when memory runs out.
static Entry *entry_of(StoreWriter *writer, const StoredFile *file) {
    Entry **link = &writer->entries;
    while (*link && strcmp((*link)->file.path.text, file->path.text) != 0) {
        link = &(*link)->next;
    }
    if (!*link && (*link = calloc(1, sizeof **link))) {
        (*link)->file = *file;
    }
    return *link;
}

void store_writer_expect(StoreWriter *writer, const StoredFile *file, const Buffer *text) {
    lock_acquire(writer->lock);
    Entry *entry = entry_of(writer, file);
    if (entry) {
        copy_text(&entry->wanted, text);
        copy_text(&entry->on_disk, text);
    }
    lock_release(writer->lock);
}

void store_writer_put(StoreWriter *writer, const StoredFile *file, const Buffer *text) {
    lock_acquire(writer->lock);
    Entry *entry = entry_of(writer, file);
    bool is_news = entry && (entry->failed || text->failed || !same_text(&entry->wanted, text));
    bool needs_worker = is_news && !writer->working;
    if (is_news) {
        copy_text(&entry->wanted, text);
        entry->waiting = writer->working = true;
    }
    lock_release(writer->lock);
    if (!entry) {
        warn_at(&writer->warner, file->path.text, 0, "%s: out of memory", file->if_unwritten);
    }
    if (needs_worker) {
        start_work(writer);
    }
    store_writer_poll(writer);
}

void store_writer_poll(StoreWriter *writer) {
    lock_acquire(writer->lock);
    Buffer warnings = writer->warnings;
    writer->warnings = (Buffer){0};
    lock_release(writer->lock);
    for (size_t at = 0; at < warnings.size; at += strlen(warnings.data + at) + 1) {
        warn_text(&writer->warner, warnings.data + at);
    }
    buffer_free(&warnings);
}
