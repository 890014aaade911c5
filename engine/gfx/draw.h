// A draw list records what a frame shows. Call draw_list_begin, record commands in any order, and
// pass the list to raster_draw, which sorts them by depth and paints them on an image: the canvas.
//
// The list points at images and tiles, which must outlive it, and copies everything else. Once it
// has grown to a frame's size it allocates nothing. A position may be any number, even NaN: a
// command that lies too far away is dropped.
#pragma once

#include "gfx/blend.h"
#include "gfx/tiles.h"

#include <assert.h>

// Commands are drawn by layer, then order, then y, then as they were recorded.
typedef struct Depth {
    int layer, order, y;
} Depth;

// Applies to the commands recorded from now on. Change it freely; copy it to restore it.
typedef struct DrawState {
    Depth depth;
    Emission emission;
    uint8_t blend;          // a BlendMode
    int scale;              // canvas pixels to one unit of a command: 1 to DRAW_SCALE_LIMIT
    int offset_x, offset_y; // added to every position, after scaling: minus the camera
    Box clip;               // on the canvas, so the offset does not move it
    // Above 1, draw_list_move counts this many steps to a canvas pixel, and keeps what the offset
    // cannot hold in the shift. Only gfx/planes.h shows a shift.
    int steps, shift_x, shift_y;
} DrawState;

// The part of a pixel by which commands are to be moved once painted, and what then clips them.
typedef struct DrawShift {
    Vec2 by;
    Box clip;
} DrawShift;

typedef struct DrawCommand DrawCommand;
typedef struct Lighting Lighting;

// Starts zeroed; call draw_list_begin before each frame.
typedef struct DrawList {
    DrawState state;
    bool failed; // memory ran out, and commands were dropped
    bool blends; // some command has a blend mode, so it needs the pixels that are under it

    Box bounds;
    Color ambient;      // 0 for none
    bool glows;         // some command does
    Lighting *lighting; // NULL until it is needed
    DrawCommand *commands;
    uint64_t *details; // what is too large or too rare to keep in a command
    int *sequence;
    DrawShift *shifts;
    int shift_count, shift_capacity;
    int count, detail_count, capacity, detail_capacity, sequence_capacity;
} DrawList;

typedef enum ShapeStyle { SHAPE_FILLED, SHAPE_OUTLINED } ShapeStyle;

enum { POLYGON_POINT_LIMIT = 1024, DRAW_SCALE_LIMIT = 64 };

// Empties the list, and resets the state for a canvas of that size.
void draw_list_begin(DrawList *list, int w, int h);
void draw_list_free(DrawList *list);

// The precondition of every call below: the list has been begun, and its scale is in range.
static inline bool draw_list_is_ready(const DrawList *list) {
    return list->state.scale >= 1 && list->state.scale <= DRAW_SCALE_LIMIT;
}

// maths_round, held within 2^29 of zero. It spares the call to floor that older processors need.
static inline int draw_round(double value) {
    value = value + 0.5 < 0x1p29 ? value + 0.5 : 0x1p29;
    value = value > -0x1p29 ? value : -0x1p29;
    int toward_zero = (int)value;
    return toward_zero - (toward_zero > value);
}

// draw_list_move, for a state that has steps.
void draw_list_move_by_steps(DrawList *list, Vec2 place);

// Makes (0, 0) of later commands fall on `place`, to the nearest canvas pixel.
static inline void draw_list_move(DrawList *list, Vec2 place) {
    assert(draw_list_is_ready(list));
    DrawState *state = &list->state;
    if (state->steps > 1) {
        draw_list_move_by_steps(list, place);
        return;
    }
    state->offset_x =
        clamp_int(state->offset_x + draw_round(place.x * state->scale), -(1 << 29), 1 << 29);
    state->offset_y =
        clamp_int(state->offset_y + draw_round(place.y * state->scale), -(1 << 29), 1 << 29);
}

// Narrows the clip to a rectangle in the coordinates that commands are given in.
void draw_list_clip_to(DrawList *list, Rect rect);
// The clip in the coordinates that commands are given in, for culling.
Box draw_list_view(const DrawList *list);

void draw_sprite(DrawList *list, const Sprite *sprite);
// (x, y) is the top-left of the first cell. `milliseconds` picks the frames of animated tiles.
void draw_tiles(DrawList *list, const TileGrid *grid, int x, int y, Color tint,
                int64_t milliseconds);

// Shapes snap to whole units. An outline is one unit thick; a rectangle's and a circle's lie
// inside the filled shape.
void draw_rect(DrawList *list, Rect rect, Color color, ShapeStyle style);
void draw_circle(DrawList *list, Vec2 centre, double radius, Color color, ShapeStyle style);
// Covers the pixels at both ends.
void draw_line(DrawList *list, Vec2 from, Vec2 to, Color color);
// Fills by the even-odd rule, so it may be concave. Points past the limit are ignored.
void draw_polygon(DrawList *list, const Vec2 *points, int count, Color color, ShapeStyle style);
