#include "devtools/zone_editor.h"

#include <stdio.h>
#include <string.h>

enum { REACH_POINTS = 7, HANDLE_POINTS = 5 };

static const OverlayHandle *handle_under(const OverlayScene *scene, const ToolScreen *screen,
                                         Vec2 mouse, Grip *grip) {
    double reach = REACH_POINTS * screen->view.w / screen->picture.w;
    Vec2 place = tool_screen_pixel_to_room(screen, mouse);
    const OverlayHandle *nearest = NULL;
    for (int i = 0; i < scene->handle_count; i++) {
        const OverlayHandle *handle = &scene->handles[i];
        if (grip_find(handle->rect, handle->movable, place, &reach, grip)) {
            nearest = handle;
        }
    }
    return nearest;
}

static void grab(ZoneEditor *editor, const OverlayScene *scene, const ToolScreen *screen,
                 Vec2 mouse) {
    const OverlayHandle *handle = handle_under(scene, screen, mouse, &editor->grip);
    editor->dragging = handle != NULL;
    if (!handle) {
        return;
    }
    editor->drag = (ZoneChange){handle->zone, handle->rect, handle->rect};
    editor->applied = handle->rect;
    editor->other_corners = handle->other_corners;
    double cell = fmax(scene->tile_size, 1);
    editor->rules = (DragRules){handle->least_size, {cell, cell}};
    editor->grabbed_at = tool_screen_pixel_to_room(screen, mouse);
}

static bool follow_mouse(ZoneEditor *editor, const ToolScreen *screen, const Event *event) {
    Vec2 place = tool_screen_pixel_to_room(screen, event->mouse);
    Vec2 moved = {place.x - editor->grabbed_at.x, place.y - editor->grabbed_at.y};
    DragRules rules = editor->rules;
    if (event->modifiers) {
        rules.grid = (Vec2){1, 1};
    }
    Rect before = editor->drag.to;
    Rect from = editor->drag.from;
    if (editor->drag.zone.corner) {
        Vec2 to = corner_drag((Vec2){from.x, from.y}, editor->other_corners, moved, rules);
        editor->drag.to = (Rect){to.x, to.y, 0, 0};
    } else {
        editor->drag.to = grip_drag(from, editor->grip, moved, rules);
    }
    return !rect_equal(before, editor->drag.to);
}

void zone_editor_end_drag(ZoneEditor *editor) {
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
        editor->undo_step = -1;
        return true;
    }
    if ((event->letter == 'y' || (event->letter == 'z' && shifted)) && editor->redo_count > 0) {
        *change = editor->done[editor->done_count];
        editor->undo_step = 1;
        return true;
    }
    return false;
}

bool zone_editor_handle(ZoneEditor *editor, const OverlayScene *scene, const ToolScreen *screen,
                        const Event *event, ZoneChange *change) {
    if (editor->dragging) {
        // The game plays on, and may leave the room.
        if ((event->kind == EVENT_RELEASE && event->control == MOUSE_LEFT) ||
            strcmp(editor->drag.zone.room, scene->room) != 0) {
            zone_editor_end_drag(editor);
        } else if (event->kind == EVENT_MOUSE_MOVE && follow_mouse(editor, screen, event)) {
            *change = editor->drag;
            return true;
        }
    } else if (event->kind == EVENT_PRESS && event->control == MOUSE_LEFT) {
        grab(editor, scene, screen, event->mouse);
    } else if (event->kind == EVENT_PRESS && (event->modifiers & MODIFIER_CTRL)) {
        return undo_or_redo(editor, event, change);
    }
    return false;
}

void zone_editor_confirm(ZoneEditor *editor) {
    if (editor->dragging) {
        editor->applied = editor->drag.to;
    } else {
        editor->done_count += editor->undo_step;
        editor->redo_count -= editor->undo_step;
    }
}

bool zone_editor_has_mouse(const ZoneEditor *editor, const OverlayScene *scene,
                           const ToolScreen *screen, Vec2 mouse) {
    Grip grip;
    return editor->dragging || handle_under(scene, screen, mouse, &grip);
}

static void draw_grip(ToolScreen *screen, Rect rect, Grip grip, int size, Color color) {
    Vec2 at = tool_screen_from_room(screen, grip_place(rect, grip));
    Rect box = {at.x - size / 2.0, at.y - size / 2.0, size, size};
    draw_rect(&screen->list, box, color, SHAPE_FILLED);
    draw_rect(&screen->list, box, COLOR_BLACK, SHAPE_OUTLINED);
}

static void draw_handle(ToolScreen *screen, const OverlayHandle *handle) {
    bool has_sides = handle->zone.corner == 0;
    for (int i = 0; i < 9; i++) {
        Grip grip = {i % 3 - 1, i / 3 - 1};
        bool in_middle = grip.x == 0 && grip.y == 0;
        if (in_middle ? handle->movable || !has_sides : has_sides) {
            draw_grip(screen, handle->rect, grip, HANDLE_POINTS, handle->color);
        }
    }
}

void zone_editor_draw(const ZoneEditor *editor, const OverlayScene *scene, ToolScreen *screen,
                      Vec2 mouse) {
    for (int i = 0; i < scene->handle_count; i++) {
        draw_handle(screen, &scene->handles[i]);
    }
    Grip grip = editor->grip;
    const OverlayHandle *hovered =
        editor->dragging ? NULL : handle_under(scene, screen, mouse, &grip);
    if (editor->dragging || hovered) {
        Rect rect = hovered ? hovered->rect : editor->applied;
        draw_grip(screen, rect, grip, HANDLE_POINTS + 4, COLOR_WHITE);
        char text[128];
        int length = snprintf(text, sizeof text, "%g, %g", rect.x, rect.y);
        if (rect.w > 0) {
            snprintf(text + length, sizeof text - (size_t)length, "   %g x %g", rect.w, rect.h);
        }
        Vec2 at = {mouse.x / screen->scale, mouse.y / screen->scale + 12};
        tool_screen_label(screen, text, at, TEXT_CENTER, COLOR_WHITE);
    }
}
