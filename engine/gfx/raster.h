// The software rasteriser turns a draw list into pixels, and the scalers enlarge the result for a
// window. Pass simd_best() to each function, unless you are comparing the SIMD levels.
#pragma once

#include "gfx/draw.h"

// Every level gives the same pixels.
typedef enum Simd { SIMD_NONE, SIMD_AVX2, SIMD_AVX512 } Simd;

// The best level that this processor has. All lower levels work too.
Simd simd_best(void);

// Sorts the list, and draws it over what the canvas holds. The canvas is at least as large as the
// list was begun for.
void raster_draw(DrawList *list, Image *canvas, Simd simd);

// Copies `source` with each pixel `factor` times as wide and high, its top-left at (x, y). Pixels
// of `target` outside the copy are left alone.
void scale_whole(const Image *source, Image *target, int x, int y, int factor, Simd simd);
// Stretches the part `from` of `source` over the part `to` of `target`: the nearest pixel, blended
// only where a target pixel straddles an edge. Beyond its sides the source repeats its edge.
void scale_sharp(const Image *source, Rect from, Image *target, Box to, Simd simd);
// Fills `target` with the nearest pixels under `from`, once that rectangle is turned clockwise
// about its centre by `angle` radians. What lies outside the source is transparent.
void scale_turned(const Image *source, Rect from, double angle, Image *target, Simd simd);
