// The kernels in portable C. They define the pixels that the SIMD ones must give.
#include "gfx/spans.h"

// Each channel is (a * a_weights + b * b_weights) / 255.
static inline Pixel weigh(Pixel a, Pixel a_weights, Pixel b, Pixel b_weights) {
    Pixel result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t sum = (a >> shift & 255) * (a_weights >> shift & 255) +
                       (b >> shift & 255) * (b_weights >> shift & 255) + 128;
        result |= (sum + (sum >> 8)) >> 8 << shift;
    }
    return result;
}

static inline Pixel spread(uint32_t byte) {
    return byte * 0x01010101U;
}

// Opacity and glow shade the three colours alike, which takes fewer multiplications.
static inline bool shade_is_grey(Shade shade) {
    return shade.add == 0 && (shade.multiply & 0xFFFFFF) == (shade.multiply & 255) * 0x010101;
}

ALWAYS_INLINE void blit_pixels(Pixel *restrict to, const Pixel *restrict from, int step, int w,
                               Shade shade, Coverage coverage) {
    if (shade_is_plain(shade) || shade_is_black(shade)) {
        Pixel kept = shade.multiply;
        if (coverage == COVERAGE_BLENDED) {
            for (int x = 0; x < w; x++) {
                to[x] = pixel_over(from[x * step] & kept, to[x]);
            }
            return;
        }
        for (int x = 0; x < w; x++) {
            Pixel pixel = from[x * step];
            to[x] = (pixel & kept) | (to[x] & ((pixel >> 31) - 1));
        }
    } else if (shade_is_grey(shade) && shade.multiply >= COLOR_BLACK &&
               coverage != COVERAGE_BLENDED) {
        for (int x = 0; x < w; x++) {
            Pixel pixel = from[x * step];
            to[x] = pixel_scale(pixel, shade.multiply & 255) | (pixel & COLOR_BLACK) |
                    (to[x] & ((pixel >> 31) - 1));
        }
    } else if (shade_is_grey(shade)) {
        for (int x = 0; x < w; x++) {
            Pixel pixel = from[x * step], color = pixel_scale(pixel, shade.multiply & 255);
            Pixel alpha = channel_multiply(pixel >> 24, shade.multiply >> 24) << 24;
            to[x] = pixel_over(alpha | (color & 0xFFFFFF), to[x]);
        }
    } else {
        for (int x = 0; x < w; x++) {
            Pixel pixel = from[x * step];
            to[x] = pixel_over(weigh(pixel, shade.multiply, spread(pixel >> 24), shade.add), to[x]);
        }
    }
}

static void blit(const Block *given) {
    Block block = *given; // a copy, which the stores cannot change
    bool copies = block.coverage == COVERAGE_OPAQUE && shade_is_plain(block.shade);
    for (int y = 0; y < block.h; y++) {
        Pixel *to = block.to + (ptrdiff_t)y * block.to_stride;
        const Pixel *from = block.from + (ptrdiff_t)y * block.from_stride;
        if (block.mirrored) {
            blit_pixels(to, from, -1, block.w, block.shade, block.coverage);
        } else if (block.w == SPAN_BLOCK) {
            // A tile's usual width is given as a constant, which lets the compiler unroll the loop.
            if (!span_block_is_clear(from, 0, SPAN_BLOCK)) {
                blit_pixels(to, from, 1, SPAN_BLOCK, block.shade, block.coverage);
            }
        } else if (copies) {
            memcpy(to, from, (size_t)block.w * sizeof *to);
        } else {
            for (Span span = {0}; span_next(&span, from, block.w);) {
                blit_pixels(to + span.x, from + span.x, 1, span.w, block.shade, block.coverage);
            }
        }
    }
}

static void fill(Pixel *to, int stride, int w, int h, Pixel pixel) {
    for (int y = 0; y < h; y++) {
        Pixel *row = to + (ptrdiff_t)y * stride;
        for (int x = 0; x < w; x++) {
            row[x] = pixel >= COLOR_BLACK ? pixel : pixel_over(pixel, row[x]);
        }
    }
}

static void sample(Pixel *to, int stride, int w, int h, const Sampler *sampler) {
    Sampler s = *sampler;
    for (int y = 0; y < h; y++, s.u += s.u_per_y, s.v += s.v_per_y) {
        uint32_t u = s.u, v = s.v;
        for (int x = 0; x < w; x++, u += s.u_per_x, v += s.v_per_x) {
            int column = (int)(u >> 16), row = (int)(v >> 16);
            to[y * stride + x] = column < s.w && row < s.h ? s.pixels[row * s.stride + column] : 0;
        }
    }
}

static void repeat(Pixel *to, const Pixel *from, int count, int factor) {
    for (int x = 0; x < count; from++) {
        Pixel pixel = *from;
        for (int end = min_int(x + factor, count); x < end; x++) {
            to[x] = pixel;
        }
    }
}

static void stretch(Pixel *to, const Pixel *from, const uint32_t *first, const uint32_t *weights,
                    int count) {
    for (int x = 0; x < count; x++) {
        const Pixel *pair = from + first[x];
        Pixel weight = spread(weights[x]);
        to[x] = weight ? weigh(pair[0], ~weight, pair[1], weight) : pair[0];
    }
}

static void mix(Pixel *to, const Pixel *first, const Pixel *second, uint32_t weight, int count) {
    for (int x = 0; x < count; x++) {
        to[x] = weigh(first[x], ~spread(weight), second[x], spread(weight));
    }
}

const Kernels kernels_plain = {blit, fill, sample, repeat, stretch, mix};
