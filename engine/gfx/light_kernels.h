// The inner loops of lighting, in one table for each SIMD level that has its own. They all give the
// same pixels. Private to gfx/.
#pragma once

#include "gfx/kernels.h"

// Cells are shaded in groups of LIGHT_GROUP. A level of LIGHT_FULL adds the whole colour.
enum { LIGHT_GROUP = 8, LIGHT_FULL = 256, LIGHT_CELL_PARTS = 16, CONE_ONE = 1 << 12 };
enum { LIGHT_COLUMN_WIDTH = 64 };

// Directions and sines, in parts of CONE_ONE.
typedef struct Cone {
    int axis_x, axis_y;
    int sine, cosine; // of half its width
    int softness;     // the sine of the angle that its edge fades over; 0 if it is no cone
} Cone;

// One light's part of a column of the map. A cell's level is
// gain * (1 - distance² / radius²)², where that ratio is the sum of `across` and `down`.
typedef struct LightColumn {
    Pixel *to;
    int stride, h;
    const uint64_t *strong, *weak; // a word for each row, as in a Sight
    const uint32_t *across;        // out of 65535, in both halves; one for each cell of a row
    const uint32_t *nearest;       // for each group, a ratio that none in `across` is below
    const uint16_t *down;          // one for each row
    uint32_t gain, bands;
    Color shades[4]; // the colour in thirds
    Cone cone;
    int x, y; // of the first cell from the light, in LIGHT_CELL_PARTS
} LightColumn;

typedef struct LightKernels {
    void (*shine)(const LightColumn *column);
    void (*multiply)(Pixel *to, const Pixel *by, int count);
    // Adds the colour channels, which stop at the pixel's alpha.
    void (*add)(Pixel *to, const Pixel *from, int count);
} LightKernels;

extern const LightKernels light_kernels_plain, light_kernels_avx2;

// The plain `shine`, compiled for a SIMD level. It serves cones, which have no kernel of their own.
void light_shine_any(const LightColumn *column, Simd simd);

static inline const LightKernels *light_kernels_for(const Kernels *kernels) {
#ifdef KERNELS_X86
    if (kernels != &kernels_plain) {
        return &light_kernels_avx2;
    }
#endif
    (void)kernels;
    return &light_kernels_plain;
}

// A level rounds up to the next band once it is a quarter of the way there.
enum { BAND_ROUNDING = LIGHT_FULL * 3 / 4 };

static inline uint32_t band_height(uint32_t bands) {
    return (LIGHT_FULL + bands - 1) / bands;
}
