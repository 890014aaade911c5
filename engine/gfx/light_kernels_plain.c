// The lighting kernels in portable C. They define the pixels that the SIMD ones must give.
#include "gfx/light_kernels.h"

#include <stdlib.h>

static inline uint32_t at_most(uint32_t value, uint32_t limit) {
    return value < limit ? value : limit;
}

// How far inside the cone a place is, from 0 to LIGHT_FULL.
static inline uint32_t cone_share(Cone cone, int x, int y) {
    int along = (x * cone.axis_x + y * cone.axis_y) / CONE_ONE;
    int aside = abs(y * cone.axis_x - x * cone.axis_y) / CONE_ONE;
    if (cone.cosine < 0 && along * cone.cosine + aside * cone.sine < 0) {
        return LIGHT_FULL; // more than a right angle from the edge of a wide cone
    }
    int inside = along * cone.sine - aside * cone.cosine;
    int distance = max_int(abs(along), aside) + min_int(abs(along), aside) * 3 / 8;
    int fading = distance * cone.softness;
    return inside <= 0        ? 0
           : inside >= fading ? LIGHT_FULL
                              : (uint32_t)(inside / (fading / LIGHT_FULL + 1));
}

// Whether the group that starts at a place lies wholly beyond one side of a cone that is at most a
// half circle. The margin is more than cone_share's rounding, so this only saves time.
static inline bool cone_misses_group(Cone cone, int x, int y) {
    enum { MARGIN = 4 * CONE_ONE };
    bool left = true, right = true;
    for (int end = 0; end < 2; end++, x += (LIGHT_GROUP - 1) * LIGHT_CELL_PARTS) {
        int along = (x * cone.axis_x + y * cone.axis_y) / CONE_ONE * cone.sine;
        int aside = (y * cone.axis_x - x * cone.axis_y) / CONE_ONE * cone.cosine;
        left &= along + aside < -MARGIN;
        right &= along - aside < -MARGIN;
    }
    return cone.cosine >= 0 && (left || right);
}

// Adds the two channels that are in the low bytes of each half, stopping at 255.
static inline uint32_t add_pairs(uint32_t a, uint32_t b) {
    uint32_t sum = (a & 0xFF00FF) + (b & 0xFF00FF), carries = sum & 0x1000100;
    return (sum | (carries - (carries >> 8))) & 0xFF00FF;
}

static inline void shine_group(const LightColumn *column, int first, int y, uint32_t height) {
    uint32_t strong = column->strong[y] >> first & 255, weak = column->weak[y] >> first & 255;
    uint32_t levels[LIGHT_GROUP], colors[LIGHT_GROUP], rest = 65535U - column->down[y];
    for (int i = 0; i < LIGHT_GROUP; i++) {
        uint16_t near = (uint16_t)(rest - at_most(column->across[first + i] & 65535, rest));
        levels[i] = at_most(((uint32_t)near * near >> 16) * column->gain >> 16, LIGHT_FULL);
        colors[i] = column->shades[3];
    }
    for (int i = 0; i < LIGHT_GROUP && (strong & weak) != 255; i++) {
        colors[i] = column->shades[(strong >> i & 1) * 2 + (weak >> i & 1)];
    }
    for (int i = 0; i < LIGHT_GROUP && column->cone.softness; i++) {
        int x = column->x + (first + i) * LIGHT_CELL_PARTS;
        levels[i] = levels[i] * cone_share(column->cone, x, column->y + y * LIGHT_CELL_PARTS) >> 8;
    }
    for (int i = 0; i < LIGHT_GROUP && column->bands; i++) {
        levels[i] =
            at_most(((levels[i] * column->bands + BAND_ROUNDING) >> 8) * height, LIGHT_FULL);
    }
    Pixel *to = column->to + (ptrdiff_t)y * column->stride + first;
    for (int i = 0; i < LIGHT_GROUP; i++) {
        to[i] = add_pairs(to[i], (colors[i] & 0xFF00FF) * levels[i] >> 8) |
                add_pairs(to[i] >> 8, (colors[i] >> 8 & 255) * levels[i] >> 8) << 8;
    }
}

static inline bool reaches_group(const LightColumn *column, int first, int y) {
    if (column->nearest[first / LIGHT_GROUP] + column->down[y] >= 65535) {
        return false;
    }
    return !column->cone.softness ||
           !cone_misses_group(column->cone, column->x + first * LIGHT_CELL_PARTS,
                              column->y + y * LIGHT_CELL_PARTS);
}

static void shine(const LightColumn *given) {
    LightColumn column = *given; // a copy, which the stores cannot change
    uint32_t height = column.bands ? band_height(column.bands) : 0;
    for (int y = 0; y < column.h; y++) {
        uint64_t any = column.strong[y] | column.weak[y];
        for (int first = 0; any; first += LIGHT_GROUP, any >>= LIGHT_GROUP) {
            if (any & 255 && reaches_group(&column, first, y)) {
                shine_group(&column, first, y, height);
            }
        }
    }
}

static void multiply(Pixel *restrict to, const Pixel *restrict by, int count) {
    uint8_t *bytes = (uint8_t *)to;
    for (int i = 0; i < count * 4; i++) {
        uint16_t product = (uint16_t)(bytes[i] * ((const uint8_t *)by)[i] + 128);
        bytes[i] = (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
    }
}

static void add(Pixel *restrict to, const Pixel *restrict from, int count) {
    for (int x = 0; x < count; x++) {
        Pixel sum = to[x] & COLOR_BLACK;
        for (int shift = 0; shift < 24; shift += 8) {
            sum |= at_most((to[x] >> shift & 255) + (from[x] >> shift & 255), to[x] >> 24) << shift;
        }
        to[x] = sum;
    }
}

const LightKernels light_kernels_plain = {shine, multiply, add};
