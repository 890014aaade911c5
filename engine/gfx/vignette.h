// A vignette shades the edges of the screen. It is a picture to draw over the world, painted again
// only when its size or its settings change.
#pragma once

#include "gfx/image.h"

typedef struct Vignette {
    double strength; // the opacity in the corners, from 0 to 1
    double radius;   // how far the clear middle reaches, from 0 to 1 of the way to a corner
    Color color;
} Vignette;

// Starts zeroed. Free `image` when it is no longer needed.
typedef struct VignettePicture {
    Image image;
    Vignette shown;
} VignettePicture;

// Returns false when memory runs out.
bool vignette_paint(VignettePicture *picture, Vignette vignette, int w, int h);
