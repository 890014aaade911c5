// What a frame is composed with. It lives outside the arena, since drawing changes nothing there.
#pragma once

#include "camera/view.h"
#include "gfx/frame.h"
#include "gfx/text.h"

typedef struct View {
    Frame frame;
    CameraPresenter presenter;
    Font *builtin_font;

    // Of the frame being drawn.
    Rect seen;
    double fraction;
    int steps;
    DrawState world_start, hud_start; // what a draw function begins with
    DrawList *list;                   // where corbel.draw records; NULL between frames
} View;
