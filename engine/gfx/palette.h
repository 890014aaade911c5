// A palette swaps some of a sprite's colours for others as the sprite is painted. Start from a
// zeroed one, add the swaps, and point a Sprite at it.
#pragma once

#include "gfx/image.h"

enum { PALETTE_LIMIT = 256, PALETTE_SLOTS = 1024 };

typedef struct Palette {
    int count;
    Pixel from[PALETTE_LIMIT], to[PALETTE_LIMIT];
    uint16_t slots[PALETTE_SLOTS]; // a hash table of `from`: each index plus 1, or 0
} Palette;

// The alpha of `from` is ignored. Fails if the palette is full, or already swaps `from` for
// another colour.
bool palette_add(Palette *palette, Color from, Color to, Error *error);
// Adds a swap for each opaque pixel of `from`, to the pixel at the same place in `to`.
bool palette_add_images(Palette *palette, const Image *from, const Image *to, Error *error);
// A translucent pixel is swapped by its colour, and keeps its alpha.
void palette_apply(const Palette *palette, Pixel *pixels, int count);
