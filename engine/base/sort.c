#include "base/sort.h"

static bool compares_lower(const void *first, const void *second, const void *context) {
    SortCompare *const *compare = context;
    return (*compare)(first, second) < 0;
}

void sort_with_room(void *items, int count, size_t item_size, SortCompare *compare) {
    sort_with_context(items, count, item_size, compares_lower, &compare);
}
