#include "base/path.h"

#include "base/string.h"
#include "os/disk.h"

#include <stdio.h>
#include <string.h>

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static void drop_last_part(Path *path) {
    char *slash = strrchr(path->text, '/');
    path->text[!slash ? 0 : slash == path->text ? 1 : slash - path->text] = '\0';
}

static void add_part(Path *path, const char *part, size_t length) {
    size_t used = strlen(path->text);
    const char *separator = used > 0 && path->text[used - 1] != '/' ? "/" : "";
    snprintf(path->text + used, sizeof path->text - used, "%s%.*s", separator, (int)length, part);
}

static void follow(Path *path, const char *route) {
    if (is_separator(route[0])) {
        *path = (Path){"/"};
    }
    while (*route) {
        size_t length = strcspn(route, "/\\");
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
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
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
    Path found = {""};
    found.text[0] = path->text[0] == '/' ? '/' : '\0';
    for (const char *rest = path->text; *rest;) {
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
