// A stable merge sort for use during play. qsort is not stable, orders ties differently on each
// system, and may allocate. Here the caller provides the working space: `items` must have room for
// twice `count` items, and the second half is overwritten. Input that is already in order costs one
// comparison an item.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

// As for qsort: negative if `first` comes before `second`, 0 for a tie, otherwise positive.
typedef int SortCompare(const void *first, const void *second);

void sort_with_room(void *items, int count, size_t item_size, SortCompare *compare);

// Whether `first` comes strictly before `second`.
typedef bool SortIsBefore(const void *first, const void *second, const void *context);

// The same sort, for a comparison that needs a context. It is inline so that the compiler can
// build the comparison and the item size into a caller's copy, which the draw list depends on.
static inline void sort_with_context(void *items, int count, size_t item_size,
                                     SortIsBefore *is_before, const void *context) {
    size_t size = (size_t)count * item_size;
    char *bytes = items;
    for (size_t width = item_size; width < size; width *= 2) {
        for (size_t middle = width; middle < size; middle += 2 * width) {
            char *right = bytes + middle;
            if (!is_before(right, right - item_size, context)) {
                continue; // the two halves are already in order
            }
            char *right_end = bytes + (size - middle < width ? size : middle + width);
            char *out = right - width;
            char *left = memcpy(bytes + size, out, width), *left_end = left + width;
            for (; left < left_end && right < right_end; out += item_size) {
                if (is_before(right, left, context)) {
                    memcpy(out, right, item_size);
                    right += item_size;
                } else {
                    memcpy(out, left, item_size);
                    left += item_size;
                }
            }
            // Whatever remains of the right half is already in its place.
            memcpy(out, left, (size_t)(left_end - left));
        }
    }
}
