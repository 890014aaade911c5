#include "level/ldtk/ldtk.h"

#include "base/hash.h"

#include <limits.h>
#include <stdlib.h>

enum { DEPTH_LIMIT = 500 };

static uint64_t iid_key(const char *iid) {
    return hash_bytes(0, iid, strlen(iid));
}

static void add_level(LdtkProject *project, Node level) {
    int count = project->level_count + 1;
    if (loader_had_memory(
            level.loader,
            array_reserve(&project->levels, &project->level_capacity, count, sizeof level) &&
                int_map_set(&project->level_at, iid_key(node_text(level, "iid", "")), count))) {
        project->levels[project->level_count++] = level;
    }
}

// A linear layout stores no places: its levels follow one another.
static void list_world(LdtkProject *project, Node world, int number, WorldMap *world_map) {
    bool across = node_text_is(world, "worldLayout", "LinearHorizontal");
    bool down = node_text_is(world, "worldLayout", "LinearVertical");
    int along = 0;
    FOR_EACH_NODE(level, world, "levels") {
        node_require(level, "identifier");
        node_require(level, "pxWid");
        node_require(level, "pxHei");
        Box place = {node_int(level, "worldX", 0, -WORLD_MAP_REACH, WORLD_MAP_REACH),
                     node_int(level, "worldY", 0, -WORLD_MAP_REACH, WORLD_MAP_REACH),
                     node_int(level, "pxWid", 1, 1, LEVEL_REACH),
                     node_int(level, "pxHei", 1, 1, LEVEL_REACH)};
        if (across || down) {
            place.x = across ? along : 0;
            place.y = down ? along : 0;
            along = min_int(along + (across ? place.w : place.h), WORLD_MAP_REACH);
        }
        int depth = node_int(level, "worldDepth", 0, -DEPTH_LIMIT, DEPTH_LIMIT);
        add_level(project, level);
        world_map_add(level.loader, world_map,
                      (WorldMapEntry){node_text(level, "identifier", ""), level.file, place,
                                      number % (1 << 20) * (2 * DEPTH_LIMIT + 1) + depth});
    }
}

LdtkProject ldtk_list_levels(Node root, WorldMap *world_map) {
    LdtkProject project = {.root = root};
    int number = 0;
    list_world(&project, root, number, world_map);
    FOR_EACH_NODE(world, root, "worlds") {
        list_world(&project, world, ++number, world_map);
    }
    return project;
}

void ldtk_project_free(LdtkProject *project) {
    free(project->levels);
    int_map_free(&project->level_at);
}

Node ldtk_level_by_iid(const LdtkProject *project, const char *iid) {
    int index = int_map_get(&project->level_at, iid_key(iid));
    return index ? project->levels[index - 1] : node_with(project->root, NULL);
}

Node ldtk_definition(const LdtkProject *project, const char *list, Node user, const char *uid_key) {
    int wanted = node_int(user, uid_key, INT_MIN, INT_MIN, INT_MAX);
    FOR_EACH_NODE(item, node_member(project->root, "defs"), list) {
        if (node_int(item, "uid", -1, INT_MIN, INT_MAX) == wanted) {
            return item;
        }
    }
    return node_with(project->root, NULL);
}
