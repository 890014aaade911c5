// Light on a draw list. Give the list an ambient colour and some lights, and raster_draw multiplies
// what it paints by their sum, which stops at white. What was recorded with an Emission in the
// list's state escapes that, and still sorts with the rest. A list with neither an ambient colour
// nor a glow is painted as it is, and its lights cost nothing.
//
// Light is worked out for whole cells: the pixels of the canvas, or those of the room where
// draw_list_align_light has been called. For shadows, record the lights, call
// draw_list_begin_walls, and record the walls in the box that it returns.
#pragma once

#include "gfx/draw.h"

enum {
    LIGHT_RADIUS_LIMIT = 1024,
    LIGHT_INTENSITY_LIMIT = 8,
    LIGHT_BAND_LIMIT = 32,
    LIGHT_RIM = 6,          // how many cells deep a wall's face is lit
    LIGHT_WALL_ESCAPE = 16, // a light inside a wall shines from the nearest face within this
};

typedef struct Light {
    Color color;      // its alpha scales the intensity
    double radius;    // in cells, up to the limit
    double intensity; // above 1, the middle is flat and bright
    double angle;     // where a cone points, in radians clockwise from the right
    double spread;    // a cone's whole width in radians; 0 shines all round
    int bands;        // how many steps it fades in; 0 is smooth
    bool shadows;
} Light;

// The alpha is ignored.
static inline void draw_ambient(DrawList *list, Color color) {
    list->ambient = color | COLOR_BLACK;
}

void draw_light(DrawList *list, Vec2 at, const Light *light);
int draw_list_light_count(const DrawList *list);
// Gives an emission to every command so far in that layer.
void draw_list_emit_layer(DrawList *list, int layer, Emission emission);

// Makes the cells the units of the list's present state. Call it after the last draw_light.
void draw_list_align_light(DrawList *list);
// Returns the cells whose walls matter, which are none if no light casts shadows.
Box draw_list_begin_walls(DrawList *list);
// Ignores what lies outside those cells.
void draw_wall(DrawList *list, Box cells);
