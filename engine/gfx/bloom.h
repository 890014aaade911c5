// Bloom spreads a glow round the bright parts of a picture. They are gathered into cells of 4 by 4
// art pixels, blurred there, and added back.
#pragma once

#include "gfx/raster.h"

typedef struct Bloom {
    double strength;  // 0 to BLOOM_STRENGTH_LIMIT
    double threshold; // 0 to 1: a pixel whose brightest channel is below this does not glow
    double radius;    // in art pixels, up to BLOOM_RADIUS_LIMIT
} Bloom;

enum { BLOOM_STRENGTH_LIMIT = 8, BLOOM_RADIUS_LIMIT = 64 };

// Working memory. Starts zeroed, and is used again for every frame.
typedef struct BloomBuffers {
    uint16_t *cells, *blurred;
    uint32_t *rows;
    int cell_capacity, blurred_capacity, row_capacity;
} BloomBuffers;

// Adds the glow of `image` to `target`, which is of its size and may be the same image. `grid`
// gives the scale of the art and where its (0, 0) is. The cells follow it, so the glow does not
// shimmer as the view scrolls. Returns false when memory runs out.
bool bloom_apply(const Image *image, Image *target, Bloom bloom, const DrawState *grid,
                 BloomBuffers *buffers, Simd simd);
void bloom_buffers_free(BloomBuffers *buffers);
