// The store keys an asset by a text of options, and reloads it from that text alone. So a
// MapRequest is stored as a JSON object.
#include "assets/levels.h"

#include "base/json.h"
#include "os/heap.h"

#include <stdlib.h>

static bool add_text(cJSON *json, const char *key, const char *text) {
    return !text || cJSON_AddStringToObject(json, key, text);
}

static bool add_names(cJSON *json, const char *key, NameList list) {
    return list.count == 0 ||
           cJSON_AddItemToObjectCS(json, key, cJSON_CreateStringArray(list.names, list.count));
}

// Free the result with cJSON_free. Returns NULL when memory runs out.
static char *request_text(const MapRequest *request) {
    cJSON *json = cJSON_CreateObject();
    bool complete =
        add_text(json, "level", request->level) && add_text(json, "root", request->root) &&
        add_names(json, "solid", request->solid) && add_names(json, "kinds", request->kinds) &&
        add_text(json, "text", request->text) && add_text(json, "file", request->file) &&
        cJSON_AddBoolToObject(json, "guesses_solid", request->guesses_solid) &&
        cJSON_AddBoolToObject(json, "blends_layers", request->blends_layers) &&
        cJSON_AddBoolToObject(json, "every_tile", request->every_tile) &&
        cJSON_AddNumberToObject(json, "line", request->first_line);
    char *options = complete ? cJSON_PrintUnformatted(json) : NULL;
    cJSON_Delete(json);
    return options;
}

void assets_expect_level(Assets *assets, const MapRequest *request) {
    char *options = request_text(request);
    if (options) {
        assets_expect(assets, &LEVEL_ASSET, request->path, options);
    }
    cJSON_free(options);
}

AssetId assets_load_map(Assets *assets, const AssetType *type, const MapRequest *request,
                        Error *error) {
    char *options = request_text(request);
    if (!options) {
        return error_out_of_memory(error);
    }
    AssetId id = assets_load(assets, type, request->path, options, error);
    cJSON_free(options);
    return id;
}

// A request read back from its JSON, which owns the strings.
typedef struct ParsedRequest {
    cJSON *json;
    const char **names;
    LevelOptions options;
} ParsedRequest;

static void depend(void *assets, const char *path) {
    assets_depend(assets, path);
}

static const char *text_of(const ParsedRequest *request, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(request->json, key));
}

static NameList names_of(const cJSON *list, const char **names) {
    int count = 0;
    for (const cJSON *name = list ? list->child : NULL; name; name = name->next) {
        names[count++] = name->valuestring;
    }
    return (NameList){names, count};
}

// The caller frees the request, after a failure too.
static bool request_parse(ParsedRequest *request, Assets *assets, const char *options,
                          Error *error) {
    *request = (ParsedRequest){.json = cJSON_Parse(options)};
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
    request->options.every_tile = cJSON_IsTrue(cJSON_GetObjectItem(request->json, "every_tile"));
    request->options.blends_layers =
        cJSON_IsTrue(cJSON_GetObjectItem(request->json, "blends_layers"));
    request->options.guesses_solid =
        cJSON_IsTrue(cJSON_GetObjectItem(request->json, "guesses_solid"));
    return true;
}

static void request_free(ParsedRequest *request) {
    cJSON_Delete(request->json);
    free(request->names);
}

static Level *read_level(Assets *assets, const char *path, const char *options, bool bounds_only,
                         Error *error) {
    ParsedRequest request;
    Level *level = NULL;
    if (request_parse(&request, assets, options, error)) {
        LevelLibrary *library = assets_level_library(assets);
        request.options.bounds_only = request.options.picture_only = bounds_only;
        const cJSON *line = cJSON_GetObjectItem(request.json, "line");
        TextTiles tiles = {text_of(&request, "text"), bounds_only ? NULL : path,
                           text_of(&request, "file"), line ? line->valueint : 0};
        level = tiles.text ? level_from_text(library, tiles, &request.options, error)
                           : level_load(library, path, &request.options, error);
    }
    request_free(&request);
    return level;
}

static void *load_level(Assets *assets, const char *path, const char *options, Error *error) {
    return read_level(assets, path, options, false, error);
}

static void *load_bounds(Assets *assets, const char *path, const char *options, Error *error) {
    Level *level = read_level(assets, path, options, true, error);
    if (!level) {
        return NULL;
    }
    Box *bounds = malloc(sizeof *bounds);
    if (bounds) {
        *bounds = level->bounds;
    } else {
        error_out_of_memory(error);
    }
    level_destroy(level);
    return bounds;
}

static void *load_world_map(Assets *assets, const char *path, const char *options, Error *error) {
    ParsedRequest request;
    WorldMap *world_map = NULL;
    if (request_parse(&request, assets, options, error)) {
        world_map = world_map_load(assets_level_library(assets), path, &request.options, error);
    }
    request_free(&request);
    return world_map;
}

static void free_level(void *level) {
    level_destroy(level);
}

static void free_world_map(void *world_map) {
    world_map_destroy(world_map);
}

static size_t weigh_level(const void *level) {
    return level_bytes_held(level);
}

static void mark_images_past(const void *level) {
    level_mark_images_past(level);
}

static size_t weigh_world_map(const void *asset) {
    const WorldMap *world_map = asset;
    return heap_bytes(world_map) + heap_bytes(world_map->entries) +
           level_bytes_held(world_map->owner);
}

const AssetType LEVEL_ASSET = {.load = load_level,
                               .free = free_level,
                               .weigh = weigh_level,
                               .mark_images_past = mark_images_past,
                               .evictable = true,
                               .urgent = true};
const AssetType LEVEL_BOUNDS_ASSET = {.load = load_bounds, .free = free, .weigh = heap_bytes};
const AssetType WORLD_MAP_ASSET = {
    .load = load_world_map, .free = free_world_map, .weigh = weigh_world_map};
