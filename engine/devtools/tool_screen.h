// The image that the tools draw on. It is the game's picture enlarged to the window's size, so that
// their text and lines can be finer than the game's pixels. The tools measure in points, each a
// whole number of the window's pixels. Draw into `list` between tool_screen_begin and _finish.
#pragma once

#include "gfx/text.h"

typedef struct ToolScreen {
    Image image;
    DrawList list; // in points
    Font *font;
    int scale;    // the window's pixels to a point
    int w, h;     // in points
    int floor;    // points at the bottom that panels leave free
    Rect picture; // where the game's picture is, in points
    Rect view;    // the part of the room that the picture shows
} ToolScreen;

bool tool_screen_open(ToolScreen *screen);
void tool_screen_close(ToolScreen *screen);

// `picture` may be NULL. Fails when memory runs out.
bool tool_screen_begin(ToolScreen *screen, const Image *picture, Rect view, int window_w,
                       int window_h);
void tool_screen_finish(ToolScreen *screen);

// From the room's coordinates to points.
Vec2 tool_screen_from_room(const ToolScreen *screen, Vec2 place);
Rect tool_screen_rect_from_room(const ToolScreen *screen, Rect rect);
// From the window's pixels to the room's coordinates.
Vec2 tool_screen_pixel_to_room(const ToolScreen *screen, Vec2 pixel);

// Outlined text, readable over anything; `at` is the top of its first line.
void tool_screen_label(ToolScreen *screen, const char *text, Vec2 at, TextAlign align, Color color);
// Text on a box that stays on the screen. `anchor` runs from (0, 0), top left, to (1, 1).
void tool_screen_panel(ToolScreen *screen, const char *text, Vec2 anchor, Color ink, Color paper);

#define TOOL_INK 0xFFF0F0F5U
#define TOOL_PAPER 0xE0141420U
