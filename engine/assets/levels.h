// The asset types that are read from maps. Load any of them with assets_load_map, and fetch it with
// assets_get.
#pragma once

#include "assets/assets.h"
#include "level/world_map.h"

// A Level. It is evictable, so its holder must fetch it on every tick.
extern const AssetType LEVEL_ASSET;
// The Box of a level's bounds, read without loading any image.
extern const AssetType LEVEL_BOUNDS_ASSET;
// A WorldMap.
extern const AssetType WORLD_MAP_ASSET;

// Equal requests give the same asset. Any string but `path` may be NULL.
typedef struct MapRequest {
    const char *path;         // the map's file; for text tiles, their tileset
    const char *level, *root; // these and the two lists are as in LevelOptions
    NameList solid, kinds;
    bool every_tile;
    bool guesses_solid;
    bool blends_layers;
    const char *text, *file; // these and `first_line` are as in TextTiles
    int first_line;
} MapRequest;

// Returns 0 on failure.
AssetId assets_load_map(Assets *assets, const AssetType *type, const MapRequest *request,
                        Error *error);
// As assets_expect, for a LEVEL_ASSET.
void assets_expect_level(Assets *assets, const MapRequest *request);
