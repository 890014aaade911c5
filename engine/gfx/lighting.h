// What a draw list keeps for its lights, and the steps that paint them. Private to gfx/.
#pragma once

#include "gfx/command.h"
#include "gfx/light.h"
#include "gfx/shadow.h"

typedef struct PlacedLight {
    Point at; // on the canvas
    Light light;
} PlacedLight;

// The memory stays from frame to frame.
struct Lighting {
    PlacedLight *lights;
    int count, capacity;
    UnitGrid grid;
    Walls walls;
    Sight sight;
    bool summed;
    Image map;     // the sum of the light, with a pixel for each cell in view
    Image row;     // one row of the map, at the canvas's scale
    Image emitted; // what unlit and glowing commands add to the canvas
};

// Both ignore NULL.
void lighting_reset(Lighting *lighting);
void lighting_destroy(Lighting *lighting);
// Makes the list's Lighting if it has none. When memory runs out, the list fails, and this is NULL.
Lighting *lighting_of(DrawList *list);

static inline bool draw_list_is_lit(const DrawList *list) {
    return list->ambient || list->glows;
}

// Works out the light. Call it once before painting any part of a list.
void light_map_sum(DrawList *list, Simd simd);
// Multiplies an area of the canvas by that light.
void light_map_apply(const DrawList *list, const Target *target, Box area);
// raster_draw_part for a list that is lit.
void raster_lit(const DrawList *list, const Target *target, DrawPart part);
