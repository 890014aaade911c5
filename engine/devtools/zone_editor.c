#include "devtools/zone_editor.h"

#include "devtools/overlay.h"

#include <stdio.h>
#include <string.h>

enum { REACH_POINTS = 7, HANDLE_POINTS = 5 };

static bool is_trigger(const cJSON *zone) {
    return cJSON_IsTrue(cJSON_GetObjectItem(zone, "trigger"));
}

static int corner_of(const cJSON *zone) {
    return (int)overlay_number(zone, "corner");
}

static const cJSON *zone_under(const cJSON *scene, const ToolCanvas *tool_canvas, Vec2 mouse,
                               Grip *grip) {
    double reach = REACH_POINTS * tool_canvas->view.w / tool_canvas->picture.w;
    const cJSON *nearest = NULL;
    const cJSON *zone;
    cJSON_ArrayForEach(zone, cJSON_GetObjectItem(scene, "zones")) {
        if (grip_find(overlay_rect(zone), is_trigger(zone), tool_canvas_place(tool_canvas, mouse),
                      &reach, grip)) {
            nearest = zone;
        }
    }
    return nearest;
}

static void grab(ZoneEditor *editor, const cJSON *scene, const ToolCanvas *tool_canvas,
                 Vec2 mouse) {
    const cJSON *zone = zone_under(scene, tool_canvas, mouse, &editor->grip);
    editor->dragging = zone != NULL;
    if (!zone) {
        return;
    }
    ZoneChange *drag = &editor->drag;
    snprintf(drag->room, sizeof drag->room, "%s", overlay_text(scene, "room"));
    snprintf(drag->name, sizeof drag->name, "%s", overlay_text(zone, "name"));
    drag->trigger = is_trigger(zone);
    drag->corner = corner_of(zone);
    drag->from = drag->to = editor->applied = overlay_rect(zone);
    editor->others = overlay_rect(cJSON_GetObjectItem(zone, "others"));
    Rect least = overlay_rect(cJSON_GetObjectItem(zone, "least"));
    Rect tile = overlay_rect(cJSON_GetObjectItem(scene, "tile"));
    editor->rules = (DragRules){{least.w, least.h}, {fmax(tile.w, 1), fmax(tile.h, 1)}};
    editor->grabbed_at = tool_canvas_place(tool_canvas, mouse);
}

static bool follow(ZoneEditor *editor, const ToolCanvas *tool_canvas, const Event *event) {
    Vec2 place = tool_canvas_place(tool_canvas, event->mouse);
    Vec2 moved = {place.x - editor->grabbed_at.x, place.y - editor->grabbed_at.y};
    DragRules rules = editor->rules;
    if (event->modifiers) {
        rules.grid = (Vec2){1, 1};
    }
    Rect before = editor->drag.to;
    Rect from = editor->drag.from;
    if (editor->drag.corner) {
        Vec2 to = corner_drag((Vec2){from.x, from.y}, editor->others, moved, rules);
        editor->drag.to = (Rect){to.x, to.y, 0, 0};
    } else {
        editor->drag.to = grip_drag(from, editor->grip, moved, rules);
    }
    return !rect_equal(before, editor->drag.to);
}

static void let_go(ZoneEditor *editor) {
    editor->dragging = false;
    editor->drag.to = editor->applied;
    if (rect_equal(editor->drag.from, editor->drag.to)) {
        return;
    }
    if (editor->done_count == UNDO_LIMIT) {
        memmove(editor->done, editor->done + 1, sizeof editor->done - sizeof editor->done[0]);
        editor->done_count--;
    }
    editor->done[editor->done_count++] = editor->drag;
    editor->redo_count = 0;
}

static bool undo_or_redo(ZoneEditor *editor, const Event *event, ZoneChange *change) {
    bool shifted = event->modifiers & MODIFIER_SHIFT;
    if (event->letter == 'z' && !shifted && editor->done_count > 0) {
        *change = editor->done[editor->done_count - 1];
        change->to = change->from;
        editor->step = -1;
        return true;
    }
    if ((event->letter == 'y' || (event->letter == 'z' && shifted)) && editor->redo_count > 0) {
        *change = editor->done[editor->done_count];
        editor->step = 1;
        return true;
    }
    return false;
}

bool zone_editor_handle(ZoneEditor *editor, const cJSON *scene, const ToolCanvas *tool_canvas,
                        const Event *event, ZoneChange *change) {
    if (editor->dragging) {
        // The game plays on, and may leave the room.
        if ((event->kind == EVENT_RELEASE && event->control == MOUSE_LEFT) ||
            strcmp(editor->drag.room, overlay_text(scene, "room")) != 0) {
            let_go(editor);
        } else if (event->kind == EVENT_MOUSE_MOVE && follow(editor, tool_canvas, event)) {
            *change = editor->drag;
            return true;
        }
    } else if (event->kind == EVENT_PRESS && event->control == MOUSE_LEFT) {
        grab(editor, scene, tool_canvas, event->mouse);
    } else if (event->kind == EVENT_PRESS && (event->modifiers & MODIFIER_CTRL)) {
        return undo_or_redo(editor, event, change);
    }
    return false;
}

void zone_editor_confirm(ZoneEditor *editor) {
    if (editor->dragging) {
        editor->applied = editor->drag.to;
    } else {
        editor->done_count += editor->step;
        editor->redo_count -= editor->step;
    }
}

bool zone_editor_has_mouse(const ZoneEditor *editor, const cJSON *scene,
                           const ToolCanvas *tool_canvas, Vec2 mouse) {
    Grip grip;
    return editor->dragging || zone_under(scene, tool_canvas, mouse, &grip);
}

static void draw_handle(ToolCanvas *tool_canvas, Rect rect, Grip grip, int size, Color color) {
    Vec2 at = tool_canvas_point(tool_canvas, grip_place(rect, grip));
    Rect box = {at.x - size / 2.0, at.y - size / 2.0, size, size};
    draw_rect(&tool_canvas->list, box, color, SHAPE_FILLED);
    draw_rect(&tool_canvas->list, box, COLOR_BLACK, SHAPE_OUTLINED);
}

void zone_editor_draw(const ZoneEditor *editor, const cJSON *scene, ToolCanvas *tool_canvas,
                      Vec2 mouse) {
    const cJSON *zone;
    cJSON_ArrayForEach(zone, cJSON_GetObjectItem(scene, "zones")) {
        for (int i = 0; i < 9; i++) {
            Grip grip = {i % 3 - 1, i / 3 - 1};
            if (grip.x || grip.y ? !corner_of(zone) : corner_of(zone) || is_trigger(zone)) {
                draw_handle(tool_canvas, overlay_rect(zone), grip, HANDLE_POINTS,
                            overlay_color(zone));
            }
        }
    }
    Grip grip = editor->grip;
    zone = editor->dragging ? NULL : zone_under(scene, tool_canvas, mouse, &grip);
    if (editor->dragging || zone) {
        Rect rect = zone ? overlay_rect(zone) : editor->applied;
        draw_handle(tool_canvas, rect, grip, HANDLE_POINTS + 4, COLOR_WHITE);
        char text[128];
        int length = snprintf(text, sizeof text, "%g, %g", rect.x, rect.y);
        if (rect.w > 0) {
            snprintf(text + length, sizeof text - (size_t)length, "   %g x %g", rect.w, rect.h);
        }
        Vec2 at = {mouse.x / tool_canvas->scale, mouse.y / tool_canvas->scale + 12};
        tool_canvas_label(tool_canvas, text, at, TEXT_CENTER, COLOR_WHITE);
    }
}
