#include "gfx/command.h"

#include <stdlib.h>

enum { RUN_LENGTH = 256 };

bool blend_mode_from_tiled(const char *name, BlendMode *mode) {
    static const char *const NAMES[BLEND_MODE_COUNT] = {
        [BLEND_NORMAL] = "normal",         [BLEND_ADD] = "add",
        [BLEND_MULTIPLY] = "multiply",     [BLEND_SCREEN] = "screen",
        [BLEND_OVERLAY] = "overlay",       [BLEND_DARKEN] = "darken",
        [BLEND_LIGHTEN] = "lighten",       [BLEND_COLOR_DODGE] = "color-dodge",
        [BLEND_COLOR_BURN] = "color-burn", [BLEND_HARD_LIGHT] = "hard-light",
        [BLEND_SOFT_LIGHT] = "soft-light", [BLEND_DIFFERENCE] = "difference",
        [BLEND_EXCLUSION] = "exclusion"};
    for (int i = 0; i < BLEND_MODE_COUNT; i++) {
        if (NAMES[i] && strcmp(NAMES[i], name) == 0) {
            *mode = (BlendMode)i;
            return true;
        }
    }
    return false;
}

static int times(int a, int b) {
    return (int)channel_multiply((uint32_t)a, (uint32_t)b);
}

static int hard_light(int above, int below) {
    return above < 128 ? times(2 * above, below) : 255 - times(2 * (255 - above), 255 - below);
}

static int soft_light(int above, int below) {
    if (above < 128) {
        return below - times(255 - 2 * above, times(below, 255 - below));
    }
    // A square root is exact on every system.
    int lifted = below < 64 ? ((16 * below - 12 * 255) * below / 255 + 4 * 255) * below / 255
                            : (int)(sqrt(below * 255.0) + 0.5);
    return below + times(2 * above - 255, lifted - below);
}

// One channel of two opaque colours.
static int mix_channel(BlendMode mode, int above, int below) {
    switch (mode) {
    case BLEND_OVERLAY:
        return hard_light(below, above);
    case BLEND_DARKEN:
        return min_int(above, below);
    case BLEND_LIGHTEN:
        return max_int(above, below);
    case BLEND_COLOR_DODGE:
        return min_int(255, below * 255 / max_int(255 - above, 1));
    case BLEND_COLOR_BURN:
        return 255 - min_int(255, (255 - below) * 255 / max_int(above, 1));
    case BLEND_HARD_LIGHT:
        return hard_light(above, below);
    case BLEND_SOFT_LIGHT:
        return soft_light(above, below);
    case BLEND_DIFFERENCE:
        return abs(above - below);
    default:
        return clamp_int(above + below - 2 * times(above, below), 0, 255);
    }
}

// Where both pixels cover, their colours mix. Where only one does, it shows as it is.
static Pixel mix_pixel(BlendMode mode, Pixel above, Pixel below) {
    Color top = color_from_pixel(above), bottom = color_from_pixel(below), mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int own = (int)(top >> shift & 255), covered = (int)(below >> 24);
        int both = mix_channel(mode, own, (int)(bottom >> shift & 255));
        mixed |= (Color)min_int(255, times(both, covered) + times(own, 255 - covered)) << shift;
    }
    return pixel_over(pixel_from_color(mixed | (above & COLOR_BLACK)), below);
}

static inline Pixel multiply_pixel(Pixel above, Pixel below) {
    uint32_t above_gap = 255 - (above >> 24), below_gap = 255 - (below >> 24);
    uint32_t alpha = 255 - channel_multiply(above_gap, below_gap);
    Pixel result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t top = above >> shift & 255, bottom = below >> shift & 255;
        uint32_t sum = channel_multiply(top + above_gap, bottom) + channel_multiply(top, below_gap);
        result |= (sum < alpha ? sum : alpha) << shift;
    }
    return result;
}

void blend_row(BlendMode mode, Pixel *restrict below, const Pixel *restrict above, int count) {
    assert(mode > BLEND_NORMAL && mode < BLEND_MODE_COUNT);
    // Adding and screening treat all four channels alike.
    uint8_t *to = (uint8_t *)below;
    const uint8_t *from = (const uint8_t *)above;
    // NOLINTBEGIN(clang-analyzer-core.*): it takes the bytes of a written Pixel to be unwritten.
    if (mode == BLEND_ADD) {
        for (int i = 0; i < 4 * count; i++) {
            to[i] = channel_add(to[i], from[i]);
        }
    } else if (mode == BLEND_SCREEN) {
        for (int i = 0; i < 4 * count; i++) {
            to[i] = (uint8_t)(255 - channel_multiply(255U - to[i], 255U - from[i]));
        }
        // NOLINTEND(clang-analyzer-core.*)
    } else if (mode == BLEND_MULTIPLY) {
        for (int i = 0; i < count; i++) {
            below[i] = multiply_pixel(above[i], below[i]);
        }
    } else if (mode == BLEND_ERASE) {
        for (int i = 0; i < count; i++) {
            below[i] = pixel_scale(below[i], 255 - (above[i] >> 24));
        }
    } else {
        for (int i = 0; i < count; i++) {
            below[i] = above[i] ? mix_pixel(mode, above[i], below[i]) : below[i];
        }
    }
}

// The ordinary kernel shades each run onto a clear row, which is then blended.
void raster_blended_blit(const Target *target, Box area, const Blit *blit) {
    Pixel run[RUN_LENGTH];
    for (int y = 0; y < area.h; y++) {
        const Pixel *row = blit->from + (ptrdiff_t)y * blit->stride;
        for (int x = 0; x < area.w; x += RUN_LENGTH) {
            int count = min_int(RUN_LENGTH, area.w - x);
            memset(run, 0, (size_t)count * sizeof(Pixel));
            target->kernels->blit(&(Block){.to = run,
                                           .from = blit->mirrored ? row - x : row + x,
                                           .w = count,
                                           .h = 1,
                                           .mirrored = blit->mirrored,
                                           .coverage = blit->coverage,
                                           .shade = blit->shade});
            blend_row(target->blend, image_row(target->canvas, area.y + y) + area.x + x, run,
                      count);
        }
    }
}

void raster_blended_fill(const Target *target, Box area, Pixel pixel) {
    Pixel run[RUN_LENGTH];
    for (int x = 0; x < area.w; x += RUN_LENGTH) {
        int count = min_int(RUN_LENGTH, area.w - x);
        for (int i = 0; i < count; i++) {
            run[i] = pixel;
        }
        for (int y = area.y; y < area.y + area.h; y++) {
            blend_row(target->blend, image_row(target->canvas, y) + area.x + x, run, count);
        }
    }
}
