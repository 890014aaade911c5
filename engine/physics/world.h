// The physics world holds terrains, bodies and triggers. Create it in an arena, give it terrains,
// add bodies, and call physics_step once a tick. It never calls back: after a step, read what
// happened from `events`. The world is freed with its arena, and does not own its terrains.
//
// Units are pixels and seconds, with y pointing down. The only failure is a full arena, which each
// function that allocates reports. Arguments outside their stated ranges are bugs, and are
// asserted.
#pragma once

#include "physics/body.h"
#include "physics/terrain_patch.h"

// A terrain with its origin at (x, y). The caller keeps the terrain alive.
typedef struct PlacedTerrain {
    const Terrain *terrain;
    int x, y;
    Box room;                  // in the terrain's own coordinates
    const TerrainPatch *patch; // or NULL
} PlacedTerrain;

typedef enum PhysicsEventType {
    PHYSICS_FREED,  // `body` had been put inside a wall, and was moved to the nearest free place
    PHYSICS_CRUSH,  // the solid `other` closed on `body`; raised once, until it is free again
    PHYSICS_HAZARD, // raised in each step in which its sweep meets a hazard
    PHYSICS_TOUCH,  // raised once for the pair, in each step in which their sweeps meet
    PHYSICS_EXIT,   // for these three, `other` is the trigger
    PHYSICS_ENTER,
    PHYSICS_STAY,
} PhysicsEventType;

// `body` and `other` are user ids.
typedef struct PhysicsEvent {
    PhysicsEventType type;
    int64_t body, other;
} PhysicsEvent;

typedef struct Trigger {
    Box box;
    uint32_t mask; // a bit for each layer that sets it off
    int64_t user;
} Trigger;

typedef enum LayerRule { LAYERS_PASS, LAYERS_TOUCH, LAYERS_BLOCK } LayerRule;

typedef struct TriggerContact {
    Handle trigger, body;
} TriggerContact;

typedef struct ContactList {
    TriggerContact *items;
    int count, capacity;
} ContactList;

// A corner in the sweep of the body in `slot`. Bends are numbered from 1, and 0 is none.
typedef struct Bend {
    Vec2 feet;
    double time;
    int slot, before;
} Bend;

typedef struct SlotList {
    int *items;
    int count, capacity;
} SlotList;

typedef struct PhysicsWorld {
    // The room. Confined bodies stay inside it, and so do bodies freed from a wall. Write it
    // freely; with no width there are no bounds.
    Box bounds;
    PhysicsEvent *events; // of the last step
    int event_count;

    // The rest is private to physics/.
    Arena *arena;
    Pool bodies, triggers;
    PlacedTerrain *terrains;
    int terrain_count, terrain_capacity, event_capacity;
    unsigned terrain_kinds;
    uint32_t blocks[PHYSICS_LAYERS], touches[PHYSICS_LAYERS];
    int *buckets;
    int bucket_count, solid_count, longest_move;
    int largest_in_cell[2]; // the longest side that a listed body has had: of others, and of solids
    int layer_counts[PHYSICS_LAYERS];
    uint32_t used_layers; // a bit for each layer that has a body
    SlotList found, near, passengers;
    Bend *bends;
    int bend_count, bend_capacity;
    ContactList contacts, old_contacts;
    uint32_t shove_count;
    bool any_squeezed, out_of_memory;
} PhysicsWorld;

// Returns NULL when the arena is full.
PhysicsWorld *physics_create(Arena *arena);

// Replaces every terrain. The next step frees any body that is now inside a wall. Returns false,
// with nothing changed, when the arena is full.
bool physics_set_terrains(PhysicsWorld *world, const PlacedTerrain *terrains, int count);
// Call after each change to the patch of terrain `index`, with the cell that changed. The next step
// drops bodies that have lost their floor, and frees those that are now inside a wall.
void physics_patch_terrain(PhysicsWorld *world, int index, const TerrainPatch *patch, Box cell);
// Moves terrains, bounds, triggers and bodies, with their previous places: a change of origin.
void physics_shift(PhysicsWorld *world, int dx, int dy);
// The rule is symmetric. Bodies that block one another also touch.
void physics_set_layer_rule(PhysicsWorld *world, int layer, int other, LayerRule rule);

// An actor on layer 0 with a gravity of 785 and no fall cap, its feet at (x, y). Sizes are from 1
// to PHYSICS_MAX_SIZE. Returns 0 when the arena is full.
Handle physics_add_body(PhysicsWorld *world, int64_t user, int x, int y, int w, int h);
void physics_remove_body(PhysicsWorld *world, Handle handle);

// NULL for a stale handle. The pointer is valid until the next body is added.
static inline Body *physics_body(const PhysicsWorld *world, Handle handle) {
    return pool_get(&world->bodies, handle);
}

// Puts its feet there, clears the remainder of each axis that changes, and updates `grounded`.
// Drawing still interpolates, and a solid carries and pushes along the way in the next step.
void physics_set_position(PhysicsWorld *world, Body *body, int x, int y);
// As physics_set_position, but nothing is interpolated, carried or pushed.
void physics_teleport(PhysicsWorld *world, Body *body, int x, int y);
// The feet stay where they are.
void physics_set_size(PhysicsWorld *world, Body *body, int w, int h);
void physics_set_type(PhysicsWorld *world, Body *body, BodyType type);
void physics_set_layer(PhysicsWorld *world, Body *body, int layer);
// Moves it by whole pixels now, as its velocity would, and leaves the velocity alone. Returns
// whether it went the whole way.
bool physics_move(PhysicsWorld *world, Body *body, int dx, int dy);
// Sinks it a pixel into the one-way floor that it stands on. False if it stands on no such floor.
bool physics_drop_through(PhysicsWorld *world, Body *body);

typedef enum FreeResult { PHYSICS_WAS_FREE, PHYSICS_MOVED_FREE, PHYSICS_STUCK } FreeResult;

// Teleports an actor that is inside terrain or a solid to the nearest free place, looking up to
// 1,024 pixels away. The step does this for bodies that were placed or resized since the last one.
FreeResult physics_free_body(PhysicsWorld *world, Body *body);

// Returns 0 when the arena is full. Removing a trigger or a body raises no exit.
Handle physics_add_trigger(PhysicsWorld *world, Trigger trigger);
void physics_remove_trigger(PhysicsWorld *world, Handle handle);

// NULL for a stale handle. Write its fields freely.
static inline Trigger *physics_trigger(const PhysicsWorld *world, Handle handle) {
    return pool_get(&world->triggers, handle);
}

// Moves solids, then the other bodies, by `dt` seconds (0 to 1). Returns false if the arena filled
// up, in which case events are missing.
bool physics_step(PhysicsWorld *world, double dt);

// Mixes the state of the world into `hash`, for detecting replays that diverge.
uint64_t physics_hash(const PhysicsWorld *world, uint64_t hash);
