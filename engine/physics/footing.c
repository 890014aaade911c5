#include "physics/footing.h"

#include "physics/floor_cache.h"
#include "physics/query.h"

#include <assert.h>

enum {
    DEEPEST_STEP = 5,  // a 45 degree slope falls by 3 between two probes
    HAZARD_HEIGHT = 2, // how far above a floor a hazard is looked for
};

static bool find_floor(PhysicsWorld *world, const Body *body, double x, double *y) {
    // On a slope it stands on one corner, and the other is as far up as it is wide.
    Ray ray = {.from = {x, body->at.y - body->h / 2.0},
               .to = {x, body->at.y + body->w + DEEPEST_STEP},
               .kinds = TERRAIN_SOLID | TERRAIN_ONE_WAY};
    RayHit hit;
    bool found = physics_raycast(world, ray, &hit);
    *y = hit.point.y;
    return found;
}

static unsigned kinds_in(PhysicsWorld *world, Box box) {
    return world->solid_count > 0 ? physics_overlap_terrain(world, (Region){.box = box}, ~0U)
                                  : world_terrain_overlap(world, box);
}

// The common case, in which the rays would find nothing above a floor that is level with its feet.
static bool is_level_and_clear(PhysicsWorld *world, const Body *body, int from, int to) {
    int left = min_int(from, to), right = max_int(from, to);
    if (world->solid_count == 0 && body->h >= HAZARD_HEIGHT &&
        floor_cache_is_level(body, left, right)) {
        return true;
    }
    int height = max_int((body->h + 1) / 2, HAZARD_HEIGHT);
    Box above = {left, body->at.y - height, right - left + 1, height};
    unsigned under = world_terrain_overlap(world, (Box){to, body->at.y, 1, 1});
    return under & (TERRAIN_SOLID | TERRAIN_LEDGE) && !kinds_in(world, above);
}

bool physics_floor_ends(PhysicsWorld *world, const Body *body, double from, double to) {
    assert(isfinite(from) && isfinite(to));
    int column = (int)floor(to);
    if (is_level_and_clear(world, body, (int)floor(from), column)) {
        return false;
    }
    double here, there;
    if (!find_floor(world, body, to, &there)) {
        return true;
    }
    return (find_floor(world, body, from, &here) && there - here > DEEPEST_STEP) ||
           kinds_in(world, (Box){column, (int)floor(there) - HAZARD_HEIGHT, 1, 1}) & TERRAIN_HAZARD;
}
