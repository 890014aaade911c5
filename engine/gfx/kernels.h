// The inner loops of the rasteriser and the scalers, in one table for each SIMD level. Private to
// this layer. A kernel never reads or writes outside the pixels that it is given.
#pragma once

#include "gfx/raster.h"

#if defined(__x86_64__) || defined(__i386__)
#define KERNELS_X86 1
#endif

// A Paint worked out for blending: each channel becomes (channel * multiply + alpha * add) / 255.
typedef struct Shade {
    Pixel multiply, add;
} Shade;

// A rectangle of source pixels to go over a rectangle of the target.
typedef struct Block {
    Pixel *to;
    const Pixel *from; // the pixel that lands on `to`
    int to_stride, from_stride, w, h;
    bool mirrored; // a row is read leftward from `from`
    Coverage coverage;
    Shade shade;
} Block;

// Walks a picture of w by h pixels in 16.16 fixed point. What lies outside it is transparent.
typedef struct Sampler {
    const Pixel *pixels;
    int stride, w, h;
    uint32_t u, v, u_per_x, v_per_x, u_per_y, v_per_y;
} Sampler;

// Weights are out of 255, and belong to the second pixel.
typedef struct Kernels {
    void (*blit)(const Block *block);
    void (*fill)(Pixel *to, int stride, int w, int h, Pixel pixel);
    void (*sample)(Pixel *to, int stride, int w, int h, const Sampler *sampler);
    // Writes `count` pixels, moving on to the next of `from` after every `factor`.
    void (*repeat)(Pixel *to, const Pixel *from, int count, int factor);
    // Mixes from[first[i]] with the pixel after it, which is read only if its weight is not 0.
    void (*stretch)(Pixel *to, const Pixel *from, const uint32_t *first, const uint32_t *weights,
                    int count);
    void (*mix)(Pixel *to, const Pixel *first, const Pixel *second, uint32_t weight, int count);
} Kernels;

extern const Kernels kernels_plain, kernels_avx2, kernels_avx512;

const Kernels *kernels_for(Simd simd);

// Lighting paints every unlit thing, and all that covers one, in black.
static inline bool shade_is_black(Shade shade) {
    return shade.multiply == COLOR_BLACK && shade.add == 0;
}

static inline bool shade_is_plain(Shade shade) {
    return shade.multiply == COLOR_WHITE && shade.add == 0;
}
