#include "counter.h"

#include <stdlib.h>
#include <sys/types.h>

// NOLINTBEGIN: an allocator has no context to count in, and the names are the C library's.
static long count;

void *__real_mmap(void *address, size_t size, int access, int flags, int file, off_t offset);
void *__wrap_mmap(void *address, size_t size, int access, int flags, int file, off_t offset);
void *__real_mremap(void *address, size_t old_size, size_t size, int flags, ...);
void *__wrap_mremap(void *address, size_t old_size, size_t size, int flags, ...);

void *__wrap_mmap(void *address, size_t size, int access, int flags, int file, off_t offset) {
    count++;
    return __real_mmap(address, size, access, flags, file, offset);
}

void *__wrap_mremap(void *address, size_t old_size, size_t size, int flags, ...) {
    count++;
    return __real_mremap(address, old_size, size, flags);
}

#ifdef CORBEL_SANITIZE

void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    (void)block, (void)size;
    count++;
}

#else

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size) {
    count++;
    return __libc_malloc(size);
}

void *calloc(size_t items, size_t size) {
    count++;
    return __libc_calloc(items, size);
}

void *realloc(void *block, size_t size) {
    count++;
    return __libc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    count++;
    return __libc_memalign(alignment, size);
}

#endif
// NOLINTEND

long allocations_so_far(void) {
    return count;
}
