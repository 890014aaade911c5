#include "devtools/overlay.h"

double overlay_number(const cJSON *item, const char *key) {
    const cJSON *value = cJSON_GetObjectItem(item, key);
    return cJSON_IsNumber(value) ? value->valuedouble : 0;
}

Rect overlay_rect(const cJSON *item) {
    return (Rect){overlay_number(item, "x"), overlay_number(item, "y"), overlay_number(item, "w"),
                  overlay_number(item, "h")};
}

const char *overlay_text(const cJSON *item, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(item, key));
    return text ? text : "";
}

Color overlay_color(const cJSON *item) {
    Color color = COLOR_WHITE;
    color_parse(overlay_text(item, "color"), &color);
    return color;
}

static Vec2 point_of(const cJSON *item, const ToolCanvas *tool_canvas) {
    return tool_canvas_point(tool_canvas,
                             (Vec2){overlay_number(item, "x"), overlay_number(item, "y")});
}

static void draw_arrow_head(ToolCanvas *tool_canvas, Vec2 from, Vec2 tip, Color color) {
    double angle = maths_atan2(from.y - tip.y, from.x - tip.x);
    for (int side = -1; side <= 1; side += 2) {
        double barb = angle + side * 0.45;
        draw_line(&tool_canvas->list, tip,
                  (Vec2){tip.x + 8 * maths_cos(barb), tip.y + 8 * maths_sin(barb)}, color);
    }
}

static void draw_path(const cJSON *mark, const cJSON *points, ToolCanvas *tool_canvas) {
    for (const cJSON *point = points->child; point && point->next; point = point->next) {
        Vec2 from = point_of(point, tool_canvas);
        Vec2 to = point_of(point->next, tool_canvas);
        draw_line(&tool_canvas->list, from, to, overlay_color(mark));
        if (!point->next->next && cJSON_IsTrue(cJSON_GetObjectItem(mark, "arrow"))) {
            draw_arrow_head(tool_canvas, from, to, overlay_color(mark));
        }
    }
}

// A large rectangle's label goes inside its visible corner, and a small one's above it.
static void draw_label(const cJSON *mark, Rect rect, ToolCanvas *tool_canvas) {
    const char *label = overlay_text(mark, "label");
    Rect shown = tool_canvas->picture;
    if (!*label || rect.x > shown.x + shown.w || rect.x + rect.w < shown.x ||
        rect.y > shown.y + shown.h || rect.y + rect.h < shown.y) {
        return;
    }
    if (cJSON_IsTrue(cJSON_GetObjectItem(mark, "inside"))) {
        Vec2 at = {fmax(rect.x, shown.x) + 5, fmax(rect.y, shown.y) + 4};
        tool_canvas_label(tool_canvas, label, at, TEXT_LEFT, overlay_color(mark));
    } else {
        Vec2 at = {rect.x + rect.w / 2, fmax(rect.y - 15, shown.y)};
        tool_canvas_label(tool_canvas, label, at, TEXT_CENTER, overlay_color(mark));
    }
}

void overlay_draw(const cJSON *scene, ToolCanvas *tool_canvas) {
    const cJSON *mark;
    cJSON_ArrayForEach(mark, cJSON_GetObjectItem(scene, "marks")) {
        const cJSON *points = cJSON_GetObjectItem(mark, "points");
        Rect rect = tool_canvas_rect(tool_canvas, overlay_rect(mark));
        if (points) {
            draw_path(mark, points, tool_canvas);
        } else {
            draw_rect(&tool_canvas->list, rect, overlay_color(mark), SHAPE_OUTLINED);
        }
        draw_label(mark, rect, tool_canvas);
    }
}

Rect overlay_whole_room(const cJSON *scene, Rect view) {
    // Farther out than this, nothing could be told apart, and the frame would take seconds.
    static const double WIDEST = 16;
    Rect all = overlay_rect(cJSON_GetObjectItem(scene, "bounds"));
    const cJSON *zone;
    cJSON_ArrayForEach(zone, cJSON_GetObjectItem(scene, "zones")) {
        Rect rect = overlay_rect(zone);
        Vec2 end = {fmax(all.x + all.w, rect.x + rect.w), fmax(all.y + all.h, rect.y + rect.h)};
        all.x = fmin(all.x, rect.x);
        all.y = fmin(all.y, rect.y);
        all.w = end.x - all.x;
        all.h = end.y - all.y;
    }
    double factor = 1.1 * fmax(all.w / view.w, all.h / view.h);
    Rect around = factor > WIDEST ? view : all;
    factor = fmin(factor, WIDEST);
    return (Rect){around.x + (around.w - view.w * factor) / 2,
                  around.y + (around.h - view.h * factor) / 2, view.w * factor, view.h * factor};
}
