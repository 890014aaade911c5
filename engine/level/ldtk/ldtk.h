// The LDtk loader, which level/load.c calls. ldtk_list_levels indexes a project, and
// ldtk_load_level fills the loader's Level from one of its levels. Failures are recorded in the
// Loader that each Node carries (see level/loader.h). Private to level/.
#pragma once

#include "level/node.h"
#include "level/world_map.h"

typedef struct LdtkProject {
    Node root;
    Node *levels; // in the order of the world map that lists them
    int level_count, level_capacity;
    IntMap level_at; // by the hash of an iid
} LdtkProject;

// The caller frees the project with ldtk_project_free, after a failure too.
LdtkProject ldtk_list_levels(Node root, WorldMap *world_map);
void ldtk_project_free(LdtkProject *project);
// A level with that iid; it has no JSON if there is none.
Node ldtk_level_by_iid(const LdtkProject *project, const char *iid);

// The definition with that uid in one of the project's lists; it has no JSON if there is none.
Node ldtk_definition(const LdtkProject *project, const char *list, Node user, const char *uid_key);

void ldtk_load_level(const LdtkProject *project, Node level);

// The layer being read.
typedef struct LdtkLayer {
    Node node, definition, tileset;
    LevelLayer *layer;
    int cell;
    const Image *image;
    IntMap tile_at, value_at;
    bool warned_of_tile, warned_of_value;
} LdtkLayer;

// `list` is the layer's field that holds the tiles.
void ldtk_load_tiles(LdtkLayer *reading, const char *list);
void ldtk_load_int_grid(LdtkLayer *reading);
// Reads the entities of the layer that was added last.
void ldtk_load_entities(const LdtkProject *project, Node layer);
// The fields of a level or an entity. Points are cells of `cell` pixels, from `origin`.
cJSON *ldtk_fields(const LdtkProject *project, Node holder, Vec2 origin, int cell);
