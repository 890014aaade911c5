#include "devtools/overlay.h"

static void draw_arrow_head(ToolScreen *screen, Vec2 from, Vec2 tip, Color color) {
    double angle = maths_atan2(from.y - tip.y, from.x - tip.x);
    for (int side = -1; side <= 1; side += 2) {
        double barb = angle + side * 0.45;
        draw_line(&screen->list, tip,
                  (Vec2){tip.x + 8 * maths_cos(barb), tip.y + 8 * maths_sin(barb)}, color);
    }
}

static void draw_path(const OverlayScene *scene, const OverlayMark *mark, ToolScreen *screen) {
    for (int i = 1; i < mark->point_count; i++) {
        Vec2 from = tool_screen_from_room(screen, scene->points[mark->first_point + i - 1]);
        Vec2 to = tool_screen_from_room(screen, scene->points[mark->first_point + i]);
        draw_line(&screen->list, from, to, mark->color);
        if (mark->shape == MARK_ARROW && i == mark->point_count - 1) {
            draw_arrow_head(screen, from, to, mark->color);
        }
    }
}

static void draw_label(const OverlayMark *mark, Rect rect, ToolScreen *screen) {
    const char *label = mark->label;
    Rect shown = screen->picture;
    if (!*label || rect.x > shown.x + shown.w || rect.x + rect.w < shown.x ||
        rect.y > shown.y + shown.h || rect.y + rect.h < shown.y) {
        return;
    }
    if (mark->label_inside) {
        Vec2 at = {fmax(rect.x, shown.x) + 5, fmax(rect.y, shown.y) + 4};
        tool_screen_label(screen, label, at, TEXT_LEFT, mark->color);
    } else {
        Vec2 at = {rect.x + rect.w / 2, fmax(rect.y - 15, shown.y)};
        tool_screen_label(screen, label, at, TEXT_CENTER, mark->color);
    }
}

void overlay_draw(const OverlayScene *scene, ToolScreen *screen) {
    for (int i = 0; i < scene->mark_count; i++) {
        const OverlayMark *mark = &scene->marks[i];
        Rect rect = tool_screen_rect_from_room(screen, mark->rect);
        switch (mark->shape) {
        case MARK_RECT:
            draw_rect(&screen->list, rect, mark->color, SHAPE_OUTLINED);
            break;
        case MARK_PATH:
        case MARK_ARROW:
            draw_path(scene, mark, screen);
            break;
        }
        draw_label(mark, rect, screen);
    }
}

Rect overlay_whole_room(const OverlayScene *scene, Rect view) {
    // Farther out than this, nothing could be told apart, and the frame would take seconds.
    static const double WIDEST = 16;
    Rect all = scene->bounds;
    for (int i = 0; i < scene->handle_count; i++) {
        Rect rect = scene->handles[i].rect;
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
