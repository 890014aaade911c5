#include "session/snapshots.h"

#include <assert.h>
#include <string.h>

static Bytes bytes_of(const ArenaSnapshot *snapshot) {
    return (Bytes){snapshot->bytes, snapshot->size};
}

void snapshots_free(Snapshots *store) {
    packer_destroy(store->packer);
    arena_snapshot_free(&store->base);
    arena_snapshot_free(&store->copy);
    *store = (Snapshots){0};
}

size_t snapshots_bytes_held(const Snapshots *store) {
    return store->base.resident + store->copy.resident +
           (store->packer ? packer_bytes_held(store->packer) : 0);
}

static bool has_room_for_copy(const Snapshots *store) {
    size_t extent = arena_extent(store->arena);
    return (extent > store->base.resident ? extent : store->base.resident) <= store->budget / 3;
}

static bool prepare(Snapshots *store) {
    assert(!store->unfinished);
    if (!store->packer) {
        // The newest snapshot is kept even if it is over the budget.
        store->packer = packer_create(store->budget + arena_limit(store->arena));
    }
    if (store->packer) {
        delta_free(store->packer, &store->held);
    }
    if (!has_room_for_copy(store)) {
        arena_snapshot_free(&store->copy);
    }
    return store->packer != NULL;
}

static void pack_at_once(Snapshots *store, Delta *delta) {
    size_t size = arena_extent(store->arena);
    packer_begin(store->packer, (Bytes){arena_expose(store->arena, size), size},
                 bytes_of(&store->base));
    packer_work(store->packer, 1, delta);
    arena_conceal(store->arena);
}

// A new base pays once a delta costs more than its group's average, the packed base included.
static void weigh_delta(Snapshots *store, Snapshot *snapshot) {
    size_t size = snapshot->delta.packed_size;
    store->newest = snapshot->delta;
    store->group_bytes += size;
    store->group_count++;
    if (!snapshot->delta.first_block) {
        snapshot->lost = true;
        store->wants_new_base = true;
    } else if (store->packed_base.first_block) {
        store->wants_new_base = size > store->group_bytes / store->group_count;
    } else {
        // It would end the history, so it waits until there is no room for more than a few deltas.
        store->wants_new_base =
            store->base.resident + store->copy.resident + 4 * size > store->budget &&
            size > store->budget / 64;
    }
}

static bool take_base(Snapshots *store, Snapshot *snapshot) {
    // The copy's pages are ready for an arena that has grown, and the old base's may not be.
    if (store->copy.resident > store->base.resident) {
        ArenaSnapshot old = store->base;
        store->base = store->copy;
        store->copy = old;
    }
    if (store->base.resident > 2 * arena_extent(store->arena)) {
        arena_snapshot_free(&store->base);
    }
    *snapshot = (Snapshot){.base_number = ++store->base_number};
    store->packed_base = store->newest = (Delta){0};
    store->group_bytes = 0;
    store->group_count = 1;
    store->wants_new_base = !arena_save(store->arena, &store->base);
    if (!store->wants_new_base && store->base.size <= store->budget / 8) {
        packer_begin(store->packer, bytes_of(&store->base), (Bytes){0});
        store->unfinished = snapshot;
        store->packing_base = true;
    }
    return !store->wants_new_base;
}

bool snapshots_take(Snapshots *store, Snapshot *snapshot) {
    if (!prepare(store)) {
        return false;
    }
    bool outgrown = store->packed_base.first_block &&
                    arena_extent(store->arena) > store->base.size + store->budget / 8;
    if (store->base_number == 0 || store->wants_new_base || outgrown) {
        return take_base(store, snapshot);
    }
    *snapshot = (Snapshot){.base_number = store->base_number, .base = store->packed_base};
    if (has_room_for_copy(store) && arena_save(store->arena, &store->copy)) {
        packer_begin(store->packer, bytes_of(&store->copy), bytes_of(&store->base));
        store->unfinished = snapshot;
        store->packing_base = false;
    } else {
        pack_at_once(store, &snapshot->delta);
        weigh_delta(store, snapshot);
    }
    return true;
}

void snapshots_work(Snapshots *store, int steps) {
    Snapshot *snapshot = store->unfinished;
    // Growing `copy` may move it, which must not happen while it is being packed.
    bool stays = store->copy.capacity > delta_padded(arena_extent(store->arena)) + BLOCK_SIZE;
    if ((stays || !snapshot || store->packing_base) && steps > 1 && has_room_for_copy(store)) {
        arena_prepare_save(store->arena, &store->copy, steps - 1);
    }
    if (!snapshot || !packer_work(store->packer, steps,
                                  store->packing_base ? &snapshot->base : &snapshot->delta)) {
        return;
    }
    store->unfinished = NULL;
    if (store->packing_base) {
        store->packed_base = snapshot->base;
        store->group_bytes = snapshot->base.packed_size;
    } else {
        weigh_delta(store, snapshot);
    }
}

bool snapshots_can_restore(const Snapshots *store, const Snapshot *snapshot) {
    return !snapshot->lost &&
           (snapshot->base_number == store->base_number || snapshot->base.first_block);
}

void snapshots_restore(Snapshots *store, const Snapshot *snapshot) {
    assert(!store->unfinished && snapshots_can_restore(store, snapshot));
    bool plain = snapshot->base_number == store->base_number;
    size_t base_size = plain ? store->base.size : snapshot->base.size;
    size_t size = base_size > snapshot->delta.size ? base_size : snapshot->delta.size;
    unsigned char *bytes = arena_expose(store->arena, size);
    if (plain) {
        memcpy(bytes, store->base.bytes, delta_padded(base_size));
    } else {
        delta_apply(store->packer, &snapshot->base, bytes, 0);
    }
    if (snapshot->delta.first_block) {
        delta_apply(store->packer, &snapshot->delta, bytes, base_size);
    }
    arena_conceal(store->arena);
}

void snapshots_drop(Snapshots *store, Snapshot *snapshot, bool with_base) {
    assert(!store->unfinished);
    delta_free(store->packer, &snapshot->delta);
    if (!with_base) {
        return;
    }
    if (snapshot->base_number == store->base_number) {
        store->packed_base = (Delta){0};
        store->wants_new_base = true;
    }
    delta_free(store->packer, &snapshot->base);
}

bool snapshots_hold(Snapshots *store) {
    if (!prepare(store)) {
        return false;
    }
    if (has_room_for_copy(store)) {
        return arena_save(store->arena, &store->copy);
    }
    pack_at_once(store, &store->held);
    return store->held.first_block != 0;
}

void snapshots_put_back(Snapshots *store) {
    if (store->held.first_block) {
        snapshots_restore(store,
                          &(Snapshot){.base_number = store->base_number, .delta = store->held});
    } else {
        arena_restore(store->arena, &store->copy);
    }
}
