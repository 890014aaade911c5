// Finds the stretches of a row that hold something, so that a loop can pass over the rest:
//
//     for (Span span = {0}; span_next(&span, row, count);) { ... }
//
// It looks at blocks of pixels, so a span may hold transparent ones too. Private to gfx/.
#pragma once

#include "gfx/command.h"

enum { SPAN_BLOCK = 16 };

typedef struct Span {
    int x, w;
} Span;

// Whether the block at x is transparent. A short one at the row's end never counts as that.
ALWAYS_INLINE bool span_block_is_clear(const Pixel *row, int x, int count) {
    if (row[x] != 0 || count - x < SPAN_BLOCK) {
        return false;
    }
    uint64_t any = 0;
    for (int i = 0; i < SPAN_BLOCK; i += 2) {
        uint64_t pair;
        memcpy(&pair, row + x + i, sizeof pair);
        any |= pair;
    }
    return any == 0;
}

ALWAYS_INLINE bool span_next(Span *span, const Pixel *row, int count) {
    int x = span->x + span->w;
    while (x < count && span_block_is_clear(row, x, count)) {
        x += SPAN_BLOCK;
    }
    int end = x;
    while (end < count && !span_block_is_clear(row, end, count)) {
        end += SPAN_BLOCK;
    }
    *span = (Span){x, min_int(end, count) - x};
    return span->w > 0;
}

ALWAYS_INLINE bool pixels_are_opaque(const Pixel *pixels, int count) {
    uint64_t shared = count % 2 ? pixels[count - 1] | ~0ULL << 32 : ~0ULL;
    for (int x = 0; x + 1 < count; x += 2) {
        uint64_t pair;
        memcpy(&pair, pixels + x, sizeof pair);
        shared &= pair;
    }
    return (Pixel)(shared & shared >> 32) >= COLOR_BLACK;
}

// The channels of an opaque pixel all stop at 255, so they can be added as bytes.
ALWAYS_INLINE void add_to_opaque(Pixel *restrict to, const Pixel *restrict from, int count) {
    uint8_t *bytes = (uint8_t *)to;
    for (int i = 0; i < count * 4; i++) {
        bytes[i] = channel_add(bytes[i], ((const uint8_t *)from)[i]);
    }
}
