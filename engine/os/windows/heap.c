#include "os/heap.h"

#include <malloc.h>

size_t heap_bytes(const void *block) {
    return block ? _msize((void *)block) + 2 * sizeof(size_t) : 0;
}
