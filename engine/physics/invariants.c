#include "physics/invariants.h"

#include "physics/broadphase.h"

#include <stdlib.h>
#include <string.h>

static bool place_is_valid(BodyPlace place) {
    return max_int(abs(place.x), abs(place.y)) <= PHYSICS_MAX_COORDINATE &&
           max_int(abs(place.remainder_x), abs(place.remainder_y)) <= PHYSICS_SUBPIXELS / 2;
}

bool physics_body_is_valid(const Body *body) {
    bool finite = isfinite(body->vx) && isfinite(body->vy) && isfinite(body->gravity);
    bool in_range = body->max_fall >= 0 && body->drag >= 0 && body->bounce >= 0 && body->mass > 0 &&
                    abs(body->holding) <= 1 && body->type <= BODY_PLATFORM;
    return finite && in_range && physics_layer_is_valid(body->layer) &&
           physics_size_is_valid(body->w, body->h) && place_is_valid(body->at);
}

bool physics_owns_body(const PhysicsWorld *world, const Body *body) {
    uintptr_t offset = (uintptr_t)body - (uintptr_t)world->bodies.items;
    size_t slot = offset / sizeof *body;
    return slot < (size_t)world->bodies.slot_count && pool_at(&world->bodies, (int)slot) == body;
}

bool physics_world_is_valid(const PhysicsWorld *world) {
    int bodies = 0, solids = 0, layer_counts[PHYSICS_LAYERS] = {0};
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        const Body *body = pool_at(&world->bodies, slot);
        if (!body) {
            continue;
        }
        if (!physics_body_is_valid(body) || !broadphase_lists(world, body)) {
            return false;
        }
        bodies++;
        layer_counts[body->layer]++;
        solids += body_is_solid(body);
    }
    return bodies == world->bodies.live_count && solids == world->solid_count &&
           memcmp(layer_counts, world->layer_counts, sizeof layer_counts) == 0;
}
