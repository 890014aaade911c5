// A blend mode says how a command's pixels combine with those already painted. Set it in a draw
// list's state. The formulas are those of the W3C's compositing standard, which Tiled uses too.
#pragma once

#include "gfx/color.h"

typedef enum BlendMode {
    BLEND_NORMAL,
    BLEND_ADD,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_ERASE, // takes away as much alpha as it has, so it is only for canvases
    // Only maps ask for the rest.
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_COLOR_DODGE,
    BLEND_COLOR_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_MODE_COUNT,
} BlendMode;

// Reads a layer's `mode` as Tiled writes it. Returns false for any other text.
bool blend_mode_from_tiled(const char *name, BlendMode *mode);
// Blends `count` pixels of `above` into `below`. `mode` is not BLEND_NORMAL.
void blend_row(BlendMode mode, Pixel *restrict below, const Pixel *restrict above, int count);
