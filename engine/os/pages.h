// Large blocks of memory taken straight from the system, for the arena and its snapshots. A block
// starts zeroed and is aligned to at least 64 bytes. Where the system has virtual memory, a page
// costs nothing until it is first written. Sizes are in bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The largest block that is sensible to reserve, given the address space that the process has.
size_t pages_reserve_limit(void);
// Returns NULL on failure. The block never moves; give it back with pages_release.
void *pages_reserve(size_t size);
// Makes the first `size` bytes of a reserved block usable, or fails if memory has run out. Windows
// counts all that is committed against the machine's memory, whether it is written to or not.
bool pages_commit(void *block, size_t size);
// Like realloc: the contents are kept, the block may move, and `block` may be NULL. On failure it
// returns NULL and leaves the old block as it was.
void *pages_grow(void *block, size_t size, size_t new_size);
// `size` is the block's current size. `block` may be NULL.
void pages_release(void *block, size_t size);
// Lets the system take back the memory of a part of a block, whose offset and size are multiples of
// 4096. The part stays usable, and its contents are undefined.
void pages_discard(void *part, size_t size);
