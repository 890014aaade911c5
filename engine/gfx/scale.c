#include "gfx/kernels.h"

#include <string.h>

// The sharp scaler works on this many columns at a time, so that its tables fit on the stack.
enum { STRIP_WIDTH = 2048 };

static Box on_canvas(const Image *canvas, Box box) {
    return box_intersection(box, (Box){0, 0, canvas->w, canvas->h});
}

void scale_whole(const Image *source, Image *target, int x, int y, int factor, Simd simd) {
    assert(source != target);
    image_forget_coverage(target);
    const Kernels *kernels = kernels_for(simd);
    Box area = on_canvas(target, (Box){x, y, source->w * factor, source->h * factor});
    if (area.w == 0) {
        return;
    }
    // The target's left edge may cut through a source pixel.
    int column = (area.x - x) / factor,
        cut = min_int((factor - (area.x - x) % factor) % factor, area.w);
    for (int row = area.y; row < area.y + area.h; row++) {
        Pixel *to = image_row(target, row) + area.x;
        const Pixel *from = image_row(source, (row - y) / factor) + column;
        if (factor == 1 || (row > area.y && (row - y) % factor != 0)) {
            memcpy(to, factor == 1 ? from : to - target->stride, (size_t)area.w * sizeof *to);
        } else {
            kernels->repeat(to, from, cut, factor);
            kernels->repeat(to + cut, from + (cut > 0), area.w - cut, factor);
        }
    }
}

// A target pixel as a mix of two neighbouring source pixels; the weight is the second's.
typedef struct Tap {
    int first;
    uint32_t weight;
} Tap;

// For the target pixel that covers the source from `start` for `length`.
static Tap tap_at(double start, double length, int source_size) {
    double edge = maths_clamp(maths_round(start + length / 2), 0, source_size);
    int second = (int)edge;
    uint32_t weight =
        (uint32_t)maths_round(255 * maths_clamp((start + length - edge) / length, 0, 1));
    if (second == source_size) {
        return (Tap){second - 1, 0};
    }
    return second == 0 || weight == 255 ? (Tap){second, 0} : (Tap){second - 1, weight};
}

// Source rows stretched to the strip's width. Two are kept: one even, one odd.
typedef struct Strip {
    const Image *source;
    const Kernels *kernels;
    int w, rows[2];
    uint32_t first[STRIP_WIDTH], weights[STRIP_WIDTH];
    Pixel stretched[2][STRIP_WIDTH];
} Strip;

static const Pixel *stretched_row(Strip *strip, int row) {
    int slot = row & 1;
    if (strip->rows[slot] != row) {
        strip->rows[slot] = row;
        strip->kernels->stretch(strip->stretched[slot], image_row(strip->source, row), strip->first,
                                strip->weights, strip->w);
    }
    return strip->stretched[slot];
}

static void scale_strip(Strip *strip, Rect from, Image *target, Box to, Box area) {
    Vec2 step = {from.w / to.w, from.h / to.h};
    strip->w = area.w;
    strip->rows[0] = strip->rows[1] = -1;
    for (int i = 0; i < area.w; i++) {
        Tap tap = tap_at(from.x + (area.x + i - to.x) * step.x, step.x, strip->source->w);
        strip->first[i] = (uint32_t)tap.first;
        strip->weights[i] = tap.weight;
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        Tap tap = tap_at(from.y + (y - to.y) * step.y, step.y, strip->source->h);
        Pixel *row = image_row(target, y) + area.x;
        const Pixel *first = stretched_row(strip, tap.first);
        if (tap.weight == 0) {
            memcpy(row, first, (size_t)area.w * sizeof *row);
        } else {
            strip->kernels->mix(row, first, stretched_row(strip, tap.first + 1), tap.weight,
                                area.w);
        }
    }
}

void scale_sharp(const Image *source, Rect from, Image *target, Box to, Simd simd) {
    assert(source != target);
    image_forget_coverage(target);
    if (source->w < 1 || source->h < 1 || !(from.w > 1e-9 && from.h > 1e-9) ||
        !isfinite(fabs(from.x) + fabs(from.y) + from.w + from.h)) {
        return;
    }
    Box area = on_canvas(target, to);
    Strip strip;
    strip.source = source;
    strip.kernels = kernels_for(simd);
    for (int x = 0; x < area.w && area.h > 0; x += STRIP_WIDTH) {
        Box part = {area.x + x, area.y, min_int(STRIP_WIDTH, area.w - x), area.h};
        scale_strip(&strip, from, target, to, part);
    }
}

// The sampler's steps have 16 bits of fraction, so it starts afresh this often.
enum { TURNED_PATCH_SIDE = 64 };

static uint32_t to_fixed(double value) {
    return (uint32_t)(int64_t)maths_round(value * 0x1p16);
}

void scale_turned(const Image *source, Rect from, double angle, Image *target, Simd simd) {
    assert(source != target && isfinite(angle));
    image_forget_coverage(target);
    double cosine = maths_cos(angle), sine = maths_sin(angle);
    Vec2 across = {cosine * from.w / target->w, sine * from.w / target->w};
    Vec2 down = {-sine * from.h / target->h, cosine * from.h / target->h};
    Sampler sampler = {.pixels = source->pixels,
                       .stride = source->stride,
                       .w = source->w,
                       .h = source->h,
                       .u_per_x = to_fixed(across.x),
                       .v_per_x = to_fixed(across.y),
                       .u_per_y = to_fixed(down.x),
                       .v_per_y = to_fixed(down.y)};
    const Kernels *kernels = kernels_for(simd);
    for (int y = 0; y < target->h; y += TURNED_PATCH_SIDE) {
        for (int x = 0; x < target->w; x += TURNED_PATCH_SIDE) {
            Box patch = on_canvas(target, (Box){x, y, TURNED_PATCH_SIDE, TURNED_PATCH_SIDE});
            Vec2 at = {x + 0.5 - target->w / 2.0, y + 0.5 - target->h / 2.0};
            sampler.u = to_fixed(from.x + from.w / 2 + at.x * across.x + at.y * down.x);
            sampler.v = to_fixed(from.y + from.h / 2 + at.x * across.y + at.y * down.y);
            kernels->sample(image_row(target, y) + x, target->stride, patch.w, patch.h, &sampler);
        }
    }
}
