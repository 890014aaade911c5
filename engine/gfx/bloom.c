#include "gfx/bloom.h"

#include "base/buffer.h"
#include "gfx/spans.h"
#include "gfx/vectorised.h"

#include <stdlib.h>

// A cell is four numbers, in the order of a Pixel's bits: blue, green, red and a spare.
enum { CELL_SIDE = 4, LANES = 4, REACH_LIMIT = BLOOM_RADIUS_LIMIT / CELL_SIDE };

// The cells cover the image with one to spare on each side, for mixing between their centres.
typedef struct Cells {
    int x, y; // the first cell's corner, in the image
    int side; // in the image's pixels
    int columns, rows;
} Cells;

static int first_edge(int offset, int side) {
    return offset - floor_div(offset, side) * side - 2 * side;
}

// Whether any colour channel is above the threshold.
ALWAYS_INLINE bool any_bright(const Pixel *pixels, int count, int threshold) {
    uint32_t room = (uint32_t)(255 - threshold) * 0x10001, carries = 0;
    for (int x = 0; x < count; x++) {
        carries |= ((pixels[x] & 0xFF00FF) + room) | ((pixels[x] >> 8 & 255) + room);
    }
    return carries & 0x1000100;
}

// A pixel counts for nothing at the threshold, and for all of itself at full brightness.
ALWAYS_INLINE void add_bright_pixels(uint32_t *restrict red_blue, uint32_t *restrict green,
                                     const Pixel *row, int count, int threshold, uint32_t slope) {
    for (int x = 0; x < count; x++) {
        Pixel pixel = row[x];
        int brightest =
            max_int((int)(pixel >> 16 & 255), max_int((int)(pixel >> 8 & 255), (int)(pixel & 255)));
        uint32_t weight = (uint32_t)max_int(brightest - threshold, 0) * slope >> 8;
        red_blue[x] += (pixel & 0xFF00FF) * weight >> 8 & 0xFF00FF;
        green[x] += (pixel >> 8 & 255) * weight >> 8;
    }
}

// Most of a picture is too dark to bloom, and finding that out is cheaper than weighing it.
ALWAYS_INLINE void add_bright(uint32_t *restrict red_blue, uint32_t *restrict green,
                              const Pixel *row, int count, int threshold) {
    enum { RUN = 32 };
    uint32_t slope = 65536U / (uint32_t)(255 - threshold);
    int x = 0;
    for (; x + RUN <= count; x += RUN) {
        if (any_bright(row + x, RUN, threshold)) {
            add_bright_pixels(red_blue + x, green + x, row + x, RUN, threshold, slope);
        }
    }
    add_bright_pixels(red_blue + x, green + x, row + x, count - x, threshold, slope);
}
VECTORISED(add_bright,
           (uint32_t *restrict red_blue, uint32_t *restrict green, const Pixel *row, int count,
            int threshold),
           (red_blue, green, row, count, threshold))

ALWAYS_INLINE void sum_columns(uint16_t *restrict cell, const uint32_t *red_blue,
                               const uint32_t *green, int columns, int step) {
    for (int column = 0; column < columns; column++, cell += LANES) {
        uint32_t pair = 0, single = 0;
        for (int i = 0; i < CELL_SIDE; i++) {
            pair += red_blue[(ptrdiff_t)(column * CELL_SIDE + i) * step];
            single += green[(ptrdiff_t)(column * CELL_SIDE + i) * step];
        }
        cell[0] = (uint16_t)(pair << 4);
        cell[1] = (uint16_t)(single << 4);
        cell[2] = (uint16_t)(pair >> 16 << 4);
        cell[3] = 0;
    }
}

// The usual step is given as a constant, which lets the compiler vectorise the loop.
ALWAYS_INLINE void sum_cells(uint16_t *restrict cell, const uint32_t *red_blue,
                             const uint32_t *green, int columns, int step) {
    if (step == 1) {
        sum_columns(cell, red_blue, green, columns, 1);
    } else {
        sum_columns(cell, red_blue, green, columns, step);
    }
}
VECTORISED(sum_cells,
           (uint16_t *restrict cell, const uint32_t *red_blue, const uint32_t *green, int columns,
            int step),
           (cell, red_blue, green, columns, step))

// Leaves each cell's mean, times 256. Beyond its sides the image repeats its edge.
static void gather(const Image *image, Cells cells, int threshold, BloomBuffers *buffers,
                   Simd simd) {
    int step = cells.side / CELL_SIDE, width = cells.columns * cells.side;
    uint32_t *red_blue = buffers->rows, *green = red_blue + width;
    uint16_t *cell = buffers->cells;
    for (int row = 0; row < cells.rows; row++) {
        memset(red_blue, 0, 2 * (size_t)width * sizeof *red_blue);
        for (int i = 0; i < CELL_SIDE; i++) {
            int y = clamp_int(cells.y + row * cells.side + i * step, 0, image->h - 1);
            add_bright_at(simd, red_blue - cells.x, green - cells.x, image_row(image, y), image->w,
                          threshold);
        }
        for (int x = 0; x < width; x = x + 1 == -cells.x ? image->w - cells.x : x + 1) {
            int edge = x < -cells.x ? -cells.x : image->w - cells.x - 1;
            red_blue[x] = red_blue[edge];
            green[x] = green[edge];
        }
        sum_cells_at(simd, cell + (ptrdiff_t)row * cells.columns * LANES, red_blue, green,
                     cells.columns, step);
    }
}

ALWAYS_INLINE void add_weighted(uint16_t *restrict to, const uint16_t *restrict from, int count,
                                uint16_t weight) {
    for (int i = 0; i < count; i++) {
        to[i] = (uint16_t)(to[i] + ((uint32_t)from[i] * weight >> 16));
    }
}
VECTORISED(add_weighted,
           (uint16_t *restrict to, const uint16_t *restrict from, int count, uint16_t weight),
           (to, from, count, weight))

// Fills in a bell's weights from its middle outward, and returns how many cells it reaches.
static int bell(double radius, uint16_t *weights) {
    int reach = clamp_int((int)ceil(radius / CELL_SIDE), 1, REACH_LIMIT);
    double heights[REACH_LIMIT + 1], sum = 0;
    for (int i = 0; i <= reach; i++) {
        double near = fmax(0, 1 - i / (radius / CELL_SIDE + 1));
        heights[i] = near * near;
        sum += i == 0 ? heights[i] : 2 * heights[i];
    }
    for (int i = 0; i <= reach; i++) {
        weights[i] = (uint16_t)(heights[i] / sum * 65535);
    }
    return reach;
}

static void blur(Cells cells, double radius, BloomBuffers *buffers, Simd simd) {
    uint16_t weights[REACH_LIMIT + 1];
    int reach = bell(radius, weights), length = cells.columns * LANES, margin = reach * LANES;
    uint16_t *blurred = buffers->blurred, *padded = blurred + (ptrdiff_t)cells.rows * length;
    for (int row = 0; row < cells.rows; row++) {
        uint16_t *middle = padded + margin, *to = blurred + (ptrdiff_t)row * length;
        memset(middle, 0, (size_t)length * sizeof *middle);
        for (int i = -reach; i <= reach; i++) {
            ptrdiff_t from = clamp_int(row + i, 0, cells.rows - 1);
            add_weighted_at(simd, middle, buffers->cells + from * length, length, weights[abs(i)]);
        }
        for (int i = 0; i < margin; i++) {
            padded[i] = middle[i % LANES];
            middle[length + i] = middle[length - LANES + i % LANES];
        }
        memset(to, 0, (size_t)length * sizeof *to);
        for (int i = -reach; i <= reach; i++) {
            add_weighted_at(simd, to, middle + (ptrdiff_t)i * LANES, length, weights[abs(i)]);
        }
    }
}

// How near the pixel numbered `i` past a cell's centre is to the next centre, out of 256.
static uint32_t weight_at(int i, int side) {
    return (uint32_t)((2 * i + 1) * 128 / side);
}

// Enlarges a row of cells. The result starts at the first cell's centre. `small` is scratch.
ALWAYS_INLINE void widen(Pixel *restrict to, Pixel *restrict small, const uint16_t *from,
                         Cells cells, uint32_t gain) {
    for (int column = 0; column < cells.columns; column++) {
        small[column] = 0;
        for (int lane = 0; lane < LANES; lane++) {
            uint32_t glow = (from[column * LANES + lane] * gain + 0x8000) >> 16;
            small[column] |= (glow < 255 ? glow : 255) << 8 * lane;
        }
    }
    // The usual size is given as a constant, which lets the compiler vectorise the loop.
    if (cells.side == CELL_SIDE) {
        for (int column = 0; column < cells.columns - 1; column++) {
            for (int i = 0; i < CELL_SIDE; i++) {
                *to++ = pixel_mix(small[column], small[column + 1], weight_at(i, CELL_SIDE));
            }
        }
        return;
    }
    for (int i = 0; i < cells.side; i++) {
        uint32_t weight = weight_at(i, cells.side);
        for (int column = 0; column < cells.columns - 1; column++) {
            to[column * cells.side + i] = pixel_mix(small[column], small[column + 1], weight);
        }
    }
}
VECTORISED(widen,
           (Pixel *restrict to, Pixel *restrict small, const uint16_t *from, Cells cells,
            uint32_t gain),
           (to, small, from, cells, gain))

ALWAYS_INLINE void add_glow(uint8_t *restrict to, const uint8_t *upper, const uint8_t *lower,
                            int count, uint8_t weight) {
    uint16_t rest = (uint16_t)(256 - weight);
    for (int i = 0; i < count; i++) {
        uint16_t mixed = (uint16_t)(upper[i] * rest + lower[i] * weight);
        to[i] = channel_add(to[i], (uint8_t)(mixed >> 8));
    }
}
VECTORISED(add_glow,
           (uint8_t *restrict to, const uint8_t *upper, const uint8_t *lower, int count,
            uint8_t weight),
           (to, upper, lower, count, weight))

static void scatter(Image *image, Cells cells, double strength, BloomBuffers *buffers, Simd simd) {
    int width = cells.columns * cells.side, half = cells.side / 2, skipped = -cells.x - half;
    Pixel *upper = buffers->rows, *lower = upper + width, *either = lower + width;
    Pixel *small = either + width;
    uint32_t gain = (uint32_t)draw_round(strength * 256);
    widen_at(simd, lower, small, buffers->blurred, cells, gain);
    for (int row = 1; row < cells.rows; row++) {
        Pixel *spent = upper;
        upper = lower;
        lower = spent;
        widen_at(simd, lower, small, buffers->blurred + (ptrdiff_t)row * cells.columns * LANES,
                 cells, gain);
        int top = cells.y + (row - 1) * cells.side + half;
        for (int x = 0; x < image->w; x++) {
            either[x] = upper[skipped + x] | lower[skipped + x];
        }
        for (Span span = {0}; span_next(&span, either, image->w);) {
            for (int y = max_int(top, 0); y < min_int(top + cells.side, image->h); y++) {
                add_glow_at(simd, (uint8_t *)(image_row(image, y) + span.x),
                            (const uint8_t *)(upper + skipped + span.x),
                            (const uint8_t *)(lower + skipped + span.x), 4 * span.w,
                            (uint8_t)weight_at(y - top, cells.side));
            }
        }
    }
}

bool bloom_apply(const Image *image, Image *target, Bloom bloom, const DrawState *grid,
                 BloomBuffers *buffers, Simd simd) {
    assert(bloom.strength >= 0 && bloom.strength <= BLOOM_STRENGTH_LIMIT && bloom.radius >= 0);
    int side = CELL_SIDE * grid->scale, threshold = draw_round(bloom.threshold * 255);
    if (threshold >= 255 || image->w == 0 || image->h == 0) {
        return true;
    }
    Cells cells = {first_edge(grid->offset_x, side), first_edge(grid->offset_y, side), side, 0, 0};
    cells.columns = (image->w - cells.x) / side + 2;
    cells.rows = (image->h - cells.y) / side + 2;
    int count = cells.columns * cells.rows * LANES;
    int padded = (cells.columns + 2 * REACH_LIMIT) * LANES;
    if (!array_reserve(&buffers->cells, &buffers->cell_capacity, count, sizeof(uint16_t)) ||
        !array_reserve(&buffers->blurred, &buffers->blurred_capacity, count + padded,
                       sizeof(uint16_t)) ||
        !array_reserve(&buffers->rows, &buffers->row_capacity, cells.columns * (3 * side + 1),
                       sizeof(uint32_t))) {
        return false;
    }
    gather(image, cells, threshold, buffers, simd);
    blur(cells, bloom.radius, buffers, simd);
    scatter(target, cells, bloom.strength, buffers, simd);
    return true;
}

void bloom_buffers_free(BloomBuffers *buffers) {
    free(buffers->cells);
    free(buffers->blurred);
    free(buffers->rows);
    *buffers = (BloomBuffers){0};
}
