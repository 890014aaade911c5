// Aseprite's blend modes, on colours that are not premultiplied. They follow the W3C's compositing
// formulas, and round as Aseprite does so that a document gives the pixels of its export.
#pragma once

#include "gfx/color.h"

// In the order of the file's numbers.
typedef enum AseBlend {
    ASE_NORMAL,
    ASE_MULTIPLY,
    ASE_SCREEN,
    ASE_OVERLAY,
    ASE_DARKEN,
    ASE_LIGHTEN,
    ASE_COLOR_DODGE,
    ASE_COLOR_BURN,
    ASE_HARD_LIGHT,
    ASE_SOFT_LIGHT,
    ASE_DIFFERENCE,
    ASE_EXCLUSION,
    ASE_HUE,
    ASE_SATURATION,
    ASE_COLOR,
    ASE_LUMINOSITY,
    ASE_ADDITION,
    ASE_SUBTRACT,
    ASE_DIVIDE,
    ASE_BLEND_COUNT,
} AseBlend;

// `opacity` is from 0 to 255.
Color ase_blend(AseBlend mode, Color below, Color above, int opacity);

static inline bool ase_blend_mixes_channels(AseBlend mode) {
    return mode >= ASE_HUE && mode <= ASE_LUMINOSITY;
}
