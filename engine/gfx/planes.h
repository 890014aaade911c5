// Paints a draw list as planes: pictures on the art's grid that a GPU lays over one another, each
// moved by its own part of a pixel. That is how a parallax layer, the map and the player all scroll
// by single pixels of the window, though nothing is painted at the window's size.
//
// A plane is a run of the sorted commands that share a shift. All of them lie in one image, the
// atlas, so that they reach the GPU together.
#pragma once

#include "gfx/raster.h"

typedef struct Plane {
    Image image; // borrowed from the atlas. Only the first plane is sure to be opaque.
    Box area;    // the list's pixels that it holds
    Box source;  // where it lies in the atlas
    DrawShift shift;
    int first, end; // its commands, in sorted order
} Plane;

// Starts zeroed, and is used again for every frame.
typedef struct Planes {
    Image *atlas;
    Plane *items; // from back to front
    int count, capacity;
} Planes;

// Paints all of `canvas` as one plane, which ignores shifts. Returns false when memory runs out.
bool planes_paint_flat(Planes *planes, DrawList *list, Image *canvas, Color background);
// Resizes `atlas`. Returns false if it would be higher than `height_limit`, or memory runs out.
bool planes_paint_split(Planes *planes, DrawList *list, Image *atlas, Color background,
                        int height_limit);
void planes_free(Planes *planes);

// The smallest box that holds all that the list's commands may touch.
Box planes_area_of(const DrawList *list);
