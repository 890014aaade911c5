// Draws a running game: its scene, with whatever its scripts' draw functions add.
#pragma once

#include "scene/view.h"
#include "script/script.h"

// Resizes `canvas` as it needs. Fails if a script's draw function does.
bool frame_compose(Script *script, FrameRequest request, Image *canvas, Error *error);
// The part of the room that the last frame showed.
Rect frame_view(const Script *script);
// How many of the last frame's pixels make one pixel of the HUD.
int frame_hud_scale(const Script *script);
// Where the resolution lies in the last frame's HUD, which is larger if it is uncropped.
Box frame_cropped_hud(const Script *script);
// The last frame, if it was layered and its canvas so holds only the HUD. Otherwise NULL.
const Frame *frame_layers(const Script *script);
