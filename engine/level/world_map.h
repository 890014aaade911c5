// A WorldMap lists the levels of a Tiled world or an LDtk project and where they lie, without
// loading their tiles. Use it to find a room's neighbours, then give an entry's path and name to
// level_load. Positions are in pixels. The caller frees the map, and with it its strings, with
// world_map_destroy.
#pragma once

#include "level/level.h"

enum { WORLD_MAP_REACH = 1 << 29 }; // of a place, in pixels

typedef struct WorldMapEntry {
    const char *name;
    const char *path; // the file to give level_load, with `name` as the level
    Box place;        // x and y are where the level's (0, 0) lies
    int plane;        // levels join only within one: an LDtk world at one depth
} WorldMapEntry;

typedef struct WorldMap {
    WorldMapEntry *entries;
    int count, capacity;
    int first;    // the index of the level to start in
    Level *owner; // owns the strings; its `files` are those that were read
} WorldMap;

// A single map gives a world of one entry. Of the options, only the warner and on_file apply.
// Returns NULL and fills `error` on failure.
WorldMap *world_map_load(LevelLibrary *library, const char *path, const LevelOptions *options,
                         Error *error);
// NULL is ignored.
void world_map_destroy(WorldMap *world_map);
