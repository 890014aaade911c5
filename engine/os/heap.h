// Asks the C library what a block really costs, for code that must keep to a budget of memory.
#pragma once

#include <stddef.h>

// The bytes that a block from malloc, calloc or realloc takes, with the allocator's own header. It
// is 0 for NULL.
size_t heap_bytes(const void *block);
