#include "base/hash.h"
#include "physics/invariants.h"
#include "physics/mover.h"

#include <assert.h>

PhysicsWorld *physics_create(Arena *arena) {
    PhysicsWorld *world = arena_alloc(arena, sizeof *world);
    if (world) {
        world->arena = arena;
        world->bodies = pool_make(arena, sizeof(Body));
        world->triggers = pool_make(arena, sizeof(Trigger));
    }
    return world;
}

static void forget_terrain(Body *body) {
    body->floor_cache = (FloorCache){0};
    body->air_cache = (AirCache){0};
}

bool physics_set_terrains(PhysicsWorld *world, const PlacedTerrain *terrains, int count) {
    assert(count >= 0);
    if (!arena_reserve(world->arena, &world->terrains, &world->terrain_capacity, count,
                       sizeof *terrains)) {
        return false;
    }
    world->terrain_count = count;
    world->terrain_kinds = 0;
    for (int i = 0; i < count; i++) {
        assert(terrains[i].terrain);
        world->terrains[i] = terrains[i];
        world->terrain_kinds |=
            terrains[i].terrain->kinds | (terrains[i].patch ? terrains[i].patch->kinds : 0);
    }
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body) {
            body->unchecked = true;
            forget_terrain(body);
        }
    }
    return true;
}

void physics_patch_terrain(PhysicsWorld *world, int index, const TerrainPatch *patch, Box cell) {
    assert(index >= 0 && index < world->terrain_count);
    PlacedTerrain *placed = &world->terrains[index];
    placed->patch = patch;
    world->terrain_kinds |= patch->kinds;
    Box changed =
        box_grown(box_moved(cell, placed->x, placed->y), patch->overhang, patch->overhang);
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body) {
            body->unchecked = body->unchecked || box_overlaps(body_box(body), changed);
            forget_terrain(body);
        }
    }
}

static void shift_place(BodyPlace *place, int dx, int dy) {
    place->x = clamp_int(place->x + dx, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE);
    place->y = clamp_int(place->y + dy, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE);
}

void physics_shift(PhysicsWorld *world, int dx, int dy) {
    world->bounds = box_moved(world->bounds, dx, dy);
    for (int i = 0; i < world->terrain_count; i++) {
        world->terrains[i].x += dx;
        world->terrains[i].y += dy;
    }
    for (int i = 0; i < world->bend_count; i++) {
        world->bends[i].feet.x += dx;
        world->bends[i].feet.y += dy;
    }
    for (int slot = 0; slot < world->triggers.slot_count; slot++) {
        Trigger *trigger = pool_at(&world->triggers, slot);
        if (trigger) {
            trigger->box = box_moved(trigger->box, dx, dy);
        }
    }
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body) {
            shift_place(&body->at, dx, dy);
            shift_place(&body->previous, dx, dy);
            shift_place(&body->settled, dx, dy);
            forget_terrain(body);
            broadphase_update(world, body);
        }
    }
}

static void set_bit(uint32_t *bits, int index, bool on) {
    *bits = (*bits & ~(1U << index)) | (uint32_t)on << index;
}

void physics_set_layer_rule(PhysicsWorld *world, int layer, int other, LayerRule rule) {
    assert(physics_layer_is_valid(layer) && physics_layer_is_valid(other));
    assert(rule <= LAYERS_BLOCK);
    set_bit(&world->blocks[layer], other, rule == LAYERS_BLOCK);
    set_bit(&world->blocks[other], layer, rule == LAYERS_BLOCK);
    set_bit(&world->touches[layer], other, rule != LAYERS_PASS);
    set_bit(&world->touches[other], layer, rule != LAYERS_PASS);
}

Handle physics_add_trigger(PhysicsWorld *world, Trigger trigger) {
    Handle handle = pool_add(&world->triggers);
    if (handle) {
        *physics_trigger(world, handle) = trigger;
    }
    return handle;
}

void physics_remove_trigger(PhysicsWorld *world, Handle handle) {
    pool_remove(&world->triggers, handle);
}

static uint64_t hash_pair(uint64_t hash, int first, int second) {
    return hash_int(hash, (int64_t)((uint64_t)(uint32_t)first << 32 | (uint32_t)second));
}

static uint64_t hash_body(uint64_t hash, const Body *body) {
    const double numbers[] = {body->vx,   body->vy,     body->gravity, body->max_fall,
                              body->drag, body->bounce, body->mass};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_double(hash, numbers[i]);
    }
    const uint8_t settings[] = {
        body->layer,
        (uint8_t)body->holding,
        body->nudge_up,
        body->nudge_down,
        body->nudge_side,
        body->lock_x,
        body->lock_y,
        body->follows_slopes,
        body->ignores_one_ways,
        body->confined + 2 * body->crosses_rooms,
        body->senses_hazards,
        body->dead,
        body->grounded,
        body->ceiling,
        (uint8_t)body->wall,
        (uint8_t)body->type,
        body->crushed,
    };
    hash = hash_bytes(hash, settings, sizeof settings);
    hash = hash_pair(hash, body->at.x, body->at.y);
    hash = hash_pair(hash, body->at.remainder_x, body->at.remainder_y);
    hash = hash_pair(hash, body->w, body->h);
    return hash_int(hash_int(hash, body->mask), body->user);
}

uint64_t physics_hash(const PhysicsWorld *world, uint64_t hash) {
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        const Body *body = pool_at(&world->bodies, slot);
        hash = body ? hash_body(hash, body) : hash;
    }
    for (int slot = 0; slot < world->triggers.slot_count; slot++) {
        const Trigger *trigger = pool_at(&world->triggers, slot);
        if (trigger) {
            hash = hash_pair(hash, trigger->box.x, trigger->box.y);
            hash = hash_int(hash_pair(hash, trigger->box.w, trigger->box.h), trigger->mask);
        }
    }
    for (int i = 0; i < world->terrain_count; i++) {
        hash = hash_pair(hash, world->terrains[i].x, world->terrains[i].y);
    }
    for (int layer = 0; layer < PHYSICS_LAYERS; layer++) {
        hash = hash_pair(hash, (int)world->blocks[layer], (int)world->touches[layer]);
    }
    return hash_int(hash, world->contacts.count);
}
