#include "os/pages.h"

#include "os/windows/win32.h"

#include <string.h>

size_t pages_reserve_limit(void) {
    return SIZE_MAX;
}

void *pages_reserve(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE, PAGE_READWRITE);
}

bool pages_commit(void *block, size_t size) {
    return VirtualAlloc(block, size, MEM_COMMIT, PAGE_READWRITE) != NULL;
}

void *pages_grow(void *block, size_t size, size_t new_size) {
    void *grown = VirtualAlloc(NULL, new_size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (grown && block) {
        memcpy(grown, block, size < new_size ? size : new_size);
        pages_release(block, size);
    }
    return grown;
}

void pages_release(void *block, size_t size) {
    (void)size;
    if (block) {
        VirtualFree(block, 0, MEM_RELEASE);
    }
}

void pages_discard(void *part, size_t size) {
    VirtualAlloc(part, size, MEM_RESET, PAGE_READWRITE);
}
