// Growable byte buffers and arrays on the heap. They are for data outside the simulation, such as a
// file being read or a message being built. Simulation state belongs in the arena.
#pragma once

#include "base/error.h"

#include <stddef.h>

// Starts zeroed. Once it holds anything, `data` ends with a NUL that `size` does not count.
// Running out of memory sets `failed` and drops later writes, so a caller checks once, at the end.
typedef struct Buffer {
    char *data;
    size_t size, capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
// Empties the buffer, clears `failed`, and keeps the memory for reuse.
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

// Makes room for `wanted` items; new items are zeroed. `items` is the address of the array's
// pointer, which the caller frees. Returns false when memory runs out.
bool array_reserve(void *items, int *capacity, int wanted, size_t item_size);
