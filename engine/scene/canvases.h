// Canvases are pictures that scripts draw into, and then draw as sprites. They last for one frame,
// outside the arena. Open one, record into its list, and paint it.
#pragma once

#include "gfx/raster.h"

// The last two are for all of one frame's canvases together.
enum { CANVAS_SIDE_LIMIT = 2048, CANVAS_LIMIT = 256, CANVAS_PIXEL_LIMIT = 1 << 23 };

typedef struct Canvas {
    Image image;
    DrawList list;
    DrawList *outer; // where drawing went before it was opened; NULL once it has been painted
} Canvas;

// Starts zeroed.
typedef struct Canvases {
    Canvas items[CANVAS_LIMIT];
    int count, pixels;
    int64_t first_id; // ids are never used twice, so one from an earlier frame is recognised
} Canvases;

void canvases_begin_frame(Canvases *canvases);
// The sides are from 1 to CANVAS_SIDE_LIMIT. Fails at a limit, or when memory runs out.
bool canvases_open(Canvases *canvases, int w, int h, DrawList *outer, int64_t *id, Error *error);
// NULL unless it was opened in this frame.
Canvas *canvases_find(Canvases *canvases, int64_t id);
void canvases_free(Canvases *canvases);

// Paints what was recorded on a clear picture. Fails if the list has dropped commands.
bool canvas_paint(Canvas *canvas, Error *error);
// Keeps as much of each pixel as the mask has alpha there. Both are painted, and of one size.
void canvas_mask(Canvas *canvas, const Canvas *mask);
