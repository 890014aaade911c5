// Folders are watched rather than files, since saving by rename replaces the file. The system's
// notices miss network shares and have limits, so each poll also looks at a few files in turn.
#include "base/watcher.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/string.h"
#include "os/disk.h"
#include "os/notifier.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET_COUNT = 4096, LOOKS_PER_POLL = 4 };

// How long a file must stay in each doubtful state before it is believed.
static const double GONE_SECONDS = 0.1, EMPTY_SECONDS = 0.5, OPEN_SECONDS = 3;

typedef struct File {
    struct File *next_in_bucket, *next_suspect;
    int folder;
    FileStamp stamp; // as last reported
    bool suspect, written, open;
    double suspect_since;
    char *place; // the tidied path, or where its link leads
    char path[];
} File;

typedef struct Folder {
    char *path;
    char *ending; // NULL where only the files added by name matter
    int watch;    // -1 until the notifier has taken it
} Folder;

struct Watcher {
    Notifier *notifier;
    double now;
    File *buckets[BUCKET_COUNT], *suspects;
    File **files, **changed;
    int file_count, file_capacity, changed_capacity, next_file;
    Folder *folders;
    int folder_count, folder_capacity, next_folder;
};

static File **bucket_of(Watcher *watcher, const char *place) {
    return &watcher->buckets[hash_bytes(0, place, strlen(place)) % BUCKET_COUNT];
}

static void suspect(Watcher *watcher, File *file) {
    file->suspect_since = watcher->now;
    if (!file->suspect) {
        file->suspect = true;
        file->next_suspect = watcher->suspects;
        watcher->suspects = file;
    }
}

static void look_at(Watcher *watcher, File *file) {
    if (!file->suspect && !file_stamps_equal(file->stamp, file_stamp(file->path))) {
        suspect(watcher, file);
    }
}

static bool attach(Watcher *watcher, Folder *folder) {
    folder->watch = notifier_watch(watcher->notifier, folder->path);
    return folder->watch >= 0;
}

// Returns its index, or -1 when memory runs out.
static int add_folder(Watcher *watcher, const char *path, const char *ending) {
    for (int i = watcher->folder_count - 1; i >= 0; i--) {
        const Folder *known = &watcher->folders[i];
        if (strcmp(known->path, path) == 0 &&
            (!ending || (known->ending && strcmp(known->ending, ending) == 0))) {
            return i;
        }
    }
    Folder folder = {.path = string_copy(path), .ending = ending ? string_copy(ending) : NULL};
    if (!folder.path || (ending && !folder.ending) ||
        !array_reserve(&watcher->folders, &watcher->folder_capacity, watcher->folder_count + 1,
                       sizeof folder)) {
        free(folder.path);
        free(folder.ending);
        return -1;
    }
    attach(watcher, &folder);
    watcher->folders[watcher->folder_count] = folder;
    return watcher->folder_count++;
}

static Path place_of(const char *path) {
    return disk_is_link(path) ? path_real(path) : path_join(".", path);
}

// A file that `is_new` is taken not to have existed until now.
static bool add_file(Watcher *watcher, const char *path, bool is_new) {
    Path place = place_of(path);
    File **bucket = bucket_of(watcher, place.text);
    for (File *known = *bucket; known; known = known->next_in_bucket) {
        if (strcmp(known->path, path) == 0) {
            return true;
        }
    }
    Path parent = path_folder(place.text);
    int folder = add_folder(watcher, parent.text, NULL), count = watcher->file_count + 1;
    size_t path_size = strlen(path) + 1, place_size = strlen(place.text) + 1;
    File *file = calloc(1, sizeof *file + path_size + place_size);
    if (folder < 0 || !file ||
        !array_reserve(&watcher->files, &watcher->file_capacity, count, sizeof(File *)) ||
        !array_reserve(&watcher->changed, &watcher->changed_capacity, count, sizeof(File *))) {
        free(file);
        return false;
    }
    memcpy(file->path, path, path_size);
    file->place = memcpy(file->path + path_size, place.text, place_size);
    file->folder = folder;
    file->stamp = is_new ? (FileStamp){.size = -1} : file_stamp(path);
    file->next_in_bucket = *bucket;
    *bucket = watcher->files[watcher->file_count++] = file;
    if (is_new) {
        suspect(watcher, file);
    }
    return true;
}

// Editors keep their locks and backups in hidden files.
static bool add_if_wanted(Watcher *watcher, int folder, const char *name, bool is_new) {
    const Folder *holder = &watcher->folders[folder];
    if (!holder->ending || name[0] == '.' || !path_ends_with(name, holder->ending)) {
        return true;
    }
    Path path = path_join(holder->path, name);
    return add_file(watcher, path.text, is_new);
}

static bool add_wanted_files(Watcher *watcher, int folder, bool are_new) {
    if (!watcher->folders[folder].ending) {
        return true;
    }
    FolderListing listing = folder_list(watcher->folders[folder].path);
    bool ok = true;
    for (int i = 0; i < listing.count; i++) {
        ok &= add_if_wanted(watcher, folder, listing.names[i], are_new);
    }
    folder_listing_free(&listing);
    return ok;
}

static void look_at_folder(Watcher *watcher, int folder) {
    add_wanted_files(watcher, folder, true);
    for (int i = 0; i < watcher->file_count; i++) {
        if (watcher->files[i]->folder == folder) {
            look_at(watcher, watcher->files[i]);
        }
    }
}

static void note_file(Watcher *watcher, int folder, const Notice *notice) {
    add_if_wanted(watcher, folder, notice->name, true);
    Path place = path_join(watcher->folders[folder].path, notice->name);
    for (File *file = *bucket_of(watcher, place.text); file; file = file->next_in_bucket) {
        if (strcmp(file->place, place.text) == 0) {
            file->open = notice->kind == NOTICE_WRITING;
            // Two saves can be too close together for their stamps to differ.
            file->written |= file->open;
            suspect(watcher, file);
        }
    }
}

static void take_notice(Watcher *watcher, const Notice *notice) {
    for (int i = 0; i < watcher->folder_count; i++) {
        if (notice->kind == NOTICE_OVERFLOW) {
            look_at_folder(watcher, i);
        } else if (watcher->folders[i].watch != notice->watch) {
            continue;
        } else if (notice->kind == NOTICE_FOLDER_GONE) {
            attach(watcher, &watcher->folders[i]);
            look_at_folder(watcher, i);
        } else {
            note_file(watcher, i, notice);
        }
    }
}

static void read_notices(Watcher *watcher) {
    for (Notice notice; notifier_next(watcher->notifier, &notice);) {
        take_notice(watcher, &notice);
    }
}

static void look_around(Watcher *watcher) {
    for (int i = 0; i < LOOKS_PER_POLL && i < watcher->file_count; i++) {
        watcher->next_file = (watcher->next_file + 1) % watcher->file_count;
        look_at(watcher, watcher->files[watcher->next_file]);
    }
    for (int i = 0, looks = 0; looks < LOOKS_PER_POLL && i < watcher->folder_count; i++) {
        int folder = watcher->next_folder = (watcher->next_folder + 1) % watcher->folder_count;
        if (watcher->folders[folder].watch < 0) {
            looks++;
            if (attach(watcher, &watcher->folders[folder])) {
                look_at_folder(watcher, folder);
            }
        }
    }
}

static int settle_suspects(Watcher *watcher) {
    int count = 0;
    for (File **link = &watcher->suspects, *file; (file = *link);) {
        FileStamp stamp = file_stamp(file->path);
        double wait = file->open        ? OPEN_SECONDS
                      : stamp.size < 0  ? GONE_SECONDS
                      : stamp.size == 0 ? EMPTY_SECONDS
                                        : 0;
        if (watcher->now - file->suspect_since < wait) {
            link = &file->next_suspect;
            continue;
        }
        if (!file_stamps_equal(stamp, file->stamp) || (file->written && stamp.size >= 0)) {
            watcher->changed[count++] = file;
        }
        file->stamp = stamp;
        file->suspect = file->written = file->open = false;
        *link = file->next_suspect;
    }
    return count;
}

Watcher *watcher_create(void) {
    Watcher *watcher = calloc(1, sizeof *watcher);
    if (watcher && !(watcher->notifier = notifier_create())) {
        free(watcher);
        return NULL;
    }
    return watcher;
}

void watcher_destroy(Watcher *watcher) {
    if (!watcher) {
        return;
    }
    for (int i = 0; i < watcher->file_count; i++) {
        free(watcher->files[i]);
    }
    for (int i = 0; i < watcher->folder_count; i++) {
        free(watcher->folders[i].path);
        free(watcher->folders[i].ending);
    }
    notifier_destroy(watcher->notifier);
    free(watcher->files);
    free(watcher->changed);
    free(watcher->folders);
    free(watcher);
}

bool watcher_add(Watcher *watcher, const char *path) {
    read_notices(watcher); // what happened to the file before now is no change
    return add_file(watcher, path, false);
}

bool watcher_add_folder(Watcher *watcher, const char *folder, const char *ending) {
    Path path = path_join(".", folder);
    read_notices(watcher);
    int known_count = watcher->folder_count;
    int index = add_folder(watcher, path.text, ending);
    return index >= 0 && (index < known_count || add_wanted_files(watcher, index, false));
}

int watcher_poll(Watcher *watcher, double now) {
    watcher->now = now;
    look_around(watcher);
    read_notices(watcher);
    return settle_suspects(watcher);
}

const char *watcher_changed(const Watcher *watcher, int index) {
    return watcher->changed[index]->path;
}
