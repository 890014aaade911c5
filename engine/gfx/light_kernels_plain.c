// The lighting kernels in portable C. They define the pixels that the SIMD ones must give.
#include "gfx/light_kernels.h"
#include "gfx/spans.h"
#include "gfx/vectorised.h"

#include <stdlib.h>

static inline uint32_t at_most(uint32_t value, uint32_t limit) {
    return value < limit ? value : limit;
}

// How far inside the cone a place is, from 0 to LIGHT_FULL. It has no branch and no division of
// integers, so that it vectorises. A quotient of doubles this small rounds down exactly.
ALWAYS_INLINE uint32_t cone_share(Cone cone, int x, int y) {
    int along = (x * cone.axis_x + y * cone.axis_y) / CONE_ONE;
    int aside = abs(y * cone.axis_x - x * cone.axis_y) / CONE_ONE;
    int inside = along * cone.sine - aside * cone.cosine;
    int distance = max_int(abs(along), aside) + min_int(abs(along), aside) * 3 / 8;
    int fading = distance * cone.softness, step = fading / LIGHT_FULL + 1;
    int share = (int)((double)max_int(inside, 0) / step);
    // More than a right angle from the edge of a wide cone.
    int deep = (cone.cosine < 0) & (along * cone.cosine + aside * cone.sine < 0);
    int full = deep | ((inside > 0) & (inside >= fading));
    return (uint32_t)min_int(share + full * LIGHT_FULL, LIGHT_FULL);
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

// Adds the light to `count` cells of a row. As in `across`, each cell is two 16-bit halves with the
// same level, which lets the compiler use narrow lanes.
ALWAYS_INLINE void shine_cells(const LightColumn *column, int first, int count, int y) {
    union {
        uint32_t cells[LIGHT_COLUMN_WIDTH];
        uint16_t halves[2 * LIGHT_COLUMN_WIDTH];
        uint8_t bytes[4 * LIGHT_COLUMN_WIDTH];
    } levels, light;
    uint16_t rest = (uint16_t)(65535U - column->down[y]), gain = (uint16_t)column->gain;
    for (int i = 0; i < 2 * count; i++) {
        uint16_t across;
        memcpy(&across, (const char *)(column->across + first) + i * sizeof across, sizeof across);
        uint16_t near = rest > across ? (uint16_t)(rest - across) : 0;
        uint16_t squared = (uint16_t)((uint32_t)near * near >> 16);
        int16_t level = (int16_t)((uint32_t)squared * gain >> 16);
        levels.halves[i] = (uint16_t)(level < LIGHT_FULL ? level : LIGHT_FULL);
    }
    if (column->cone.softness) {
        int left = column->x + first * LIGHT_CELL_PARTS, top = column->y + y * LIGHT_CELL_PARTS;
        for (int i = 0; i < count; i++) {
            uint32_t share = cone_share(column->cone, left + i * LIGHT_CELL_PARTS, top);
            levels.cells[i] = ((levels.cells[i] & 65535) * share >> 8) * 0x10001;
        }
    }
    if (column->bands) {
        uint16_t bands = (uint16_t)column->bands, height = (uint16_t)band_height(column->bands);
        for (int i = 0; i < 2 * count; i++) {
            uint16_t band = (uint16_t)(levels.halves[i] * bands + BAND_ROUNDING) >> 8;
            int16_t level = (int16_t)(band * height);
            levels.halves[i] = (uint16_t)(level < LIGHT_FULL ? level : LIGHT_FULL);
        }
    }
    for (int x = 0; x < count; x += LIGHT_GROUP) {
        uint32_t strong = column->strong[y] >> (first + x) & 255;
        uint32_t weak = column->weak[y] >> (first + x) & 255;
        for (int i = 0; i < LIGHT_GROUP; i++) {
            light.cells[x + i] = column->shades[3] & 0xFFFFFF;
        }
        for (int i = 0; i < LIGHT_GROUP && (strong & weak) != 255; i++) {
            light.cells[x + i] = column->shades[(strong >> i & 1) * 2 + (weak >> i & 1)] & 0xFFFFFF;
        }
    }
    for (int i = 0; i < 2 * count; i++) {
        uint16_t low = (uint16_t)((light.halves[i] & 255) * levels.halves[i]);
        uint16_t high = (uint16_t)((light.halves[i] >> 8) * levels.halves[i]);
        light.halves[i] = (uint16_t)(low >> 8 | (high & 0xFF00));
    }
    uint8_t *to = (uint8_t *)(column->to + (ptrdiff_t)y * column->stride + first);
    for (int i = 0; i < 4 * count; i++) {
        to[i] = channel_add(to[i], light.bytes[i]);
    }
}

static inline bool reaches_group(const LightColumn *column, int first, int y) {
    if (((column->strong[y] | column->weak[y]) >> first & 255) == 0 ||
        column->nearest[first / LIGHT_GROUP] + column->down[y] >= 65535) {
        return false;
    }
    return !column->cone.softness ||
           !cone_misses_group(column->cone, column->x + first * LIGHT_CELL_PARTS,
                              column->y + y * LIGHT_CELL_PARTS);
}

ALWAYS_INLINE void shine_rows(const LightColumn *given) {
    LightColumn column = *given; // a copy, which the stores cannot change
    for (int y = 0; y < column.h; y++) {
        int first = 0, end = column.strong[y] | column.weak[y] ? LIGHT_COLUMN_WIDTH : 0;
        while (first < end && !reaches_group(&column, first, y)) {
            first += LIGHT_GROUP;
        }
        while (first < end && !reaches_group(&column, end - LIGHT_GROUP, y)) {
            end -= LIGHT_GROUP;
        }
        if (first < end) {
            shine_cells(&column, first, (end - first) & -LIGHT_GROUP, y);
        }
    }
}
VECTORISED(shine_rows, (const LightColumn *given), (given))

void light_shine_any(const LightColumn *column, Simd simd) {
    shine_rows_at(simd, column);
}

static void shine(const LightColumn *column) {
    light_shine_any(column, SIMD_NONE);
}

static void multiply(Pixel *restrict to, const Pixel *restrict by, int count) {
    uint8_t *bytes = (uint8_t *)to;
    for (int i = 0; i < count * 4; i++) {
        uint16_t product = (uint16_t)(bytes[i] * ((const uint8_t *)by)[i] + 128);
        bytes[i] = (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
    }
}

static void add(Pixel *restrict to, const Pixel *restrict from, int count) {
    if (pixels_are_opaque(to, count)) {
        add_to_opaque(to, from, count);
        return;
    }
    for (int x = 0; x < count; x++) {
        Pixel sum = to[x] & COLOR_BLACK;
        for (int shift = 0; shift < 24; shift += 8) {
            sum |= at_most((to[x] >> shift & 255) + (from[x] >> shift & 255), to[x] >> 24) << shift;
        }
        to[x] = sum;
    }
}

const LightKernels light_kernels_plain = {shine, multiply, add};
