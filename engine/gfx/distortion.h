// A distortion moves the pixels of one region of a painted picture: water that ripples and
// reflects, heat that shimmers, or the ring of a shock. Pixels move by whole art pixels, and the
// waves are fixed in the world, so they do not slide as the view scrolls.
#pragma once

#include "gfx/raster.h"

typedef enum DistortionKind { DISTORTION_WATER, DISTORTION_HEAT, DISTORTION_RING } DistortionKind;

enum { DISTORTION_STRENGTH_LIMIT = 32, DISTORTION_RADIUS_LIMIT = 4096 };

// Lengths are in art pixels.
typedef struct Distortion {
    DistortionKind kind;
    Box region;        // for a ring, the square round its outer edge
    double strength;   // the furthest that a pixel moves, from 0 to DISTORTION_STRENGTH_LIMIT
    double seconds;    // how far the waves have run
    int size;          // a wave's length, or a ring's thickness; at least 1
    double reflection; // for water: how much of what is above shows at the surface, from 0 to 1
    Color color;       // for water: laid over it
    DrawState state;   // gives the scale, the offset and the clip
} Distortion;

// The pixels of the picture that it may change.
Box distortion_area(const Distortion *distortion);
// The image is opaque, and holds the clip. `scratch` is working memory, and starts zeroed. Returns
// false when memory runs out.
bool distortion_apply(Image *image, const Distortion *distortion, Image *scratch, Simd simd);
