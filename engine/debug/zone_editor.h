// Drags areas and triggers with the mouse, and remembers each drag for undo and redo.
#pragma once

#include "base/events.h"
#include "debug/glass.h"
#include "debug/handles.h"

#include <cjson/cJSON.h>

enum { ZONE_NAME_SIZE = 256, UNDO_LIMIT = 128 };

typedef struct ZoneChange {
    char room[ZONE_NAME_SIZE], name[ZONE_NAME_SIZE];
    bool trigger;
    Rect from, to;
} ZoneChange;

// Starts zeroed.
typedef struct ZoneEditor {
    bool dragging;
    ZoneChange drag;
    Grip grip;
    DragRules rules;
    Vec2 grabbed_at;
    ZoneChange done[UNDO_LIMIT];
    int done_count, redo_count;
} ZoneEditor;

// `scene` is as debug/overlay.h describes. Returns true if a zone is now to be `change->to`.
bool zone_editor_handle(ZoneEditor *editor, const cJSON *scene, const Glass *glass,
                        const Event *event, ZoneChange *change);
void zone_editor_draw(const ZoneEditor *editor, const cJSON *scene, Glass *glass, Vec2 mouse);
