// The asset types that change colours: look-up tables for a grade, and palettes.
#pragma once

#include "assets/assets.h"
#include "gfx/palette.h"

// An image that lut_check accepts. It takes no options.
extern const AssetType LUT_ASSET;
// With a path, the image of the old colours, whose options are the path of the new ones. With the
// path "", the options list the swaps as pairs of Colors in hexadecimal, with spaces between.
extern const AssetType PALETTE_ASSET;

// These return NULL if `id` is not a loaded asset of their type, as 0 never is.
const Image *assets_lut(Assets *assets, AssetId id);
const Palette *assets_palette(Assets *assets, AssetId id);
