#include "physics/broadphase.h"

#include <assert.h>

enum { NO_BODY = -1 };

// Each class has bucket_count buckets, then one for the bodies that are larger than a cell.
static int first_bucket(const PhysicsWorld *world, bool solids) {
    return solids ? world->bucket_count + 1 : 0;
}

static int bucket_of_cell(const PhysicsWorld *world, bool solids, int layer, int column, int row) {
    assert(world->bucket_count > 0 && (world->bucket_count & (world->bucket_count - 1)) == 0);
    unsigned mixed = (unsigned)column + (unsigned)row * 0x9e3779b1U + (unsigned)layer * 0x85ebca6bU;
    return first_bucket(world, solids) + (int)(mixed & (unsigned)(world->bucket_count - 1));
}

static int cell_bits(bool solids) {
    return solids ? SOLID_CELL_BITS : OTHER_CELL_BITS;
}

static int bucket_of_body(const PhysicsWorld *world, const Body *body) {
    bool solid = body_is_solid(body);
    int bits = cell_bits(solid);
    Box box = body_box(body);
    if (max_int(box.w, box.h) > 1 << bits) {
        return first_bucket(world, solid) + world->bucket_count;
    }
    return bucket_of_cell(world, solid, solid ? 0 : body->layer, box.x >> bits, box.y >> bits);
}

// A search looks this far up and to the left, for bodies that reach in from another cell.
static void note_size(PhysicsWorld *world, const Body *body) {
    bool solid = body_is_solid(body);
    int side = max_int(body->w, body->h);
    if (side > world->largest_in_cell[solid] && side <= 1 << cell_bits(solid)) {
        world->largest_in_cell[solid] = side;
    }
}

void broadphase_insert(PhysicsWorld *world, Body *body) {
    note_size(world, body);
    int slot = slot_of_body(world, body);
    body->cell = bucket_of_body(world, body);
    body->previous_in_cell = NO_BODY;
    body->next_in_cell = world->buckets[body->cell];
    if (body->next_in_cell != NO_BODY) {
        body_in_slot(world, body->next_in_cell)->previous_in_cell = slot;
    }
    world->buckets[body->cell] = slot;
}

void broadphase_remove(PhysicsWorld *world, Body *body) {
    if (body->previous_in_cell == NO_BODY) {
        world->buckets[body->cell] = body->next_in_cell;
    } else {
        body_in_slot(world, body->previous_in_cell)->next_in_cell = body->next_in_cell;
    }
    if (body->next_in_cell != NO_BODY) {
        body_in_slot(world, body->next_in_cell)->previous_in_cell = body->previous_in_cell;
    }
}

void broadphase_update(PhysicsWorld *world, Body *body) {
    note_size(world, body);
    if (bucket_of_body(world, body) != body->cell) {
        broadphase_remove(world, body);
        broadphase_insert(world, body);
    }
}

bool broadphase_lists(const PhysicsWorld *world, const Body *body) {
    int link = body->previous_in_cell == NO_BODY
                   ? world->buckets[body->cell]
                   : body_in_slot(world, body->previous_in_cell)->next_in_cell;
    return body->cell == bucket_of_body(world, body) && link == slot_of_body(world, body);
}

static size_t bucket_bytes(int bucket_count) {
    return 2 * ((size_t)bucket_count + 1) * sizeof(int);
}

static bool grow_buckets(PhysicsWorld *world) {
    int count = max_int(2 * world->bucket_count, 64);
    int *buckets = arena_alloc(world->arena, bucket_bytes(count));
    if (!buckets) {
        return false;
    }
    arena_free(world->arena, world->buckets, bucket_bytes(world->bucket_count));
    world->buckets = buckets;
    world->bucket_count = count;
    for (int i = 0; i < 2 * (count + 1); i++) {
        buckets[i] = NO_BODY;
    }
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body) {
            broadphase_insert(world, body);
        }
    }
    return true;
}

bool broadphase_reserve(PhysicsWorld *world) {
    // The lists have room for every body, so that a search cannot fail.
    int wanted = world->bodies.live_count + 1;
    SlotList *lists[] = {&world->found, &world->near, &world->passengers};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (!arena_reserve(world->arena, &lists[i]->items, &lists[i]->capacity, wanted,
                           sizeof(int))) {
            return false;
        }
    }
    return wanted <= world->bucket_count || grow_buckets(world);
}

static void find_in_bucket(const PhysicsWorld *world, int bucket, Box box, uint32_t layers,
                           SlotList *list) {
    for (int slot = world->buckets[bucket]; slot != NO_BODY;) {
        const Body *body = body_in_slot(world, slot);
        if (layers >> body->layer & 1 && box_overlaps(body_box(body), box)) {
            list->items[list->count++] = slot;
        }
        slot = body->next_in_cell;
    }
}

static void find_in_cell(const PhysicsWorld *world, int bucket, int bits, int column, int row,
                         Box box, uint32_t layers, SlotList *list) {
    for (int slot = world->buckets[bucket]; slot != NO_BODY;) {
        const Body *body = body_in_slot(world, slot);
        if (layers >> body->layer & 1) {
            Box own = body_box(body);
            // Cells share buckets, so a body counts only when its own cell is being searched.
            if (box_overlaps(own, box) && own.x >> bits == column && own.y >> bits == row) {
                list->items[list->count++] = slot;
            }
        }
        slot = body->next_in_cell;
    }
}

static inline __attribute__((always_inline)) void
find_in_class(const PhysicsWorld *world, bool solids, Box box, uint32_t layers, SlotList *list) {
    int bits = cell_bits(solids);
    int reach = world->largest_in_cell[solids];
    int left = (box.x - reach) >> bits, right = (box.x + box.w - 1) >> bits;
    int top = (box.y - reach) >> bits, bottom = (box.y + box.h - 1) >> bits;
    int first = first_bucket(world, solids);
    // Solids of every layer are listed in the grid of layer 0.
    uint32_t grids = solids ? 1 : layers;
    if ((int64_t)(right - left + 1) * (bottom - top + 1) > world->bucket_count) {
        for (int i = 0; i < world->bucket_count; i++) {
            find_in_bucket(world, first + i, box, layers, list);
        }
        grids = 0;
    }
    for (; grids; grids &= grids - 1) {
        int layer = __builtin_ctz(grids);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                find_in_cell(world, bucket_of_cell(world, solids, layer, column, row), bits, column,
                             row, box, solids ? layers : 1U << layer, list);
            }
        }
    }
    find_in_bucket(world, first + world->bucket_count, box, layers, list);
}

void broadphase_find_layers(const PhysicsWorld *world, Box box, uint32_t solids, uint32_t others,
                            SlotList *list) {
    assert(list->capacity >= world->bodies.live_count);
    list->count = 0;
    if (box.w <= 0 || box.h <= 0) {
        return;
    }
    others &= world->used_layers;
    if (solids && world->solid_count > 0) {
        find_in_class(world, true, box, solids, list);
    }
    if (others && world->bodies.live_count > world->solid_count) {
        find_in_class(world, false, box, others, list);
    }
}

// Shell's sort, because qsort may allocate.
void slots_sort(SlotList *list) {
    int *items = list->items;
    for (int gap = list->count; gap > 1;) {
        gap = gap / 3 + 1;
        for (int i = gap; i < list->count; i++) {
            int slot = items[i], place = i;
            for (; place >= gap && items[place - gap] > slot; place -= gap) {
                items[place] = items[place - gap];
            }
            items[place] = slot;
        }
    }
}
