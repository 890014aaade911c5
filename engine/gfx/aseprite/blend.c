#include "gfx/aseprite/blend.h"

#include "base/maths.h"

#include <stdlib.h>

enum { RED, GREEN, BLUE, CHANNELS };

// Each from 0 to 1.
typedef struct Rgb {
    double of[CHANNELS];
} Rgb;

static int shift_of(int channel) {
    return 16 - 8 * channel;
}

static int channel_of(Color color, int channel) {
    return (int)(color >> shift_of(channel) & 255);
}

static int alpha_of(Color color) {
    return (int)(color >> 24);
}

// a * b / 255, where `a` may be negative.
static int multiply(int a, int b) {
    int product = a * b + 128;
    return floor_div(product + floor_div(product, 256), 256);
}

static int divide(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int screen(int below, int above) {
    return below + above - multiply(below, above);
}

static int hard_light(int base, int light) {
    return light < 128 ? multiply(base, 2 * light) : screen(base, 2 * light - 255);
}

static int soft_light(int below, int above) {
    double base = below / 255.0, light = above / 255.0;
    double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : sqrt(base);
    double result = light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base)
                                 : base + (2 * light - 1) * (lit - base);
    return (int)maths_round(result * 255);
}

static int mix_channel(AseBlend mode, int below, int above) {
    switch (mode) {
    case ASE_MULTIPLY:
        return multiply(below, above);
    case ASE_SCREEN:
        return screen(below, above);
    case ASE_OVERLAY:
        return hard_light(above, below);
    case ASE_DARKEN:
        return min_int(below, above);
    case ASE_LIGHTEN:
        return max_int(below, above);
    case ASE_COLOR_DODGE:
        return divide(below, 255 - above);
    case ASE_COLOR_BURN:
        return 255 - divide(255 - below, above);
    case ASE_HARD_LIGHT:
        return hard_light(below, above);
    case ASE_SOFT_LIGHT:
        return soft_light(below, above);
    case ASE_DIFFERENCE:
        return abs(below - above);
    case ASE_EXCLUSION:
        return below + above - 2 * multiply(below, above);
    case ASE_ADDITION:
        return min_int(below + above, 255);
    case ASE_SUBTRACT:
        return max_int(below - above, 0);
    case ASE_DIVIDE:
        return divide(below, above);
    default:
        return above;
    }
}

static Rgb rgb_of(Color color) {
    return (Rgb){{channel_of(color, RED) / 255.0, channel_of(color, GREEN) / 255.0,
                  channel_of(color, BLUE) / 255.0}};
}

static double luminosity(Rgb color) {
    return 0.3 * color.of[RED] + 0.59 * color.of[GREEN] + 0.11 * color.of[BLUE];
}

// Of equal channels, these two pick the last.
static int weakest(Rgb color) {
    int other = color.of[GREEN] < color.of[BLUE] ? GREEN : BLUE;
    return color.of[RED] < color.of[other] ? RED : other;
}

static int strongest(Rgb color) {
    int other = color.of[GREEN] > color.of[BLUE] ? GREEN : BLUE;
    return color.of[RED] > color.of[other] ? RED : other;
}

// Where two channels are equal this can pick the same one as `weakest`, which leaves the other
// unchanged by with_saturation. The W3C's formula does not, but Aseprite's pictures show it.
static int middle(Rgb color) {
    double red = color.of[RED], green = color.of[GREEN], blue = color.of[BLUE];
    if (red > green) {
        return green > blue ? GREEN : red > blue ? BLUE : RED;
    }
    return green <= blue ? GREEN : blue > red ? BLUE : RED;
}

static Rgb with_saturation(Rgb color, Rgb model) {
    double wanted = model.of[strongest(model)] - model.of[weakest(model)];
    int low = weakest(color), mid = middle(color), high = strongest(color);
    double range = color.of[high] - color.of[low];
    color.of[mid] = range > 0 ? (color.of[mid] - color.of[low]) * wanted / range : 0;
    color.of[high] = range > 0 ? wanted : 0;
    color.of[low] = 0;
    return color;
}

static Rgb with_luminosity(Rgb color, Rgb model) {
    double change = luminosity(model) - luminosity(color);
    for (int i = 0; i < CHANNELS; i++) {
        color.of[i] += change;
    }
    // A channel that has left its range pulls all three toward grey.
    double grey = luminosity(color);
    double low = color.of[weakest(color)], high = color.of[strongest(color)];
    for (int i = 0; i < CHANNELS; i++) {
        if (low < 0 && grey > low) {
            color.of[i] = grey + (color.of[i] - grey) * grey / (grey - low);
        }
        if (high > 1 && high > grey) {
            color.of[i] = grey + (color.of[i] - grey) * (1 - grey) / (high - grey);
        }
    }
    return color;
}

static Rgb mix_together(AseBlend mode, Rgb below, Rgb above) {
    switch (mode) {
    case ASE_HUE:
        return with_luminosity(with_saturation(above, below), below);
    case ASE_SATURATION:
        return with_luminosity(with_saturation(below, above), below);
    case ASE_COLOR:
        return with_luminosity(above, below);
    default:
        return with_luminosity(below, above);
    }
}

// The mode's colour, with the alpha of `above`.
static Color mix(AseBlend mode, Color below, Color above) {
    bool together = ase_blend_mixes_channels(mode);
    Rgb mixed = together ? mix_together(mode, rgb_of(below), rgb_of(above)) : (Rgb){{0}};
    Color result = above & COLOR_BLACK;
    for (int i = 0; i < CHANNELS; i++) {
        int value = together ? (int)maths_clamp(255 * mixed.of[i], 0, 255)
                             : mix_channel(mode, channel_of(below, i), channel_of(above, i));
        result |= (Color)value << shift_of(i);
    }
    return result;
}

// Lays the colour of `above`, at `alpha`, over a colour that is not transparent.
static Color over(Color below, Color above, int alpha) {
    int total = screen(alpha_of(below), alpha);
    Color result = (Color)total << 24;
    for (int i = 0; i < CHANNELS; i++) {
        int base = channel_of(below, i);
        result |= (Color)(base + (channel_of(above, i) - base) * alpha / total) << shift_of(i);
    }
    return result;
}

// Keeps the alpha of `from`.
static Color toward(Color from, Color to, int amount) {
    Color result = from & COLOR_BLACK;
    for (int i = 0; i < CHANNELS; i++) {
        int start = channel_of(from, i);
        result |= (Color)(start + multiply(channel_of(to, i) - start, amount)) << shift_of(i);
    }
    return result;
}

Color ase_blend(AseBlend mode, Color below, Color above, int opacity) {
    int alpha = (int)channel_multiply(above >> 24, (uint32_t)opacity), backing = alpha_of(below);
    if (alpha == 0) {
        return below;
    }
    if (backing == 0 || (alpha == 255 && mode == ASE_NORMAL)) {
        return (above & ~COLOR_BLACK) | (Color)alpha << 24;
    }
    Color plain = over(below, above, alpha);
    if (mode == ASE_NORMAL) {
        return plain;
    }
    // The mode counts for as much as there is something below to blend with.
    Color blended = over(below, mix(mode, below, above), alpha);
    return toward(toward(plain, blended, backing), blended, multiply(backing, alpha));
}
