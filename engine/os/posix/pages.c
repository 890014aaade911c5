#include "os/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static void *map(size_t size, int flags) {
    void *block =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

// Under `ulimit -v`, two thirds are left for snapshots and for the rest of the program.
size_t pages_reserve_limit(void) {
    struct rlimit address_space;
    return getrlimit(RLIMIT_AS, &address_space) == 0 ? address_space.rlim_cur / 3 : SIZE_MAX;
}

void *pages_reserve(size_t size) {
    return map(size, MAP_NORESERVE);
}

bool pages_commit(void *block, size_t size) {
    (void)block, (void)size;
    return true;
}

void *pages_grow(void *block, size_t size, size_t new_size) {
    if (!block) {
        return map(new_size, 0);
    }
    void *grown = mremap(block, size, new_size, MREMAP_MAYMOVE);
    return grown == MAP_FAILED ? NULL : grown;
}

void pages_release(void *block, size_t size) {
    if (block) {
        munmap(block, size);
    }
}

void pages_discard(void *part, size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t skipped = (page - (uintptr_t)part % page) % page;
    if (size >= skipped + page) {
        madvise((char *)part + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    }
}
