// Stores snapshots of an arena in little memory, for the timeline. Each is packed as its difference
// from a base, which is an earlier snapshot. So any one can be dropped, and restoring one takes two
// steps at most. When the differences have grown, a new base takes over. The old base stays,
// packed, for as long as a snapshot needs it.
//
// The size of the arena, as a share of the budget, decides which plain copies are kept:
//
//   up to 1/3   The newest base and a working copy. Taking a snapshot only fills the working copy,
//               and the packing is spread over the following ticks.
//   up to 3/4   The newest base. A snapshot is packed at once, straight from the arena.
//   above       None. The base is unpacked bit by bit for each comparison, which is slow.
//
// A plain base of more than 1/8 of the budget is never packed, since both forms might not fit.
// Replacing such a base loses the snapshots before it, so that is put off for as long as possible.
#pragma once

#include "base/arena.h"
#include "session/delta.h"

#include <stdint.h>

typedef struct Snapshot {
    int64_t base_number; // counts up from 1
    Delta base;          // shared by the snapshots of that number; none if it was never packed
    Delta delta;         // none if the snapshot is its base
    bool lost;           // memory ran out while it was packed
} Snapshot;

// An edit holds one state, and a debugger that stops inside the edit holds another.
enum { HELD_LIMIT = 2 };

// Starts zeroed but for the first three fields.
typedef struct Snapshots {
    Arena *arena;
    size_t budget;
    // Asked before the store takes more memory. It may drop snapshots, except `unfinished` and the
    // last of the newest base's.
    RoomMaker room_maker;

    Packer *packer;
    ArenaSnapshot base, copy; // each is empty if there is no room for it
    int64_t base_number;
    Delta packed_base;
    bool needs_new_base, new_base_pays;
    size_t group_bytes, group_count; // of the snapshots that were taken against this base
    size_t last_change;              // how many bytes of the newest snapshot differed from the base
    Snapshot *unfinished; // the one that is being packed, or NULL; whoever moves it updates this
    bool packing_base;
    bool matching; // the free blocks of `copy` are being made like the base's, before it is packed
    FreeBlockCursor match_cursor;
    Delta held[HELD_LIMIT]; // one with no block is in `copy`
    int held_count;
} Snapshots;

void snapshots_free(Snapshots *store);
size_t snapshots_bytes_held(const Snapshots *store);
// Whether the arena was too large for its newest base to be kept as a plain copy.
bool snapshots_are_slow(const Snapshots *store);

// Starts a snapshot, which may be left `unfinished`. Returns false when memory runs out.
// One that `follows_edit` becomes a base only if it must.
bool snapshots_take(Snapshots *store, Snapshot *snapshot, bool follows_edit);
// Does 1/`steps` of the packing that is left, if any. Call it with 1 before the next
// snapshots_take, and before restoring or holding.
void snapshots_work(Snapshots *store, int steps);

// False if its base was replaced without having been packed, or if memory ran out in packing.
bool snapshots_can_restore(const Snapshots *store, const Snapshot *snapshot);
void snapshots_restore(Snapshots *store, const Snapshot *snapshot);
// `with_base` says that no other snapshot has the same base.
void snapshots_drop(Snapshots *store, Snapshot *snapshot, bool with_base);

// Keeps the present state for a moment. Returns false when memory runs out. Each hold ends with one
// of the other two calls, the latest hold first, and before the next snapshot is taken.
bool snapshots_hold(Snapshots *store);
void snapshots_put_back(Snapshots *store);
void snapshots_let_go(Snapshots *store);
