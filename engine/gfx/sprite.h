// A sprite is a part of an image, with its place, transform and colours. Start from sprite_make,
// change the fields that differ, and pass it to draw_sprite.
#pragma once

#include "gfx/palette.h"

// The axes are swapped first, then the picture is mirrored, as in Tiled.
enum { FLIP_DIAGONAL = 1, FLIP_Y = 2, FLIP_X = 4 };

typedef struct Paint {
    Color tint;  // multiplies; its alpha is the opacity
    Color flash; // replaces the colour, by as much as its alpha says, and keeps the outline
} Paint;

#define PAINT_PLAIN ((Paint){COLOR_WHITE, 0})

// The picture is flipped in place, scaled and turned about `origin`, and that point is put at
// `at`. Each canvas pixel takes the source pixel under its centre.
typedef struct Sprite {
    const Image *image;
    Box source; // what lies outside the image is transparent
    Vec2 at;
    Vec2 origin;  // in source pixels, from the top-left of the flipped picture
    Vec2 scale;   // a negative scale mirrors about the origin
    double angle; // radians, clockwise on the screen
    unsigned flips;
    Paint paint;
    const Palette *palette; // swaps colours before the paint; may be NULL
} Sprite;

static inline Sprite sprite_make(const Image *image, Box source, double x, double y) {
    return (Sprite){
        .image = image, .source = source, .at = {x, y}, .scale = {1, 1}, .paint = PAINT_PLAIN};
}
