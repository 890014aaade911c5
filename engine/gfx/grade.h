// A colour grade changes every pixel by its colour alone, from numbers or through a look-up table
// (LUT). Both leave alpha as it is.
#pragma once

#include "gfx/raster.h"

// Applied in this order. With all of them at 1, nothing changes.
typedef struct Grade {
    double saturation, contrast; // 0 to GRADE_LIMIT; contrast turns about the middle grey
    double red, green, blue;     // each multiplies its channel; 0 to GRADE_LIMIT
} Grade;

#define GRADE_NEUTRAL ((Grade){1, 1, 1, 1, 1})

enum { GRADE_LIMIT = 4, LUT_SIDE_LIMIT = 64 };

bool grade_is_neutral(Grade grade);
void grade_apply(Image *image, Grade grade, Simd simd);

// A LUT is an opaque image of N squares of N by N pixels in a row. Red rises rightward in each
// square, green downward, and blue from square to square.
bool lut_check(const Image *lut, Error *error);
// `lut` has passed lut_check. `amount` is how far each pixel goes to its new colour, from 0 to 1.
void lut_apply(Image *image, const Image *lut, double amount);
