#include "gfx/color.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

Color color_from_pixel(Pixel pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) {
        return pixel;
    }
    Color color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = ((pixel >> shift & 255) * 255 + alpha / 2) / alpha;
        color |= (channel > 255 ? 255 : channel) << shift;
    }
    return color;
}

Color color_fade(Color color, double opacity) {
    double alpha = opacity > 0 ? (color >> 24) * fmin(opacity, 1) : 0;
    return (color & 0xFFFFFF) | (Color)maths_round(alpha) << 24;
}

bool color_parse(const char *text, Color *color) {
    if (*text++ != '#') {
        return false;
    }
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 3 && digits != 4 && digits != 6 && digits != 8)) {
        return false;
    }
    uint32_t value = (uint32_t)strtoul(text, NULL, 16);
    if (digits <= 4) {
        value = (value | value << 8) & 0x00FF00FF;
        value = ((value | value << 4) & 0x0F0F0F0F) * 17;
    }
    *color = digits % 3 == 0 ? value | COLOR_BLACK : value >> 8 | value << 24;
    return true;
}
