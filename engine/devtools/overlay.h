// Draws the scene that dev/overlay.lua describes, as JSON in the room's coordinates:
//
//   marks   each with a `color`, and x y w h or a line's `points`; maybe a `label` and an `arrow`
//   zones   rectangles with handles: x y w h, `name`, `trigger`, `color` and their `least` size;
//           or one `corner` of a polygon, by number, with no size, and the `others`' bounds
//   bounds  of the room; `tile`, a cell's size; `room`, its name; `status`, text for a corner
#pragma once

#include "devtools/tool_canvas.h"

#include <cjson/cJSON.h>

// Missing parts read as zero, white and "".
double overlay_number(const cJSON *item, const char *key);
Rect overlay_rect(const cJSON *item);
Color overlay_color(const cJSON *item);
const char *overlay_text(const cJSON *item, const char *key);

void overlay_draw(const cJSON *scene, ToolCanvas *tool_canvas);
// A view of the shape of `view` that holds the room and all its zones, with a margin.
Rect overlay_whole_room(const cJSON *scene, Rect view);
