// Turns the mouse's drags on the overlay's handles into changes of areas and triggers, and
// remembers each drag for undo and redo. The editor only proposes a change: the caller applies it
// to the game, which may refuse it, and then confirms it.
#pragma once

#include "devtools/handles.h"
#include "devtools/tool_screen.h"
#include "input/events.h"
#include "script/overlay_scene.h"

enum { UNDO_LIMIT = 128 };

typedef struct ZoneChange {
    ZoneId zone;
    Rect from, to;
} ZoneChange;

// Starts zeroed.
typedef struct ZoneEditor {
    bool dragging;
    ZoneChange drag;
    Rect applied; // the last place in this drag that the game accepted
    Rect other_corners;
    Grip grip;
    DragRules rules;
    Vec2 grabbed_at;
    ZoneChange done[UNDO_LIMIT];
    int done_count, redo_count;
    int undo_step; // what the proposed change adds to `done_count`: -1 for undo, 1 for redo
} ZoneEditor;

// Returns true if the event proposes a change, which it then puts in `change`.
bool zone_editor_handle(ZoneEditor *editor, const OverlayScene *scene, const ToolScreen *screen,
                        const Event *event, ZoneChange *change);
// Call this if the game accepted the change, before handling any event but a move of the mouse.
void zone_editor_confirm(ZoneEditor *editor);
// Ends the drag as a release of the button does, so that it can be undone.
void zone_editor_end_drag(ZoneEditor *editor);
// Whether a handle is being dragged, or is under the mouse.
bool zone_editor_has_mouse(const ZoneEditor *editor, const OverlayScene *scene,
                           const ToolScreen *screen, Vec2 mouse);
void zone_editor_draw(const ZoneEditor *editor, const OverlayScene *scene, ToolScreen *screen,
                      Vec2 mouse);
