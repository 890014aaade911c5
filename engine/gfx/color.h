// A Color is what users write, and a Pixel is what an image holds. Both are 32 bits, but a Pixel is
// premultiplied by its alpha, so convert with pixel_from_color before blending.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 0xAARRGGBB.
typedef uint32_t Color;
// 0xAARRGGBB with each channel already multiplied by alpha.
typedef uint32_t Pixel;

#define COLOR_WHITE 0xFFFFFFFFU
#define COLOR_BLACK 0xFF000000U

// a * b / 255, rounded to nearest. Every blend, plain or SIMD, is built from this.
static inline uint32_t channel_multiply(uint32_t a, uint32_t b) {
    uint32_t product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

// channel_multiply on all four channels, two at a time.
static inline Pixel pixel_scale(Pixel pixel, uint32_t amount) {
    uint32_t low = (pixel & 0xFF00FF) * amount + 0x800080;
    uint32_t high = (pixel >> 8 & 0xFF00FF) * amount + 0x800080;
    low = (low + (low >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
    return low | ((high + (high >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

static inline Pixel pixel_over(Pixel above, Pixel below) {
    return above + pixel_scale(below, 255 - (above >> 24));
}

// `weight` is out of 256, and belongs to the second.
static inline Pixel pixel_mix(Pixel first, Pixel second, uint32_t weight) {
    uint32_t rest = 256 - weight;
    uint32_t low = (first & 0xFF00FF) * rest + (second & 0xFF00FF) * weight;
    uint32_t high = (first >> 8 & 0xFF00FF) * rest + (second >> 8 & 0xFF00FF) * weight;
    return (low >> 8 & 0xFF00FF) | (high & 0xFF00FF00);
}

// a + b, stopping at 255.
static inline uint8_t channel_add(uint8_t a, uint8_t b) {
    uint8_t room = (uint8_t)(255 - a);
    return (uint8_t)(a + (b < room ? b : room));
}

static inline Pixel pixel_from_color(Color color) {
    return pixel_scale(color | COLOR_BLACK, color >> 24);
}

static inline Color color_multiply(Color a, Color b) {
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= channel_multiply(a >> shift & 255, b >> shift & 255) << shift;
    }
    return product;
}

// How a thing escapes the light of gfx/light.h. A zeroed one does not.
typedef struct Emission {
    bool unlit;   // it keeps its own colours
    uint8_t glow; // otherwise, this many 255ths of them are added once it is lit
} Emission;

static inline Emission emission_join(Emission a, Emission b) {
    return (Emission){a.unlit || b.unlit, a.glow > b.glow ? a.glow : b.glow};
}

Color color_from_pixel(Pixel pixel);
// Multiplies the alpha by `opacity`, which is clamped to 0..1.
Color color_fade(Color color, double opacity);
// Reads "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa": alpha comes last, unlike in Tiled's files.
bool color_parse(const char *text, Color *color);
