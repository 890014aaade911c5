// Drags areas and triggers with the mouse, and remembers each drag for undo and redo.
#pragma once

#include "devtools/handles.h"
#include "devtools/tool_canvas.h"
#include "input/events.h"

#include <cjson/cJSON.h>

enum { ZONE_NAME_SIZE = 256, UNDO_LIMIT = 128 };

typedef struct ZoneChange {
    char room[ZONE_NAME_SIZE], name[ZONE_NAME_SIZE];
    bool trigger;
    int corner; // of a polygon, from 1, whose place is then a rectangle of no size; else 0
    Rect from, to;
} ZoneChange;

// Starts zeroed.
typedef struct ZoneEditor {
    bool dragging;
    ZoneChange drag;
    Rect applied; // the last that the game took of the drag
    Rect others;  // the bounds of the other corners
    Grip grip;
    DragRules rules;
    Vec2 grabbed_at;
    ZoneChange done[UNDO_LIMIT];
    int done_count, redo_count;
    int step; // what the change that was asked for adds to `done_count`: -1 for undo, 1 for redo
} ZoneEditor;

// `scene` is as devtools/overlay.h describes. Returns true if a zone is now to be `change->to`.
bool zone_editor_handle(ZoneEditor *editor, const cJSON *scene, const ToolCanvas *tool_canvas,
                        const Event *event, ZoneChange *change);
// Call it if the game took that change, before any event but a move of the mouse.
void zone_editor_confirm(ZoneEditor *editor);
// Whether a handle is being dragged, or is under the mouse.
bool zone_editor_has_mouse(const ZoneEditor *editor, const cJSON *scene,
                           const ToolCanvas *tool_canvas, Vec2 mouse);
void zone_editor_draw(const ZoneEditor *editor, const cJSON *scene, ToolCanvas *tool_canvas,
                      Vec2 mouse);
