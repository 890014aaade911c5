#include "gfx/palette.h"

// The slot that holds an opaque pixel, or the empty one where it belongs.
static uint32_t slot_of(const Palette *palette, Pixel pixel) {
    uint32_t slot = (pixel * 0x9E3779B1U >> 22) % PALETTE_SLOTS;
    while (palette->slots[slot] && palette->from[palette->slots[slot] - 1] != pixel) {
        slot = (slot + 1) % PALETTE_SLOTS;
    }
    return slot;
}

static bool add_pixel(Palette *palette, Pixel from, Pixel to, Error *error) {
    uint16_t *slot = &palette->slots[slot_of(palette, from)];
    if (*slot && palette->to[*slot - 1] != to) {
        return error_set(error, "the palette swaps #%06x for two different colours",
                         (unsigned)(from & 0xFFFFFF));
    }
    if (*slot) {
        return true;
    }
    if (palette->count == PALETTE_LIMIT) {
        return error_set(error, "a palette swaps at most %d colours", PALETTE_LIMIT);
    }
    palette->from[palette->count] = from;
    palette->to[palette->count] = to;
    *slot = (uint16_t)++palette->count;
    return true;
}

bool palette_add(Palette *palette, Color from, Color to, Error *error) {
    return add_pixel(palette, from | COLOR_BLACK, pixel_from_color(to), error);
}

bool palette_add_images(Palette *palette, const Image *from, const Image *to, Error *error) {
    if (from->w != to->w || from->h != to->h) {
        return error_set(error, "a palette's images must be of one size, not %dx%d and %dx%d px",
                         from->w, from->h, to->w, to->h);
    }
    for (int y = 0; y < from->h; y++) {
        for (int x = 0; x < from->w; x++) {
            Pixel pixel = image_row(from, y)[x];
            if (pixel >= COLOR_BLACK && !add_pixel(palette, pixel, image_row(to, y)[x], error)) {
                return false;
            }
        }
    }
    return true;
}

// Premultiplying has lost the exact colour, so each entry is premultiplied and compared.
static Pixel swap_translucent(const Palette *palette, Pixel pixel) {
    for (int i = 0; i < palette->count; i++) {
        if (pixel_scale(palette->from[i], pixel >> 24) == pixel) {
            return pixel_scale(palette->to[i], pixel >> 24);
        }
    }
    return pixel;
}

void palette_apply(const Palette *palette, Pixel *pixels, int count) {
    for (int i = 0; i < count; i++) {
        if (pixels[i] >= COLOR_BLACK) {
            int entry = palette->slots[slot_of(palette, pixels[i])];
            pixels[i] = entry ? palette->to[entry - 1] : pixels[i];
        } else if (pixels[i]) {
            pixels[i] = swap_translucent(palette, pixels[i]);
        }
    }
}
