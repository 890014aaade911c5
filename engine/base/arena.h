// The block of memory that holds all simulation state, C and Lua. It never moves and keeps its own
// books inside itself, so a snapshot is a copy, and pointers are good again after a restore.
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
// Like realloc: added bytes are not zeroed, and on failure the old block stays good.
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

// Makes room for `wanted` items in a growing array; new items are zeroed. `items` is the address of
// the array's pointer. Returns false at the limit.
bool arena_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size);

size_t arena_bytes_in_use(const Arena *arena);
// The size of a snapshot taken now.
size_t arena_extent(const Arena *arena);

// Starts zeroed. Saving into one that is large enough allocates nothing.
typedef struct ArenaSnapshot {
    unsigned char *bytes;
    size_t size, capacity;
    size_t resident; // how much of it has been written to
} ArenaSnapshot;

// Does one of `steps` parts of readying a snapshot, whose contents it destroys. The system supplies
// memory at its first use, which would otherwise make one save ten times as slow as the copy.
void arena_prepare_save(const Arena *arena, ArenaSnapshot *snapshot, int steps);
bool arena_save(const Arena *arena, ArenaSnapshot *snapshot);
void arena_restore(Arena *arena, const ArenaSnapshot *snapshot);
void arena_snapshot_free(ArenaSnapshot *snapshot);
