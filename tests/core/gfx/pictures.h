// Pictures written as text, for tests that read as what they draw.
#pragma once

#include "testing.h"

#include "base/rng.h"
#include "gfx/raster.h"

// Rows are separated by spaces. '.' is transparent, '#' is white, 'r', 'g' and 'b' are those
// colours, '+' is white at half alpha, and a digit is a grey of its own.
Image *picture(const char *rows);
// Every alpha that `coverage` allows, in random colours.
Image *random_picture(Rng *rng, int w, int h, Coverage coverage);
Box whole(const Image *image);

// Rasterises the list on a transparent canvas at every SIMD level, and checks that they agree.
// The caller frees the canvas.
Image rasterise(DrawList *list);

#define assert_canvas(canvas, rows) check_canvas(canvas, rows, __FILE__, __LINE__)
// Also begins the list again.
#define assert_drawn(list, rows) check_drawn(list, rows, __FILE__, __LINE__)
void check_canvas(const Image *canvas, const char *rows, const char *file, int line);
void check_drawn(DrawList *list, const char *rows, const char *file, int line);
void assert_same_pixels(const Image *a, const Image *b);
