// What the tools draw on: the game's picture at the window's size, under finer text and lines.
#pragma once

#include "gfx/text.h"

typedef struct ToolCanvas {
    Image canvas;
    DrawList list; // in points, each `scale` pixels of the window
    Font *font;
    int scale, w, h; // its size in points
    Rect picture;    // where the game's picture is, in points
    Rect view;       // what that shows of the room
} ToolCanvas;

bool tool_canvas_open(ToolCanvas *tool_canvas);
void tool_canvas_close(ToolCanvas *tool_canvas);

// `picture` may be NULL. Fails when memory runs out.
bool tool_canvas_begin(ToolCanvas *tool_canvas, const Image *picture, Rect view, int window_w,
                       int window_h);
void tool_canvas_finish(ToolCanvas *tool_canvas);

// From the room's coordinates to points, and from the window's pixels to the room's coordinates.
Vec2 tool_canvas_point(const ToolCanvas *tool_canvas, Vec2 place);
Rect tool_canvas_rect(const ToolCanvas *tool_canvas, Rect rect);
Vec2 tool_canvas_place(const ToolCanvas *tool_canvas, Vec2 pixel);

// Outlined text, readable over anything; `at` is the top of its first line.
void tool_canvas_label(ToolCanvas *tool_canvas, const char *text, Vec2 at, TextAlign align,
                       Color color);
// Text on a box that stays on the canvas. `anchor` runs from (0, 0), top left, to (1, 1).
void tool_canvas_panel(ToolCanvas *tool_canvas, const char *text, Vec2 anchor, Color ink,
                       Color paper);

#define TOOL_INK 0xFFF0F0F5U
#define TOOL_PAPER 0xE0141420U
