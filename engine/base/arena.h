// The arena is the one block of memory that holds all simulation state, C and Lua. Allocate from it
// as from malloc, but pass each block's size back when freeing it. The arena never moves and keeps
// its bookkeeping inside itself, so a snapshot is a plain copy, and every pointer into the arena is
// valid again after a restore. Rewind, and undoing a failed tick or reload, all rely on that.
//
// Sizes are in bytes. Destroying the arena frees every block. Allocation fails only at the limit,
// and returns NULL or false. An arena is used by one thread at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Arena Arena;

// `limit` caps the bytes in use at once. Returns NULL when the system has no address space.
Arena *arena_create(size_t limit);
void arena_destroy(Arena *arena);

// Zeroed and 16-byte aligned; NULL at the limit.
void *arena_alloc(Arena *arena, size_t size);
// `size` is the size that the block was asked for. NULL is ignored.
void arena_free(Arena *arena, void *block, size_t size);
// Like realloc: added bytes are not zeroed, and on failure the old block stays valid.
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

// Makes room for `wanted` items in a growing array; new items are zeroed. `items` is the address of
// the array's pointer. Returns false at the limit.
bool arena_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size);

// The limit that it was made with, or less if the system had no room for that.
size_t arena_limit(const Arena *arena);
size_t arena_bytes_in_use(const Arena *arena);
// The size of a snapshot taken now.
size_t arena_extent(const Arena *arena);

// A copy of an arena, kept outside it. Start with a zeroed one, and free it with
// arena_snapshot_free. Saving into one that is already large enough allocates nothing.
typedef struct ArenaSnapshot {
    unsigned char *bytes;
    size_t size, capacity;
    size_t resident; // how much of it has been written to
} ArenaSnapshot;

// Touches 1/`steps` of the pages that the next save will need, which may move the snapshot's
// bytes. The system supplies a page at its first use, and paying for all of them during one save
// would make it ten times as slow as the copy.
void arena_prepare_save(const Arena *arena, ArenaSnapshot *snapshot, int steps);
// Returns false when the system has no memory for the copy.
bool arena_save(const Arena *arena, ArenaSnapshot *snapshot);
// The snapshot must have been saved from this arena.
void arena_restore(Arena *arena, const ArenaSnapshot *snapshot);
void arena_snapshot_free(ArenaSnapshot *snapshot);

// How far arena_match_free_blocks has got. Start with a zeroed one.
typedef struct FreeBlockCursor {
    int size_class;
    size_t offset; // of the last block that was done in that class, or 0
} FreeBlockCursor;

// What a free block holds does not matter. This overwrites those of `snapshot` with the bytes that
// `model` has in the same places, so that they add nothing to the difference between the two. Both
// are snapshots of `arena`. It does up to `block_limit` blocks, and returns true after the last.
bool arena_match_free_blocks(const Arena *arena, ArenaSnapshot *snapshot,
                             const ArenaSnapshot *model, FreeBlockCursor *cursor, int block_limit);

// For code that packs and unpacks snapshots in place. Between these two calls, the arena's first
// `size` bytes, rounded up to 64, are plain memory. `size` is an extent that the arena has had.
unsigned char *arena_expose(Arena *arena, size_t size);
void arena_conceal(Arena *arena);
