#include "session/snapshots.h"

#include <assert.h>
#include <string.h>

enum {
    // Matching free blocks takes about a third off a delta. This many take up to 0.2 ms. Those that
    // are left when the packing has to begin are skipped.
    BLOCKS_MATCHED_PER_STEP = 4096,
    FEWEST_PACKING_STEPS = 30,
    // A new base waits until the deltas against the old one have cost this many times as much.
    DELTAS_PER_BASE = 16,
};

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

bool snapshots_are_slow(const Snapshots *store) {
    return store->base.size == 0 && store->packed_base.first_block;
}

static DeltaBase newest_base(const Snapshots *store) {
    return snapshots_are_slow(store) ? (DeltaBase){.packed = store->packed_base}
                                     : (DeltaBase){.plain = bytes_of(&store->base)};
}

static bool has_room_for_copy(const Snapshots *store) {
    size_t extent = arena_extent(store->arena);
    return (extent > store->base.resident ? extent : store->base.resident) <= store->budget / 3;
}

static void make_room_for(Snapshots *store, const ArenaSnapshot *plain) {
    size_t extent = arena_extent(store->arena);
    if (extent > plain->resident) {
        store->room_maker.make_room(store->room_maker.user, extent - plain->resident);
    }
}

static bool save_plain(Snapshots *store, ArenaSnapshot *plain) {
    make_room_for(store, plain);
    return arena_save(store->arena, plain);
}

static bool copy_is_held(const Snapshots *store) {
    return store->held_count > 0 && !store->held[0].first_block;
}

static bool prepare(Snapshots *store) {
    assert(!store->unfinished);
    if (!store->packer) {
        // A game that is too big to rewind still needs a base, a delta and a held state.
        store->packer =
            packer_create(store->budget + 2 * arena_limit(store->arena), store->room_maker);
    }
    if (!has_room_for_copy(store) && !copy_is_held(store)) {
        arena_snapshot_free(&store->copy);
    }
    return store->packer != NULL;
}

static Delta pack_arena(Snapshots *store, DeltaBase base) {
    size_t size = arena_extent(store->arena);
    Delta delta;
    packer_begin(store->packer, (Bytes){arena_expose(store->arena, size), size}, base);
    packer_work(store->packer, 1, &delta);
    arena_conceal(store->arena);
    return delta;
}

// Whether a new base would leave the snapshots of the old one whole, and fit beside them.
static bool is_base_replaceable(const Snapshots *store) {
    return store->packed_base.first_block && store->packed_base.packed_size <= store->budget / 3;
}

// A new base pays once a delta costs more than the group's average, its base included. But thinning
// the history frees deltas and hardly any bases, so bases must also be rare, unless the state has
// moved so far that a delta is nearly as large.
static bool would_new_base_pay(const Snapshots *store, size_t delta_size) {
    size_t packed_size = store->packed_base.packed_size;
    bool due = store->group_bytes > DELTAS_PER_BASE * packed_size || delta_size > packed_size / 2;
    return due && delta_size > store->group_bytes / store->group_count;
}

// A new base that would end the history waits until only a few more deltas would fit.
static bool is_nearly_full(const Snapshots *store, size_t delta_size) {
    size_t fixed = store->base.resident + store->copy.resident + store->packed_base.packed_size;
    return fixed + 4 * delta_size > store->budget && delta_size > store->budget / 64;
}

static void finish_delta(Snapshots *store, Delta delta) {
    store->unfinished->delta = delta;
    store->unfinished->lost = !delta.first_block;
    store->unfinished = NULL;
    store->last_change = delta.changed;
    store->group_bytes += delta.packed_size;
    store->group_count++;
    bool replaceable = is_base_replaceable(store);
    store->new_base_pays |= replaceable && would_new_base_pay(store, delta.packed_size);
    store->needs_new_base =
        !delta.first_block || (!replaceable && is_nearly_full(store, delta.packed_size));
}

static void finish_base(Snapshots *store, Delta packed) {
    store->unfinished->base = store->packed_base = packed;
    store->unfinished = NULL;
    store->group_bytes = packed.packed_size;
}

static bool take_plain_base(Snapshots *store) {
    // The copy's pages are ready for an arena that has grown, and the old base's may not be.
    if (store->copy.resident > store->base.resident) {
        ArenaSnapshot old = store->base;
        store->base = store->copy;
        store->copy = old;
    }
    if (store->base.resident > 2 * arena_extent(store->arena)) {
        arena_snapshot_free(&store->base);
    }
    bool saved = save_plain(store, &store->base);
    if (saved && store->base.size <= store->budget / 8) {
        packer_begin(store->packer, bytes_of(&store->base), (DeltaBase){0});
        store->packing_base = true;
    } else {
        store->unfinished = NULL;
    }
    return saved;
}

static bool take_packed_base(Snapshots *store) {
    arena_snapshot_free(&store->base);
    finish_base(store, pack_arena(store, (DeltaBase){0}));
    return store->packed_base.first_block != 0;
}

static bool take_base(Snapshots *store) {
    *store->unfinished = (Snapshot){.base_number = ++store->base_number};
    store->packed_base = (Delta){0};
    store->last_change = store->group_bytes = 0;
    store->group_count = 1;
    store->new_base_pays = false;
    bool plain = arena_extent(store->arena) <= store->budget / 4 * 3;
    bool taken = plain ? take_plain_base(store) : take_packed_base(store);
    store->needs_new_base = !taken;
    return taken;
}

bool snapshots_take(Snapshots *store, Snapshot *snapshot, bool follows_edit) {
    assert(store->held_count == 0);
    if (!prepare(store)) {
        return false;
    }
    store->unfinished = snapshot;
    // All that the arena has gained since the base would be stored again in each delta.
    bool outgrown = store->packed_base.first_block &&
                    arena_extent(store->arena) > store->packed_base.size + store->budget / 8;
    // In a burst of reloads, each base would be out of date at once.
    bool pays = store->new_base_pays && !follows_edit;
    if (store->base_number == 0 || store->needs_new_base || outgrown || pays) {
        return take_base(store);
    }
    *snapshot = (Snapshot){.base_number = store->base_number, .base = store->packed_base};
    if (has_room_for_copy(store) && save_plain(store, &store->copy)) {
        packer_begin(store->packer, bytes_of(&store->copy), newest_base(store));
        store->packing_base = false;
        store->matching = true;
        store->match_cursor = (FreeBlockCursor){0};
    } else {
        finish_delta(store, pack_arena(store, newest_base(store)));
    }
    return true;
}

void snapshots_work(Snapshots *store, int steps) {
    // Growing `copy` may move it, which must not happen while it is being packed.
    bool stays = store->copy.capacity > delta_padded(arena_extent(store->arena)) + BLOCK_SIZE;
    bool packing_copy = store->unfinished && !store->packing_base;
    if ((stays || !packing_copy) && steps > 1 && has_room_for_copy(store)) {
        make_room_for(store, &store->copy);
        arena_prepare_save(store->arena, &store->copy, steps - 1);
    }
    store->matching &= steps > FEWEST_PACKING_STEPS;
    if (store->matching) {
        store->matching = !arena_match_free_blocks(store->arena, &store->copy, &store->base,
                                                   &store->match_cursor, BLOCKS_MATCHED_PER_STEP);
        return;
    }
    Delta packed;
    if (!store->unfinished || !packer_work(store->packer, steps, &packed)) {
        return;
    }
    if (store->packing_base) {
        finish_base(store, packed);
    } else {
        finish_delta(store, packed);
    }
}

static bool has_plain_base(const Snapshots *store, const Snapshot *snapshot) {
    return snapshot->base_number == store->base_number && store->base.size > 0;
}

bool snapshots_can_restore(const Snapshots *store, const Snapshot *snapshot) {
    return !snapshot->lost && (has_plain_base(store, snapshot) || snapshot->base.first_block);
}

static void unpack_arena(Snapshots *store, DeltaBase base, const Delta *delta) {
    size_t base_size = base.packed.first_block ? base.packed.size : base.plain.size;
    unsigned char *bytes =
        arena_expose(store->arena, base_size > delta->size ? base_size : delta->size);
    if (base.packed.first_block) {
        delta_apply(store->packer, &base.packed, bytes, 0);
    } else if (base_size > 0) {
        memcpy(bytes, base.plain.data, delta_padded(base_size));
    }
    if (delta->first_block) {
        delta_apply(store->packer, delta, bytes, base_size);
    }
    arena_conceal(store->arena);
}

void snapshots_restore(Snapshots *store, const Snapshot *snapshot) {
    assert(!store->unfinished && snapshots_can_restore(store, snapshot));
    DeltaBase base = has_plain_base(store, snapshot) ? newest_base(store)
                                                     : (DeltaBase){.packed = snapshot->base};
    unpack_arena(store, base, &snapshot->delta);
}

void snapshots_drop(Snapshots *store, Snapshot *snapshot, bool with_base) {
    assert(snapshot != store->unfinished);
    delta_free(store->packer, &snapshot->delta);
    if (!with_base) {
        return;
    }
    if (snapshot->base_number == store->base_number) {
        store->packed_base = (Delta){0};
        store->needs_new_base = true;
    }
    delta_free(store->packer, &snapshot->base);
}

bool snapshots_hold(Snapshots *store) {
    assert(store->held_count < HELD_LIMIT);
    if (!prepare(store)) {
        return false;
    }
    bool in_copy = store->held_count == 0 && has_room_for_copy(store);
    Delta packed = in_copy ? (Delta){0} : pack_arena(store, newest_base(store));
    if (in_copy ? !save_plain(store, &store->copy) : !packed.first_block) {
        return false;
    }
    store->held[store->held_count++] = packed;
    return true;
}

void snapshots_put_back(Snapshots *store) {
    assert(store->held_count > 0);
    const Delta *held = &store->held[store->held_count - 1];
    if (held->first_block) {
        unpack_arena(store, newest_base(store), held);
    } else {
        arena_restore(store->arena, &store->copy);
    }
    snapshots_let_go(store);
}

void snapshots_let_go(Snapshots *store) {
    assert(store->held_count > 0);
    delta_free(store->packer, &store->held[--store->held_count]);
}
