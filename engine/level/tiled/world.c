#include "level/tiled/tiled.h"

#include "base/file.h"
#include "level/document.h"
#include "os/regex.h"

#include <stdlib.h>
#include <string.h>

enum { PATTERN_LIMIT = 256, REPEAT_LIMIT = 1024 };

// Worlds from before Tiled 1.4 give no sizes, so those maps are opened to ask.
static void measure_map(Node holder, const char *path, Box *place) {
    cJSON *json = document_read(holder, path);
    Node map = {holder.loader, path, json};
    double w = node_pixels(map, "width", 0) * node_pixels(map, "tilewidth", 0);
    double h = node_pixels(map, "height", 0) * node_pixels(map, "tileheight", 0);
    place->w = (int)maths_clamp(w, 0, LEVEL_REACH);
    place->h = (int)maths_clamp(h, 0, LEVEL_REACH);
    cJSON_Delete(json);
}

static void add_map(Node holder, WorldMap *world_map, const char *file_name, Box place) {
    Path path = loader_path_beside(holder.file, file_name);
    if (place.w == 0 || place.h == 0) {
        measure_map(holder, loader_use_file(holder.loader, path), &place);
    }
    Path name = path_stem(path.text);
    world_map_add(holder.loader, world_map, (WorldMapEntry){name.text, path.text, place, 0});
}

// Tiled's patterns are Perl's. This covers the parts of them that file names call for.
static bool to_posix(const char *pattern, Buffer *posix) {
    bool in_set = false;
    long repeats = 1;
    for (const char *at = pattern; *at; at++) {
        if (*at == '\\' && (at[1] == 'd' || at[1] == 'w')) {
            buffer_printf(posix, in_set ? "%s" : "[%s]", *++at == 'd' ? "0-9" : "0-9A-Za-z_");
        } else if (*at == '\\' && (!at[1] || (at[1] >= '0' && at[1] <= '9'))) {
            return false;
        } else if (*at == '\\') {
            at++;
            buffer_printf(posix, in_set || *at == '-' ? "%c" : "\\%c", *at);
        } else if (*at != '?' || in_set || at == pattern || !strchr("*+", at[-1])) {
            in_set = *at == '[' || (in_set && *at != ']');
            buffer_append(posix, at, 1);
        }
        // Counted repeats multiply the size of the compiled pattern.
        if (*at == '{' || *at == ',') {
            repeats *= (long)maths_clamp(strtod(at + 1, NULL), 1, REPEAT_LIMIT + 1);
        }
        if (repeats > REPEAT_LIMIT) {
            return false;
        }
    }
    return posix->data && !posix->failed;
}

static Regex *compile_pattern(Node node) {
    const char *pattern = node_text(node, "regexp", "");
    Buffer posix = {0};
    bool is_plain = strlen(pattern) <= PATTERN_LIMIT && to_posix(pattern, &posix);
    Regex *regex = is_plain ? regex_create(posix.data) : NULL;
    buffer_free(&posix);
    if (regex && regex_group_count(regex) == 2) {
        return regex;
    }
    regex_destroy(regex);
    node_fail(node,
              "the pattern '%.300s' should be a plain regular expression with "
              "two groups, as in map-(-?\\d+)-(-?\\d+)\\.tmx",
              pattern);
    return NULL;
}

static int place_by(Node pattern, const char *digits, const char *multiplier, const char *offset) {
    double place = (double)strtol(digits, NULL, 10) * node_pixels(pattern, multiplier, 1) +
                   node_pixels(pattern, offset, 0);
    if (fabs(place) > WORLD_MAP_REACH) {
        node_fail(pattern, "a map lies past the limit of %d px from the origin", WORLD_MAP_REACH);
        return 0;
    }
    return (int)place;
}

static void add_matches(Node pattern, WorldMap *world_map) {
    Regex *regex = compile_pattern(pattern);
    if (!regex) {
        return;
    }
    Path folder = path_folder(pattern.file);
    FolderListing listing = folder_list(folder.text);
    for (int i = 0; i < listing.count && !pattern.loader->failed; i++) {
        const char *name = listing.names[i];
        RegexGroup groups[2];
        if (regex_find(regex, name, groups) && groups[0].start && groups[1].start) {
            Path x = {""}, y = {""};
            memcpy(x.text, groups[0].start, (size_t)groups[0].length);
            memcpy(y.text, groups[1].start, (size_t)groups[1].length);
            int w = (int)fabs(node_pixels(pattern, "multiplierX", 0));
            int h = (int)fabs(node_pixels(pattern, "multiplierY", 0));
            add_map(pattern, world_map, name,
                    (Box){place_by(pattern, x.text, "multiplierX", "offsetX"),
                          place_by(pattern, y.text, "multiplierY", "offsetY"),
                          node_int(pattern, "mapWidth", w, 0, LEVEL_REACH),
                          node_int(pattern, "mapHeight", h, 0, LEVEL_REACH)});
        }
    }
    folder_listing_free(&listing);
    regex_destroy(regex);
}

void tiled_list_world(Node root, WorldMap *world_map) {
    FOR_EACH_NODE(map, root, "maps") {
        node_require(map, "fileName");
        add_map(map, world_map, node_text(map, "fileName", ""),
                (Box){node_int(map, "x", 0, -WORLD_MAP_REACH, WORLD_MAP_REACH),
                      node_int(map, "y", 0, -WORLD_MAP_REACH, WORLD_MAP_REACH),
                      node_int(map, "width", 0, 0, LEVEL_REACH),
                      node_int(map, "height", 0, 0, LEVEL_REACH)});
    }
    FOR_EACH_NODE(pattern, root, "patterns") {
        add_matches(pattern, world_map);
    }
}
