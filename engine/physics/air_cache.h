// A fast path for flight. Each body caches a box ahead of it that holds no terrain, and the step
// queries the terrain again only when the body leaves it. The result equals that of moving pixel by
// pixel. Whatever changes the terrain must zero Body.air_cache. Private to physics/.
#pragma once

#include "physics/mover.h"

#include <stdlib.h>

enum {
    AIR_MARGIN = 2,       // how far around its path a move in open air looks for walls and floors
    AIR_TICKS_AHEAD = 8,  // at its present speed
    AIR_SLACK = 4,        // for a change of speed meanwhile
    AIR_LONGEST_MOVE = 32 // a faster body would cache a box that is dear to query
};

// Whether the body can go (dx, dy) with no terrain on its way or beside it.
static inline bool air_cache_allows(const PhysicsWorld *world, Body *body, int dx, int dy) {
    AirCache *cache = &body->air_cache;
    Box box = body_box(body);
    Box path = {min_int(box.x, box.x + dx), min_int(box.y, box.y + dy), box.w + abs(dx),
                box.h + abs(dy)};
    path = box_grown(path, AIR_MARGIN, AIR_MARGIN);
    if (box_contains(cache->clear, path)) {
        return true;
    }
    if (cache->wait > 0) {
        cache->wait--;
        return false;
    }
    if (abs(dx) + abs(dy) > AIR_LONGEST_MOVE) {
        return false;
    }
    Box ahead = box_union(path, box_moved(path, AIR_TICKS_AHEAD * dx, AIR_TICKS_AHEAD * dy));
    ahead = box_grown(ahead, AIR_SLACK, AIR_SLACK);
    if (world_terrain_overlap(world, ahead)) {
        // Near terrain, the next tries would be wasted too.
        cache->wait = AIR_TICKS_AHEAD / 2;
        return false;
    }
    cache->clear = ahead;
    return true;
}
