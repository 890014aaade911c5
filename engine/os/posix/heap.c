#include "os/heap.h"

#include <malloc.h>

size_t heap_bytes(const void *block) {
    return block ? malloc_usable_size((void *)block) + sizeof(size_t) : 0;
}
