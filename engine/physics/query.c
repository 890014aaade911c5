#include "physics/query.h"

#include "physics/floor_cache.h"
#include "physics/invariants.h"

#include <assert.h>

static Box region_bounds(Region region) {
    assert(isfinite(region.centre.x) && isfinite(region.centre.y) && isfinite(region.radius));
    if (region.radius <= 0) {
        return region.box;
    }
    int x = (int)floor(region.centre.x - region.radius);
    int y = (int)floor(region.centre.y - region.radius);
    return (Box){x, y, (int)ceil(region.centre.x + region.radius) - x,
                 (int)ceil(region.centre.y + region.radius) - y};
}

static double gap_to(double value, int start, int size) {
    return value - maths_clamp(value, start, start + size);
}

// For a box that is known to overlap the region's bounds.
static bool region_meets(Region region, Box box) {
    double dx = gap_to(region.centre.x, box.x, box.w), dy = gap_to(region.centre.y, box.y, box.h);
    return region.radius <= 0 || dx * dx + dy * dy < region.radius * region.radius;
}

static unsigned terrain_in_circle(const PhysicsWorld *world, Region region, Box bounds,
                                  unsigned possible) {
    unsigned found = 0;
    for (int y = bounds.y; y < bounds.y + bounds.h && found != possible; y++) {
        double dy = gap_to(region.centre.y, y, 1);
        double half = sqrt(fmax(region.radius * region.radius - dy * dy, 0));
        int x = (int)floor(region.centre.x - half);
        Box row = {x, y, (int)ceil(region.centre.x + half) - x, 1};
        found |= world_terrain_overlap(world, row) & possible;
    }
    return found;
}

unsigned physics_overlap_terrain(PhysicsWorld *world, Region region, unsigned kinds) {
    Box bounds = region_bounds(region);
    unsigned found = world_terrain_overlap(world, bounds) & kinds & TERRAIN_ANY;
    if (region.radius > 0) {
        found = terrain_in_circle(world, region, bounds, found);
    }
    broadphase_find(world, bounds, FIND_SOLIDS, &world->near);
    for (int i = 0; i < world->near.count; i++) {
        const Body *solid = body_in_slot(world, world->near.items[i]);
        if (region_meets(region, body_box(solid))) {
            found |= solid_terrain_kind(solid);
        }
    }
    return found & kinds;
}

int physics_overlap_bodies(PhysicsWorld *world, Region region, uint32_t mask) {
    SlotList *found = &world->found;
    broadphase_find_layers(world, region_bounds(region), mask, mask, found);
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        const Body *body = physics_found(world, i);
        if (!body->dead && region_meets(region, body_box(body))) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
    slots_sort(found);
    return kept;
}

bool physics_blocked(PhysicsWorld *world, const Body *body, Box box) {
    assert(physics_owns_body(world, body));
    Mover mover = mover_begin(world, body, box, NULL);
    return !mover_fits(&mover, box);
}

bool physics_supported(PhysicsWorld *world, const Body *body, Box box) {
    assert(physics_owns_body(world, body));
    if (floor_cache_supports(body, box)) {
        return true;
    }
    Mover mover = mover_begin(world, body, box_grown(box, 0, 1), NULL);
    return mover_has_floor(&mover, box);
}
