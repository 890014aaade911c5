// Levels, their bounds alone, and lists of them, as assets. Their options are { tileset, root,
// level, solid, kinds } and, for text tiles, { text, file, line }.
#include "script/levels.h"

#include "base/json.h"

#include <stdlib.h>

typedef struct Request {
    cJSON *json;
    const char **names;
    LevelLibrary *library;
    LevelOptions options;
} Request;

static void *load_library(Assets *assets, const char *path, const char *options, Error *error) {
    (void)assets, (void)path, (void)options;
    LevelLibrary *library = level_library_create();
    if (!library) {
        error_out_of_memory(error);
    }
    return library;
}

static void free_library(void *library) {
    level_library_destroy(library);
}

// As an asset that every level holds, the library outlives them. It is filed under the kit's
// tileset.
static const AssetType LIBRARY_ASSET = {load_library, free_library, false};

static void depend(void *assets, const char *path) {
    assets_depend(assets, path);
}

static const char *text_of(const Request *request, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(request->json, key));
}

static NameList names_of(const cJSON *list, const char **names) {
    int count = 0;
    for (const cJSON *name = list ? list->child : NULL; name; name = name->next) {
        names[count++] = name->valuestring;
    }
    return (NameList){names, count};
}

// The caller closes it, after a failure too.
static bool request_open(Request *request, Assets *assets, const char *options, Error *error) {
    *request = (Request){.json = cJSON_Parse(options)};
    const cJSON *solid = cJSON_GetObjectItem(request->json, "solid");
    const cJSON *kinds = cJSON_GetObjectItem(request->json, "kinds");
    int solid_count = cJSON_GetArraySize(solid);
    request->names = calloc((size_t)(solid_count + cJSON_GetArraySize(kinds)) + 1, sizeof(char *));
    if (!request->json || !request->names) {
        return error_out_of_memory(error);
    }
    request->options = (LevelOptions){.level = text_of(request, "level"),
                                      .root = text_of(request, "root"),
                                      .solid = names_of(solid, request->names),
                                      .kinds = names_of(kinds, request->names + solid_count),
                                      .warner = assets_warner(assets),
                                      .on_file = depend,
                                      .user = assets};
    AssetId id = assets_load(assets, &LIBRARY_ASSET, text_of(request, "tileset"), "", error);
    request->library = assets_get(assets, &LIBRARY_ASSET, id);
    return request->library || error_out_of_memory(error);
}

static void request_close(Request *request) {
    cJSON_Delete(request->json);
    free(request->names);
}

static Level *request_level(const Request *request, const char *path, Error *error) {
    if (!text_of(request, "text")) {
        return level_load(request->library, path, &request->options, error);
    }
    const cJSON *line = cJSON_GetObjectItem(request->json, "line");
    TextTiles tiles = {text_of(request, "text"), request->options.bounds_only ? NULL : path,
                       text_of(request, "file"), line ? line->valueint : 0};
    return level_from_text(request->library, tiles, &request->options, error);
}

static void *load_level(Assets *assets, const char *path, const char *options, Error *error) {
    Request request;
    Level *level = request_open(&request, assets, options, error)
                       ? request_level(&request, path, error)
                       : NULL;
    request_close(&request);
    return level;
}

static void *load_bounds(Assets *assets, const char *path, const char *options, Error *error) {
    Request request;
    Box *bounds = NULL;
    if (request_open(&request, assets, options, error)) {
        request.options.bounds_only = request.options.picture_only = true;
        Level *level = request_level(&request, path, error);
        if (level && ((bounds = malloc(sizeof *bounds)) || error_out_of_memory(error)) && bounds) {
            *bounds = level->bounds;
        }
        level_destroy(level);
    }
    request_close(&request);
    return bounds;
}

static void *load_world_map(Assets *assets, const char *path, const char *options, Error *error) {
    Request request;
    WorldMap *world_map = request_open(&request, assets, options, error)
                              ? world_map_load(request.library, path, &request.options, error)
                              : NULL;
    request_close(&request);
    return world_map;
}

static void free_level(void *level) {
    level_destroy(level);
}

static void free_world_map(void *world_map) {
    world_map_destroy(world_map);
}

const AssetType LEVEL_ASSET = {load_level, free_level, true};
const AssetType LEVEL_BOUNDS_ASSET = {load_bounds, free, false};
const AssetType WORLD_MAP_ASSET = {load_world_map, free_world_map, false};
