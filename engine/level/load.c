// Tells the formats apart, and picks a level from those that hold several.
#include "base/string.h"
#include "base/suggest.h"
#include "level/document.h"
#include "level/ldtk/ldtk.h"
#include "level/library.h"
#include "level/tiled/tiled.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LISTED_NAME_LIMIT = 20 };

typedef enum Format { UNKNOWN, TILED_MAP, TILED_WORLD, LDTK_PROJECT, LDTK_LEVEL } Format;

typedef struct Opened {
    Node root;
    Format format;
    cJSON *owned; // NULL if the library keeps the document
} Opened;

static Format format_of(Node root) {
    if (node_field(root, "defs")) {
        return LDTK_PROJECT;
    }
    if (node_field(root, "layerInstances")) {
        return LDTK_LEVEL;
    }
    if (node_text_is(root, "type", "world") || node_field(root, "maps") ||
        node_field(root, "patterns")) {
        return TILED_WORLD;
    }
    if (node_text_is(root, "type", "map") || node_field(root, "layers")) {
        return TILED_MAP;
    }
    const char *what = node_text_is(root, "type", "template") ? "a Tiled template"
                       : node_field(root, "tilewidth")        ? "a Tiled tileset"
                       : node_field(root, "frames")           ? "a sprite sheet"
                       : node_field(root, "folders")          ? "a Tiled project"
                                                              : NULL;
    if (what) {
        node_fail(root, "this is %s, not a map", what);
    }
    node_fail(root, "not a Tiled map or world, nor an LDtk project");
    return UNKNOWN;
}

// Each level of a project or a world is found through it, so the library keeps those.
static Opened open_file(Node holder, Path name) {
    Loader *loader = holder.loader;
    const char *path = loader_use_file(loader, name);
    FileStamp stamp = file_stamp(path);
    Opened file = {.root = {loader, path, library_document(loader->library, path, stamp)}};
    if (!file.root.json) {
        file.root.json = file.owned = document_read(holder, path);
    }
    file.format = format_of(file.root);
    if (file.owned && (file.format == LDTK_PROJECT || file.format == TILED_WORLD)) {
        library_keep_document(loader->library, path, stamp, file.owned);
        file.owned = NULL;
    }
    return file;
}

Path path_stem(const char *path) {
    Path stem = path_join(".", path_base_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot > stem.text) {
        *dot = '\0';
    }
    return stem;
}

// LDtk keeps the levels of NAME.ldtk in the folder NAME.
static Opened open_project_of(Node level) {
    Path folder = path_folder(level.file);
    if (path_base_name(folder.text)[0] == '.') {
        Path whole = path_real(level.file);
        folder = path_folder(whole.text);
    }
    Path name = {""};
    snprintf(name.text, sizeof name.text, "%.2000s.ldtk", folder.text);
    if (!path_is_file(name.text)) {
        node_fail(level, "this LDtk level needs its project, and there is no %s", name.text);
    }
    Opened project = open_file(level, name);
    if (project.format != LDTK_PROJECT) {
        node_fail(project.root, "not an LDtk project");
    }
    return project;
}

void world_map_add(Loader *loader, WorldMap *world_map, WorldMapEntry entry) {
    if (loader_had_memory(loader, array_reserve(&world_map->entries, &world_map->capacity,
                                                world_map->count + 1, sizeof entry)) &&
        world_map->entries) {
        const WorldMapEntry *last =
            world_map->count > 0 ? &world_map->entries[world_map->count - 1] : NULL;
        bool same_file = last && strcmp(last->path, entry.path) == 0;
        entry.name = loader_keep_text(loader, entry.name);
        entry.path = same_file ? last->path : loader_keep_text(loader, entry.path);
        world_map->entries[world_map->count++] = entry;
    }
}

static void fail_for_name(Node root, const char *what, const char *wanted, NameList names) {
    if (root.loader->failed) {
        return;
    }
    Error *error = root.loader->error;
    Suggestion suggestion = {.wrong = wanted};
    node_fail(node_with(root, NULL), "there is no %s '%s' (it has: ", what, wanted);
    for (int i = 0; i < names.count; i++) {
        suggestion_offer(&suggestion, names.names[i]);
        if (i <= LISTED_NAME_LIMIT) {
            error_append(error, "%s%.80s", i ? ", " : "",
                         i < LISTED_NAME_LIMIT ? names.names[i] : "...");
        }
    }
    error_append(error, "%s)", names.count ? "" : "none");
    suggestion_append(&suggestion, error);
}

// Returns -1 on failure.
static int pick_level(Node root, const WorldMap *world_map, const char *wanted) {
    if (root.loader->failed) {
        return -1;
    }
    if (world_map->count == 0) {
        node_fail(root, "it holds no levels");
        return -1;
    }
    const char **names = loader_alloc(root.loader, (size_t)world_map->count, sizeof *names);
    if (!names) {
        return -1;
    }
    int found = wanted ? -1 : 0;
    for (int i = world_map->count - 1; wanted && i >= 0; i--) {
        const WorldMapEntry *entry = &world_map->entries[i];
        bool near = string_equal_any_case(entry->name, wanted) ||
                    string_equal_any_case(path_base_name(entry->path), wanted);
        if (strcmp(entry->name, wanted) == 0 || (near && found < 0)) {
            found = i;
        }
        names[i] = entry->name;
    }
    if (found < 0) {
        fail_for_name(root, "level", wanted, (NameList){names, world_map->count});
        return -1;
    }
    root.loader->level->name = world_map->entries[found].name;
    return found;
}

static void load_from_project(Node root, const char *wanted) {
    WorldMap world_map = {0};
    LdtkProject project = ldtk_list_levels(root, &world_map);
    int index = pick_level(root, &world_map, wanted);
    if (index >= 0) {
        ldtk_load_level(&project, project.levels[index]);
    }
    ldtk_project_free(&project);
    free(world_map.entries);
}

static void load_from_world(Node root, const char *wanted) {
    WorldMap world_map = {0};
    tiled_list_world(root, &world_map);
    int index = pick_level(root, &world_map, wanted);
    if (index >= 0) {
        Opened map =
            open_file(node_with(root, NULL), path_join(".", world_map.entries[index].path));
        if (map.format == TILED_MAP) {
            tiled_load_map(map.root);
        } else {
            node_fail(map.root, "a world may list only Tiled maps");
        }
        cJSON_Delete(map.owned);
    }
    free(world_map.entries);
}

static void check_layer_names(Node root, NameList wanted) {
    NameList names = {root.loader->layer_names, root.loader->layer_name_count};
    for (int i = 0; i < wanted.count; i++) {
        if (!name_list_has(names, wanted.names[i])) {
            fail_for_name(root, "layer", wanted.names[i], names);
        }
    }
}

Level *level_finish(Loader *loader) {
    Node root = {loader, loader->path, NULL};
    check_layer_names(root, loader->options->solid);
    check_layer_names(root, loader->options->show);
    check_layer_names(root, loader->options->hide);
    if (!loader->failed) {
        level_index_layers(loader);
        level_read_surfaces(loader);
    }
    if (!loader->failed && !loader->options->picture_only) {
        level_build_terrain(loader);
    }
    if (!loader->failed && !loader->options->picture_only) {
        level_find_start(loader->level);
    }
    return loader_end(loader);
}

Level *level_load(LevelLibrary *library, const char *path, const LevelOptions *options,
                  Error *error) {
    Loader loader;
    if (!loader_begin(&loader, library, path, options, error)) {
        return loader_end(&loader);
    }
    const char *wanted = loader.options->level;
    Opened file = open_file((Node){.loader = &loader}, path_join(".", path));
    if (file.format == TILED_MAP) {
        Path stem = path_stem(path);
        WorldMapEntry only = {.name = loader_keep_text(&loader, stem.text), .path = path};
        if (pick_level(file.root, &(WorldMap){.entries = &only, .count = 1}, wanted) == 0) {
            tiled_load_map(file.root);
        }
    } else if (file.format == TILED_WORLD) {
        load_from_world(file.root, wanted);
    } else if (file.format == LDTK_PROJECT) {
        load_from_project(file.root, wanted);
    } else if (file.format == LDTK_LEVEL) {
        Opened project = open_project_of(file.root);
        load_from_project(project.root, wanted ? wanted : node_text(file.root, "identifier", ""));
        cJSON_Delete(project.owned);
    }
    cJSON_Delete(file.owned);
    return level_finish(&loader);
}

static void list_project(Node root, WorldMap *world_map) {
    LdtkProject project = ldtk_list_levels(root, world_map);
    ldtk_project_free(&project);
}

static void list_file(Opened file, WorldMap *world_map) {
    if (file.format == TILED_MAP) {
        Path stem = path_stem(file.root.file);
        world_map_add(file.root.loader, world_map,
                      (WorldMapEntry){.name = stem.text, .path = file.root.file});
    } else if (file.format == TILED_WORLD) {
        tiled_list_world(file.root, world_map);
    } else if (file.format == LDTK_PROJECT) {
        list_project(file.root, world_map);
    } else if (file.format == LDTK_LEVEL) {
        Opened project = open_project_of(file.root);
        list_project(project.root, world_map);
        world_map->first =
            pick_level(project.root, world_map, node_text(file.root, "identifier", ""));
        cJSON_Delete(project.owned);
    }
    if (world_map->count == 0) {
        node_fail(file.root, "it holds no levels");
    }
}

WorldMap *world_map_load(LevelLibrary *library, const char *path, const LevelOptions *options,
                         Error *error) {
    Loader loader;
    WorldMap *world_map = calloc(1, sizeof *world_map);
    if (loader_begin(&loader, library, path, options, error) &&
        loader_had_memory(&loader, world_map) && world_map) {
        Opened file = open_file((Node){.loader = &loader}, path_join(".", path));
        list_file(file, world_map);
        cJSON_Delete(file.owned);
    }
    Level *owner = loader_end(&loader);
    if (!owner || !world_map) {
        world_map_destroy(world_map);
        return NULL;
    }
    world_map->owner = owner;
    return world_map;
}

void world_map_destroy(WorldMap *world_map) {
    if (world_map) {
        level_destroy(world_map->owner);
        free(world_map->entries);
        free(world_map);
    }
}
