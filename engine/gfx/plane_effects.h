// Lets an effect that needs the whole picture work on planes, so that they still scroll smoothly.
// Merge the planes into one image, run the effect on that, and hand the result back to them. Laid
// over one another again, they show what the effect would have made of the one image.
#pragma once

#include "gfx/planes.h"

// Resizes `merged` to the first plane, and ignores shifts. Returns false when memory runs out.
bool planes_merge(const Planes *planes, Image *merged, Simd simd);
// Gives each pixel in `area` of every plane the colour that `merged` has there, and keeps its
// alpha.
void planes_recolor(Planes *planes, const Image *merged, Box area, Simd simd);
// Adds `glow`, which is as large as the first plane, to every plane in proportion to its alpha.
void planes_add_glow(Planes *planes, const Image *glow, Simd simd);
