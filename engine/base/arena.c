#include "base/arena.h"

#include "os/pages.h"

#include <assert.h>
#include <limits.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#ifdef CORBEL_SANITIZE
#include <sanitizer/asan_interface.h>
#define POISON ASAN_POISON_MEMORY_REGION
#define UNPOISON ASAN_UNPOISON_MEMORY_REGION
#else
#define POISON(address, size) ((void)(address), (void)(size))
#define UNPOISON(address, size) ((void)(address), (void)(size))
#endif

// Sizes round up to a class: steps of 16 bytes up to 512, then four steps to each doubling.
enum {
    GRAIN = 16,
    SMALL_BITS = 9,
    SMALL_CLASSES = (1 << SMALL_BITS) / GRAIN,
    CLASS_COUNT = SMALL_CLASSES + 4 * 32,
    GUARD_BYTES = 4096,
    CACHE_LINE = 64,
    BLOCKS_PER_RUN = 32,
    COMMIT_STEP = 1 << 20,
    PAGE = 4096,
    // From this size on, a copy is bound by memory and not by the cache.
    LARGE_COPY = 8 << 20,
};

typedef struct FreeBlock {
    struct FreeBlock *next;
} FreeBlock;

struct Arena {
    _Alignas(GRAIN) size_t reserved;
    size_t limit, extent, in_use;
    FreeBlock *free_blocks[CLASS_COUNT];
};

static int class_of(size_t size) {
    size_t last = size ? size - 1 : 0;
    if (last < (1 << SMALL_BITS)) {
        return (int)(last / GRAIN);
    }
    int bits = 63 - __builtin_clzll(last);
    return SMALL_CLASSES + (bits - SMALL_BITS) * 4 + (int)((last >> (bits - 2)) & 3);
}

static size_t class_size(int size_class) {
    assert(size_class >= 0 && size_class < CLASS_COUNT);
    if (size_class < SMALL_CLASSES) {
        return (size_t)(size_class + 1) * GRAIN;
    }
    int step = size_class - SMALL_CLASSES;
    return (size_t)(5 + step % 4) << (SMALL_BITS - 2 + step / 4);
}

// How much of the reservation is committed once the arena has reached `extent`.
static size_t committed_size(size_t extent, size_t reserved) {
    size_t size = (extent / COMMIT_STEP + 1) * COMMIT_STEP;
    return size < reserved ? size : reserved;
}

Arena *arena_create(size_t limit) {
    // Freed blocks serve only their own class, so the extent can pass the bytes in use.
    size_t reserved = 2 * limit + sizeof(Arena) + GUARD_BYTES;
    if (reserved > pages_reserve_limit()) {
        reserved = pages_reserve_limit();
    }
    Arena *arena = pages_reserve(reserved);
    if (!arena || !pages_commit(arena, committed_size(sizeof(Arena), reserved))) {
        pages_release(arena, reserved);
        return NULL;
    }
    *arena = (Arena){.reserved = reserved, .limit = limit, .extent = sizeof(Arena)};
    return arena;
}

void arena_destroy(Arena *arena) {
    if (arena) {
        UNPOISON(arena, arena->extent + GUARD_BYTES);
        pages_release(arena, arena->reserved);
    }
}

// Small blocks are made a run at a time, so that those of one size lie together and straddle as few
// cache lines as they can.
static bool extend(Arena *arena, int size_class) {
    size_t size = class_size(size_class), count = size_class < SMALL_CLASSES ? BLOCKS_PER_RUN : 1;
    size_t start = (arena->extent + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    if (start + count * size + GUARD_BYTES > arena->reserved) {
        return false;
    }
    size_t needed = committed_size(start + count * size, arena->reserved);
    if (needed > committed_size(arena->extent, arena->reserved) && !pages_commit(arena, needed)) {
        return false;
    }
    char *run = (char *)arena + start;
    UNPOISON(run, count * size);
    for (size_t i = count; i-- > 0;) {
        FreeBlock *block = (FreeBlock *)(run + i * size);
        block->next = arena->free_blocks[size_class];
        arena->free_blocks[size_class] = block;
    }
    POISON(run, count * size + GUARD_BYTES);
    arena->extent = start + count * size;
    return true;
}

static void *take_block(Arena *arena, size_t size) {
    if (size > arena->limit) {
        return NULL;
    }
    int size_class = class_of(size);
    size_t rounded = class_size(size_class);
    if (arena->in_use + rounded > arena->limit ||
        (!arena->free_blocks[size_class] && !extend(arena, size_class))) {
        return NULL;
    }
    FreeBlock *block = arena->free_blocks[size_class];
    UNPOISON(block, sizeof *block);
    arena->free_blocks[size_class] = block->next;
    arena->in_use += rounded;
    UNPOISON(block, size);
    return block;
}

void *arena_alloc(Arena *arena, size_t size) {
    void *block = take_block(arena, size);
    return block ? memset(block, 0, size) : NULL;
}

#ifndef NDEBUG
static bool owns_block(const Arena *arena, const void *block, size_t size) {
    uintptr_t offset = (uintptr_t)block - (uintptr_t)arena;
    return offset >= sizeof(Arena) && offset % GRAIN == 0 && offset < arena->extent &&
           size <= arena->extent - offset;
}
#endif

void arena_free(Arena *arena, void *block, size_t size) {
    if (!block) {
        return;
    }
    assert(owns_block(arena, block, size));
    int size_class = class_of(size);
    assert(arena->in_use >= class_size(size_class));
    assert(block != arena->free_blocks[size_class] && "the block was freed twice");
    FreeBlock *freed = block;
    UNPOISON(freed, sizeof *freed);
    freed->next = arena->free_blocks[size_class];
    arena->free_blocks[size_class] = freed;
    arena->in_use -= class_size(size_class);
    POISON(block, class_size(size_class));
}

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size) {
    if (!block) {
        return take_block(arena, new_size);
    }
    assert(owns_block(arena, block, old_size));
    if (new_size <= arena->limit && class_of(old_size) == class_of(new_size)) {
        POISON(block, old_size);
        UNPOISON(block, new_size);
        return block;
    }
    void *moved = take_block(arena, new_size);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        arena_free(arena, block, old_size);
    }
    return moved;
}

bool arena_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size) {
    assert(*capacity >= 0 && wanted >= 0 && item_size > 0);
    if (wanted <= *capacity) {
        return true;
    }
    if (wanted > INT_MAX / 2) {
        return false;
    }
    int grown = *capacity > 0 ? *capacity : 8;
    while (grown < wanted) {
        grown *= 2;
    }
    char *block;
    memcpy(&block, items, sizeof block);
    size_t old_size = (size_t)*capacity * item_size;
    size_t new_size = (size_t)grown * item_size;
    block = arena_resize(arena, block, old_size, new_size);
    if (!block) {
        return false;
    }
    memset(block + old_size, 0, new_size - old_size);
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}

size_t arena_limit(const Arena *arena) {
    return arena->limit < arena->reserved ? arena->limit : arena->reserved;
}

size_t arena_bytes_in_use(const Arena *arena) {
    return arena->in_use;
}

size_t arena_extent(const Arena *arena) {
    return arena->extent;
}

static void poison_free_blocks(const Arena *arena) {
#ifdef CORBEL_SANITIZE
    for (int size_class = 0; size_class < CLASS_COUNT; size_class++) {
        for (FreeBlock *block = arena->free_blocks[size_class], *next; block; block = next) {
            next = block->next;
            POISON(block, class_size(size_class));
        }
    }
#endif
    POISON((const char *)arena + arena->extent, GUARD_BYTES);
}

static bool make_room(const Arena *arena, ArenaSnapshot *snapshot) {
    if (snapshot->capacity >= arena->extent + CACHE_LINE) {
        return true;
    }
    size_t capacity = 2 * arena->extent; // what is never written to costs no memory
    void *bytes = pages_grow(snapshot->bytes, snapshot->capacity, capacity);
    if (!bytes) {
        return false;
    }
    snapshot->bytes = bytes;
    snapshot->capacity = capacity;
    return true;
}

void arena_prepare_save(const Arena *arena, ArenaSnapshot *snapshot, int steps) {
    assert(steps > 0);
    if (snapshot->resident < arena->extent && make_room(arena, snapshot)) {
        size_t share = (arena->extent - snapshot->resident) / (size_t)steps;
        memset(snapshot->bytes + snapshot->resident, 0, share);
        snapshot->resident += share;
    }
}

// A large snapshot is written past the cache, which saves reading each line before overwriting it.
// The processor does not read ahead across pages, so it is asked to look those up early.
static void copy_out(unsigned char *to, const unsigned char *from, size_t size) {
    size_t done = 0;
#ifdef __SSE2__
    enum { AHEAD = 3 * PAGE };
    for (; size >= LARGE_COPY && done + AHEAD <= size; done += PAGE) {
        __builtin_prefetch(to + done + AHEAD - CACHE_LINE, 0, 0);
        __builtin_prefetch(from + done + AHEAD - PAGE);
#pragma GCC unroll 4
        for (size_t i = 0; i < PAGE / sizeof(__m128i); i++) {
            _mm_stream_si128((__m128i *)(to + done) + i, ((const __m128i *)(from + done))[i]);
        }
    }
    _mm_sfence();
#endif
    memcpy(to + done, from + done, size - done);
}

bool arena_save(const Arena *arena, ArenaSnapshot *snapshot) {
    if (!make_room(arena, snapshot)) {
        return false;
    }
    UNPOISON(arena, arena->extent);
    copy_out(snapshot->bytes, (const unsigned char *)arena, arena->extent);
    snapshot->size = arena->extent;
    snapshot->resident = snapshot->resident > arena->extent ? snapshot->resident : arena->extent;
    poison_free_blocks(arena);
    return true;
}

void arena_restore(Arena *arena, const ArenaSnapshot *snapshot) {
    assert(snapshot->size >= sizeof(Arena) && snapshot->size <= arena->reserved);
    size_t touched = arena->extent > snapshot->size ? arena->extent : snapshot->size;
    UNPOISON(arena, touched + GUARD_BYTES);
    memcpy(arena, snapshot->bytes, snapshot->size);
    assert(arena->extent == snapshot->size && arena->in_use <= arena->limit);
    poison_free_blocks(arena);
}

void arena_snapshot_free(ArenaSnapshot *snapshot) {
    pages_release(snapshot->bytes, snapshot->capacity);
    *snapshot = (ArenaSnapshot){0};
}

bool arena_match_free_blocks(const Arena *arena, ArenaSnapshot *snapshot,
                             const ArenaSnapshot *model, FreeBlockCursor *cursor, int block_limit) {
    const Arena *saved = (const Arena *)snapshot->bytes;
    while (cursor->size_class < CLASS_COUNT && block_limit > 0) {
        // The links are addresses in the arena itself, so they are followed as offsets.
        const FreeBlock *next = cursor->offset
                                    ? ((const FreeBlock *)(snapshot->bytes + cursor->offset))->next
                                    : saved->free_blocks[cursor->size_class];
        if (!next) {
            *cursor = (FreeBlockCursor){.size_class = cursor->size_class + 1};
            continue;
        }
        cursor->offset = (uintptr_t)next - (uintptr_t)arena;
        size_t start = cursor->offset + sizeof(FreeBlock);
        size_t end = cursor->offset + class_size(cursor->size_class);
        assert(end <= snapshot->size);
        if (end <= model->size) {
            memcpy(snapshot->bytes + start, model->bytes + start, end - start);
        } else {
            memset(snapshot->bytes + start, 0, end - start);
        }
        block_limit--;
    }
    return cursor->size_class == CLASS_COUNT;
}

unsigned char *arena_expose(Arena *arena, size_t size) {
    assert(size + GUARD_BYTES <= arena->reserved);
    UNPOISON(arena, (arena->extent > size ? arena->extent : size) + GUARD_BYTES);
    return (unsigned char *)arena;
}

void arena_conceal(Arena *arena) {
    assert(arena->extent <= arena->reserved && arena->in_use <= arena->limit);
    poison_free_blocks(arena);
}
