// Draws the overlay's marks: the outlines, paths and labels of bodies, areas and triggers. The
// handles are drawn by zone_editor.h, which knows which of them the mouse is on.
#pragma once

#include "devtools/tool_screen.h"
#include "script/overlay_scene.h"

void overlay_draw(const OverlayScene *scene, ToolScreen *screen);
// A view of the shape of `view` that holds the room and all its zones, with a margin.
Rect overlay_whole_room(const OverlayScene *scene, Rect view);
