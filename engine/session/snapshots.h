// The timeline's snapshots of an arena, packed. Each is stored as its difference from a base, which
// is an earlier snapshot, so any one can be dropped and restoring one takes two steps at most. The
// newest base is a plain copy. When the differences have grown, a new base takes over, and the old
// one lives on, packed, for as long as a snapshot needs it.
//
// Taking a snapshot only copies the arena, and the packing is spread over the following ticks. An
// arena that is too large for a second copy is packed at once. One that is too large to have its
// base packed keeps the same base for as long as it can.
#pragma once

#include "base/arena.h"
#include "session/delta.h"

#include <stdint.h>

typedef struct Snapshot {
    int64_t base_number; // counts up from 1
    Delta base;          // shared by the snapshots of that number; none if it was too large
    Delta delta;         // none if the snapshot is its base
    bool lost;           // memory ran out while it was packed
} Snapshot;

// Starts zeroed but for `arena` and `budget`.
typedef struct Snapshots {
    Arena *arena;
    size_t budget;
    Packer *packer;
    ArenaSnapshot base, copy;
    int64_t base_number;
    Delta packed_base;
    bool wants_new_base;
    size_t group_bytes, group_count; // of the snapshots that were taken against this base
    Delta newest;                    // the sizes of the last delta
    Snapshot *unfinished;            // the one that is being packed, or NULL
    bool packing_base;
    Delta held; // see snapshots_hold
} Snapshots;

void snapshots_free(Snapshots *store);
size_t snapshots_bytes_held(const Snapshots *store);

// `snapshot` must not move while it is `unfinished`. Returns false when memory runs out.
bool snapshots_take(Snapshots *store, Snapshot *snapshot);
// Does 1/`steps` of the packing that is left, if any. Call it with 1 before anything below, and
// before the next snapshots_take.
void snapshots_work(Snapshots *store, int steps);

// False if its base was replaced without having been packed, or if memory ran out in packing.
bool snapshots_can_restore(const Snapshots *store, const Snapshot *snapshot);
void snapshots_restore(Snapshots *store, const Snapshot *snapshot);
// `with_base` says that no other snapshot has the same base.
void snapshots_drop(Snapshots *store, Snapshot *snapshot, bool with_base);

// Keeps the present state for snapshots_put_back, until the next snapshot is taken.
bool snapshots_hold(Snapshots *store);
void snapshots_put_back(Snapshots *store);
