#include "base/path.h"

#include "base/string.h"
#include "os/disk.h"

#include <stdio.h>
#include <string.h>

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static size_t part_length(const char *route) {
    return strcspn(route, "/\\");
}

size_t path_root_length(const char *path, bool has_drives) {
    bool has_letter = (path[0] >= 'A' && path[0] <= 'Z') || (path[0] >= 'a' && path[0] <= 'z');
    if (has_drives && has_letter && path[1] == ':') {
        return 2 + is_separator(path[2]);
    }
    if (has_drives && is_separator(path[0]) && is_separator(path[1]) && part_length(path + 2)) {
        size_t length = 2;
        for (int part = 0; part < 2; part++) { // the server and the share
            length += part_length(path + length);
            length += path[length] != '\0';
        }
        return length;
    }
    return is_separator(path[0]);
}

static size_t root_length(const char *path) {
    return path_root_length(path, DISK_HAS_DRIVES);
}

bool path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

// A share's root gains a closing slash, so that no root is taken for a part.
static Path root_of(const char *path) {
    Path root;
    size_t length = root_length(path);
    bool is_open_share = length > 2 && !is_separator(path[length - 1]);
    snprintf(root.text, sizeof root.text, "%.*s%s", (int)length, path, is_open_share ? "/" : "");
    for (char *slash = root.text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return root;
}

static void drop_last_part(Path *path) {
    char *parts = path->text + root_length(path->text), *slash = strrchr(parts, '/');
    *(slash ? slash : parts) = '\0';
}

static void add_part(Path *path, const char *part, size_t length) {
    size_t used = strlen(path->text);
    bool needs_slash = used > root_length(path->text) && path->text[used - 1] != '/';
    snprintf(path->text + used, sizeof path->text - used, "%s%.*s", needs_slash ? "/" : "",
             (int)length, part);
}

static void follow(Path *path, const char *route) {
    if (path_is_absolute(route)) {
        *path = root_of(route);
        route += root_length(route);
    }
    while (*route) {
        size_t length = part_length(route);
        const char *last = path_base_name(path->text);
        if (length == 2 && strncmp(route, "..", 2) == 0 && *last && strcmp(last, "..") != 0) {
            drop_last_part(path);
        } else if (length > 1 || (length == 1 && route[0] != '.')) {
            add_part(path, route, length);
        }
        route += length + (route[length] != '\0');
    }
}

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    follow(&path, folder);
    follow(&path, name);
    return path.text[0] ? path : (Path){"."};
}

Path path_beside(const char *holder, const char *name) {
    Path folder = path_folder(holder);
    return path_join(folder.text, name);
}

Path path_folder(const char *path) {
    return path_join(path, "..");
}

const char *path_base_name(const char *path) {
    const char *name = path + strlen(path), *parts = path + root_length(path);
    while (name > parts && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

bool path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path);
    size_t ending_length = strlen(ending);
    return length >= ending_length && string_equal_any_case(path + length - ending_length, ending);
}

Path path_real(const char *path) {
    Path real;
    return disk_real_path(path, real.text, sizeof real.text) ? real : path_join(".", path);
}

bool path_is_file(const char *path) {
    return disk_kind(path) == DISK_FILE;
}

bool path_is_folder(const char *path) {
    return disk_kind(path) == DISK_FOLDER;
}

bool path_exists(const char *path) {
    return disk_kind(path) != DISK_NOTHING;
}

typedef struct Spelling {
    char *name;
    bool found;
} Spelling;

static void offer_spelling(void *user, const char *entry) {
    Spelling *best = user;
    if (string_equal_any_case(entry, best->name) &&
        (!best->found || strcmp(entry, best->name) < 0)) {
        memcpy(best->name, entry, strlen(best->name));
        best->found = true;
    }
}

// Rewrites the last part of `path` as its folder spells it; the first in byte order wins a tie.
static bool match_last_part(Path *path) {
    Path parent = path_folder(path->text);
    Spelling best = {.name = path->text + (path_base_name(path->text) - path->text)};
    disk_list(parent.text, offer_spelling, &best);
    return best.found;
}

bool path_find_any_case(Path *path, const Warner *warner) {
    if (path_exists(path->text)) {
        return true;
    }
    Path found = root_of(path->text);
    for (const char *rest = path->text + root_length(path->text); *rest;) {
        size_t length = strcspn(rest, "/");
        add_part(&found, rest, length);
        if (!path_exists(found.text) && !match_last_part(&found)) {
            return false;
        }
        rest += length + (rest[length] != '\0');
    }
    warn_at(warner, path->text, 0, "found only in another letter case, as %s", found.text);
    *path = found;
    return true;
}
