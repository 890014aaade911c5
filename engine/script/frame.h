// Composes what the player sees. Drawing never changes the simulation.
#pragma once

#include "gfx/image.h"
#include "script/script.h"

typedef struct FrameRequest {
    double fraction;        // of the way from the tick before the last to the last
    int screen_w, screen_h; // the window's pixels; 0 asks for exactly the game's resolution
    Rect view;              // if it has a size, shown in place of the camera's; of the same shape
    bool without_scripts;   // no draw function runs
} FrameRequest;

// Resizes `canvas` as it needs. Fails if a script's draw function does.
bool frame_compose(Script *script, FrameRequest request, Image *canvas, Error *error);
// What the last frame showed of the room.
Rect frame_view(const Script *script);
