#include "base/sort.h"

#include <string.h>

static void merge_sort(char *items, char *spare, size_t count, size_t size, SortCompare *compare) {
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    merge_sort(items, spare, half, size, compare);
    merge_sort(right, spare, count - half, size, compare);
    char *left = memcpy(spare, items, half * size), *left_end = spare + half * size;
    for (char *out = items; left < left_end; out += size) {
        char **next = right < end && compare(right, left) < 0 ? &right : &left;
        memcpy(out, *next, size);
        *next += size;
    }
}

void sort_with_room(void *items, int count, size_t item_size, SortCompare *compare) {
    if (count > 1) {
        merge_sort(items, (char *)items + (size_t)count * item_size, (size_t)count, item_size,
                   compare);
    }
}
