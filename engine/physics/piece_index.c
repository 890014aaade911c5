#include "physics/terrain_data.h"

#include <stdlib.h>

enum { SMALLEST_BUCKET_BITS = 6 };

static int64_t bucket_total(const PieceIndex *index) {
    Box range = piece_index_range(index, index->bounds);
    return (int64_t)range.w * range.h;
}

static int64_t entry_total(const PieceIndex *index, const PieceList *pieces) {
    int64_t total = 0;
    for (int i = 0; i < pieces->count; i++) {
        Box range = piece_index_range(index, pieces->items[i].bounds);
        total += (int64_t)range.w * range.h;
    }
    return total;
}

// Counts each bucket's entries into `starts`, or with `fill`, counts back down while storing them.
static void distribute(PieceIndex *index, const PieceList *pieces, bool fill) {
    for (int i = 0; i < pieces->count; i++) {
        Box range = piece_index_range(index, pieces->items[i].bounds);
        for (int y = range.y; y < range.y + range.h; y++) {
            for (int x = range.x; x < range.x + range.w; x++) {
                int *start = &index->starts[y * index->columns + x];
                if (fill) {
                    index->entries[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool piece_index_build(PieceIndex *index, const PieceList *pieces) {
    *index = (PieceIndex){.bits = SMALLEST_BUCKET_BITS};
    if (pieces->count == 0) {
        return true;
    }
    for (int i = 0; i < pieces->count; i++) {
        index->bounds = box_union(index->bounds, pieces->items[i].bounds);
    }
    // Buckets grow until the index is in proportion to the pieces, however large or far apart.
    int64_t budget = 4096 + 16 * (int64_t)pieces->count;
    while (bucket_total(index) > budget || entry_total(index, pieces) > budget) {
        index->bits++;
    }
    int64_t buckets = bucket_total(index);
    index->columns = piece_index_range(index, index->bounds).w;
    index->starts = calloc((size_t)buckets + 1, sizeof(int));
    index->entries = calloc((size_t)entry_total(index, pieces) + 1, sizeof(int));
    if (!index->starts || !index->entries) {
        return false;
    }
    distribute(index, pieces, false);
    for (int64_t i = 1; i <= buckets; i++) {
        index->starts[i] += index->starts[i - 1];
    }
    distribute(index, pieces, true);
    return true;
}
