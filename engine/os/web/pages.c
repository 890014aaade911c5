// WebAssembly has one flat memory, which can grow but never shrinks, and no way to reserve
// addresses. Blocks come straight from its end, where they are zero already: clearing them would
// make the browser supply every page. They are not used again, since a page plays only one run.
#include "os/pages.h"

#include <stdint.h>
#include <string.h>
#include <unistd.h>

// With the heap, this keeps a tab of an ordinary game under 160 MiB.
enum { ALIGNMENT = 64, RESERVE_LIMIT = 96 << 20 };

size_t pages_reserve_limit(void) {
    return RESERVE_LIMIT;
}

void *pages_reserve(size_t size) {
    char *block = sbrk((intptr_t)(size + ALIGNMENT));
    return (intptr_t)block == -1 ? NULL : block + (-(uintptr_t)block % ALIGNMENT);
}

bool pages_commit(void *block, size_t size) {
    (void)block, (void)size;
    return true;
}

void *pages_grow(void *block, size_t size, size_t new_size) {
    void *grown = pages_reserve(new_size);
    return grown && block ? memcpy(grown, block, size) : grown;
}

void pages_release(void *block, size_t size) {
    (void)block, (void)size;
}

// WebAssembly's memory never shrinks.
void pages_discard(void *part, size_t size) {
    (void)part, (void)size;
}
