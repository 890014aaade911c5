// The search for the nearest place where a body fits.
#include "physics/invariants.h"
#include "physics/mover.h"

#include <assert.h>

// Rings are searched at every pixel up to FINE_RINGS away, and more coarsely beyond.
enum { SEARCH_REACH = 1024, FINE_RINGS = 32, NOT_FOUND = 4 * SEARCH_REACH * SEARCH_REACH };

typedef struct Search {
    PhysicsWorld *world;
    const Body *body;
    Box box, bounds;
    int dx, dy, distance_squared;
} Search;

static bool is_free(const Search *search, Box box) {
    PhysicsWorld *world = search->world;
    if (world_terrain_overlap(world, box) & TERRAIN_SOLID) {
        return false;
    }
    broadphase_find(world, box, FIND_SOLIDS, &world->near);
    for (int i = 0; i < world->near.count; i++) {
        const Body *solid = body_in_slot(world, world->near.items[i]);
        if (solid->type == BODY_SOLID && solid_meets(solid, search->body)) {
            return false;
        }
    }
    return true;
}

static void offer(Search *search, int dx, int dy) {
    Box box = box_moved(search->box, dx, dy);
    if (dx * dx + dy * dy < search->distance_squared &&
        (search->bounds.w == 0 || box_contains(search->bounds, box)) && is_free(search, box)) {
        search->dx = dx;
        search->dy = dy;
        search->distance_squared = dx * dx + dy * dy;
    }
}

// Among equals, up comes first and down last.
static void search_around(Search *search) {
    for (int far = 1; far <= SEARCH_REACH && far * far < search->distance_squared; far++) {
        offer(search, 0, -far);
        offer(search, -far, 0);
        offer(search, far, 0);
        offer(search, 0, far);
    }
    for (int ring = 1; ring <= SEARCH_REACH && ring * ring < search->distance_squared;) {
        int stride = 1 + ring / FINE_RINGS;
        for (int along = stride; along <= ring; along += stride) {
            for (int down = -1; down <= 1; down += 2) {
                offer(search, -along, down * ring);
                offer(search, along, down * ring);
                offer(search, -ring, down * along);
                offer(search, ring, down * along);
            }
        }
        ring += stride;
    }
}

FreeResult physics_free_body(PhysicsWorld *world, Body *body) {
    assert(physics_owns_body(world, body));
    Search search = {world, body, body_box(body), .distance_squared = NOT_FOUND};
    if (body->type != BODY_ACTOR || is_free(&search, search.box)) {
        return PHYSICS_WAS_FREE;
    }
    // Beyond a room's outer wall is free, but nobody wants to be put there.
    if (box_overlaps(world->bounds, search.box)) {
        search.bounds = world->bounds;
    }
    search_around(&search);
    if (search.distance_squared == NOT_FOUND) {
        return PHYSICS_STUCK;
    }
    physics_teleport(world, body, body->at.x + search.dx, body->at.y + search.dy);
    return PHYSICS_MOVED_FREE;
}
