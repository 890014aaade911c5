// The SIMD kernels, written once for any vector width. The file that includes this defines LANES,
// KERNEL, INLINE, the vector types, and the handful of operations that differ between widths.
#pragma once

#include "gfx/kernels.h"

INLINE Lanes splat(uint32_t value) {
    return (Lanes){0} + value;
}

// Channels are worked on as 16-bit words: blue and red in one vector, green and alpha in another.
INLINE Words even_bytes(Lanes pixels) {
    return (Words)pixels & 255;
}

INLINE Words odd_bytes(Lanes pixels) {
    return (Words)pixels >> 8;
}

INLINE Lanes join_over_255(Words even, Words odd) {
    return (Lanes)(words_multiply_high(even + 128, 257) | words_multiply_high(odd + 128, 257) << 8);
}

INLINE Words in_both_words(Lanes bytes) {
    return (Words)(bytes | bytes << 16);
}

INLINE Lanes over(Lanes above, Lanes below) {
    Words rest = in_both_words(~above >> 24);
    return above + join_over_255(even_bytes(below) * rest, odd_bytes(below) * rest);
}

INLINE Lanes shaded(Lanes pixels, Lanes multiply, Lanes add) {
    Words alpha = in_both_words(pixels >> 24);
    return join_over_255(even_bytes(pixels) * even_bytes(multiply) + alpha * even_bytes(add),
                         odd_bytes(pixels) * odd_bytes(multiply) + alpha * odd_bytes(add));
}

INLINE Lanes mixed(Lanes first, Lanes second, Lanes weights) {
    Words weight = in_both_words(weights), rest = 255 - weight;
    return join_over_255(even_bytes(first) * rest + even_bytes(second) * weight,
                         odd_bytes(first) * rest + odd_bytes(second) * weight);
}

typedef enum Mode { MODE_COPY, MODE_CUTOUT, MODE_BLACK_CUTOUT, MODE_BLEND, MODE_SHADE } Mode;

INLINE void blit_lanes(Pixel *to, const Pixel *from, int x, int count, Mode mode, bool mirrored,
                       Shade shade) {
    Lanes pixels =
        mirrored ? reverse(load(from - x - (count - 1), count), count) : load(from + x, count);
    if (mode == MODE_SHADE) {
        pixels = shaded(pixels, splat(shade.multiply), splat(shade.add));
    }
    if (mode == MODE_CUTOUT) {
        store_opaque(to + x, pixels, count);
    } else if (mode == MODE_BLACK_CUTOUT) {
        store_opaque(to + x, pixels & COLOR_BLACK, count);
    } else {
        store(to + x, mode == MODE_COPY ? pixels : over(pixels, load(to + x, count)), count);
    }
}

// The block is `vectors` whole vectors wide, and `rest` pixels more.
INLINE void blit_strip(const Block *block, int vectors, int rest, Mode mode, bool mirrored) {
    Pixel *to = block->to;
    const Pixel *from = block->from;
    ptrdiff_t to_stride = block->to_stride, from_stride = block->from_stride;
    Shade shade = block->shade;
    for (ptrdiff_t y = 0, h = block->h; y < h; y++) {
#pragma GCC unroll 4
        for (int i = 0; i < vectors; i++) {
            blit_lanes(to + y * to_stride, from + y * from_stride, i * LANES, LANES, mode, mirrored,
                       shade);
        }
        if (rest > 0) {
            blit_lanes(to + y * to_stride, from + y * from_stride, vectors * LANES, rest, mode,
                       mirrored, shade);
        }
    }
}

// Inlined with a constant mode and direction, so that each pair gets loops with no tests in them.
// The widths that tiles and sprites most often have are unrolled as well.
INLINE void blit_rows(const Block *block, Mode mode, bool mirrored) {
    if (block->w == 16) {
        blit_strip(block, 16 / LANES, 0, mode, mirrored);
    } else if (block->w == 32) {
        blit_strip(block, 32 / LANES, 0, mode, mirrored);
    } else {
        blit_strip(block, block->w / LANES, block->w % LANES, mode, mirrored);
    }
}

INLINE void blit_in_direction(const Block *block, bool mirrored) {
    if (shade_is_black(block->shade) && block->coverage != COVERAGE_BLENDED) {
        blit_rows(block, MODE_BLACK_CUTOUT, mirrored);
    } else if (!shade_is_plain(block->shade)) {
        blit_rows(block, MODE_SHADE, mirrored);
    } else if (block->coverage == COVERAGE_BLENDED) {
        blit_rows(block, MODE_BLEND, mirrored);
    } else if (block->coverage == COVERAGE_OPAQUE) {
        blit_rows(block, MODE_COPY, mirrored);
    } else {
        blit_rows(block, MODE_CUTOUT, mirrored);
    }
}

KERNEL void blit(const Block *block) {
    if (block->mirrored) {
        blit_in_direction(block, true);
    } else {
        blit_in_direction(block, false);
    }
}

KERNEL void fill(Pixel *to, int stride, int w, int h, Pixel pixel) {
    Lanes pixels = splat(pixel);
    for (ptrdiff_t y = 0; y < h; y++) {
        for (int x = 0; x < w; x += LANES) {
            Pixel *at = to + y * stride + x;
            store(at, pixel >= COLOR_BLACK ? pixels : over(pixels, load(at, w - x)), w - x);
        }
    }
}

KERNEL void sample(Pixel *to, int stride, int w, int h, const Sampler *sampler) {
    Sampler s = *sampler;
    Lanes row_u = s.u + lane_numbers() * s.u_per_x, row_v = s.v + lane_numbers() * s.v_per_x;
    for (int y = 0; y < h; y++, row_u += s.u_per_y, row_v += s.v_per_y) {
        Lanes u = row_u, v = row_v;
        for (int x = 0; x < w; x += LANES, u += s.u_per_x * LANES, v += s.v_per_x * LANES) {
            Lanes column = u >> 16, row = v >> 16;
            Lanes inside = (column - (uint32_t)s.w) & (row - (uint32_t)s.h);
            Lanes pixels = gather(s.pixels, row * (uint32_t)s.stride + column, inside);
            store(to + y * stride + x, pixels, w - x);
        }
    }
}

// Each store runs on over the pixels that later ones will write.
KERNEL void repeat(Pixel *to, const Pixel *from, int count, int factor) {
    for (int x = 0; x < count; x += factor, from++) {
        for (int at = x, end = min_int(x + factor, count); at < end; at += LANES) {
            store(to + at, splat(*from), count - at);
        }
    }
}

KERNEL void stretch(Pixel *to, const Pixel *from, const uint32_t *first, const uint32_t *weights,
                    int count) {
    for (int x = 0; x < count; x += LANES) {
        Lanes index = load(first + x, count - x), weight = load(weights + x, count - x);
        Lanes left = gather(from, index, splat(~0U)), right = gather(from, index + 1, -weight);
        store(to + x, mixed(left, right, weight), count - x);
    }
}

KERNEL void mix(Pixel *to, const Pixel *first, const Pixel *second, uint32_t weight, int count) {
    for (int x = 0; x < count; x += LANES) {
        Lanes above = load(first + x, count - x), below = load(second + x, count - x);
        store(to + x, mixed(above, below, splat(weight)), count - x);
    }
}
