// A stable sort for use during play, where qsort would go to the heap for its working space.
#pragma once

#include <stddef.h>

typedef int SortCompare(const void *first, const void *second);

// `items` has room for twice `count`; the second half is the working space.
void sort_with_room(void *items, int count, size_t item_size, SortCompare *compare);
