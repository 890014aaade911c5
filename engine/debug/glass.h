// What the tools draw on: the game's picture at the window's size, under finer text and lines.
#pragma once

#include "gfx/text.h"

typedef struct Glass {
    Canvas canvas;
    DrawList list; // in points, each `scale` pixels of the window
    Font *font;
    int scale, w, h; // its size in points
    Rect picture;    // where the game's picture is, in points
    Rect view;       // what that shows of the room
} Glass;

bool glass_open(Glass *glass);
void glass_close(Glass *glass);

// `picture` may be NULL. Fails when memory runs out.
bool glass_begin(Glass *glass, const Canvas *picture, Rect view, int window_w, int window_h);
void glass_finish(Glass *glass);

// From the room's coordinates to points, and from the window's pixels to the room's coordinates.
Vec2 glass_point(const Glass *glass, Vec2 place);
Rect glass_rect(const Glass *glass, Rect rect);
Vec2 glass_place(const Glass *glass, Vec2 pixel);

// Outlined text, readable over anything; `at` is the top of its first line.
void glass_label(Glass *glass, const char *text, Vec2 at, TextAlign align, Color color);
// Text on a box that stays on the glass. `anchor` runs from (0, 0), top left, to (1, 1).
void glass_panel(Glass *glass, const char *text, Vec2 anchor, Color ink, Color paper);

#define GLASS_INK 0xFFF0F0F5U
#define GLASS_PAPER 0xE0141420U
