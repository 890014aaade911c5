#include "devtools/explore/paint.h"

#include "gfx/raster.h"
#include "level/draw.h"

#include <string.h>

static const Color PAPER = 0xFF141420, VEIL = 0x60141420, PLACE = 0xE060C8FF, ROUTE = 0xB0FFFFFF;
static const Color REACHED = 0xFF70F090, MISSED = 0xFFFFB040, FAULT = 0xFFFF5060;

enum {
    MARGIN = 32,
    LONGEST_SIDE = 4096, // a larger room is scaled down, and drawn without its map
    WAIST = 8,           // dots and routes are drawn this far above the player's feet
    LONGEST_STRIDE = 96, // a longer step is a teleport
    LABEL_WIDTH = 40,
    LABEL_HEIGHT = 14,
};

static Vec2 project(const Easel *easel, double x, double y) {
    return (Vec2){easel->origin.x + x * easel->scale, easel->origin.y + y * easel->scale};
}

static void paint_label(const Easel *easel, const char *text, Vec2 above, Color color) {
    TextStyle style = {.color = color, .outline = PAPER, .align = TEXT_CENTER};
    Box view = draw_list_view(easel->list);
    if (above.x < view.x || above.x > view.x + view.w) {
        return;
    }
    int half = text_measure(easel->font, text, strlen(text), &style).w / 2 + 2;
    int x = max_int(view.x + half, min_int(draw_round(above.x), view.x + view.w - half));
    draw_text(easel->list, easel->font, text, strlen(text), x, draw_round(above.y) - 14, &style);
}

static void paint_route(const Easel *easel, const Finding *finding, const Steps *routes) {
    Color color = what_is_fault(finding->sighting.what) ? FAULT : ROUTE;
    for (const Step *step = &routes->items[finding->route];
         step != &routes->items[finding->entry] && step->parent != finding->entry;
         step = &routes->items[step->parent]) {
        Vec2 from = routes->items[step->parent].at, to = step->at;
        if (fabs(to.x - from.x) + fabs(to.y - from.y) < LONGEST_STRIDE) {
            draw_line(easel->list, project(easel, from.x, from.y - WAIST),
                      project(easel, to.x, to.y - WAIST), color);
        }
    }
}

// One of many, such as a coin, is named only if it was missed and no other label is in the way.
static bool needs_label(const Survey *survey, const Goal *goal) {
    if (!strchr(goal->name, '@')) {
        return true;
    }
    for (const Goal *other = survey->room.goals; other < goal; other++) {
        if (fabs(other->box.x - goal->box.x) < LABEL_WIDTH &&
            fabs(other->box.y - goal->box.y) < LABEL_HEIGHT &&
            !survey_find(survey, other->what, other->name)) {
            return false;
        }
    }
    return !survey_find(survey, goal->what, goal->name);
}

static void paint_goal(const Easel *easel, const Survey *survey, const Goal *goal) {
    Color color = survey_find(survey, goal->what, goal->name) ? REACHED : MISSED;
    Vec2 corner = project(easel, goal->box.x, goal->box.y);
    Rect box = {corner.x - 1, corner.y - 1, goal->box.w * easel->scale + 2,
                goal->box.h * easel->scale + 2};
    draw_rect(easel->list, box, color, SHAPE_OUTLINED);
    if (!needs_label(survey, goal)) {
        return;
    }
    Error label;
    error_set(&label, "%s%.*s", goal->what == WHAT_ROOM ? "to " : "",
              (int)strcspn(goal->name, "@#"), goal->name);
    double y = goal->what == WHAT_ROOM ? box.y + box.h / 2 + 7 : box.y;
    paint_label(easel, label.text, (Vec2){box.x + box.w / 2, y}, color);
}

void paint_survey(const Easel *easel, const Survey *survey, const Steps *routes) {
    double dot = fmax(2, 4 * easel->scale);
    for (int i = 0; i < survey->place_count; i++) {
        Vec2 at = project(easel, survey->places[i].x, survey->places[i].y - WAIST);
        draw_rect(easel->list, (Rect){at.x - dot / 2, at.y - dot / 2, dot, dot}, PLACE,
                  SHAPE_FILLED);
    }
    for (int i = 0; i < survey->finding_count; i++) {
        paint_route(easel, &survey->findings[i], routes);
    }
    for (int i = 0; i < survey->room.goal_count; i++) {
        paint_goal(easel, survey, &survey->room.goals[i]);
    }
    for (int i = 0; i < survey->finding_count; i++) {
        const Sighting *fault = &survey->findings[i].sighting;
        if (what_is_fault(fault->what)) {
            Vec2 at = project(easel, fault->at.x, fault->at.y - WAIST);
            draw_circle(easel->list, at, 9, FAULT, SHAPE_OUTLINED);
            draw_circle(easel->list, at, 4, FAULT, SHAPE_FILLED);
            paint_label(easel, WHAT_NAMES[fault->what], (Vec2){at.x, at.y - 9}, FAULT);
        }
    }
}

static void lay_map(const Level *level, Vec2 origin, Image *canvas) {
    Image map = {0};
    Error too_large;
    if (level_render(level, &map, &too_large)) {
        int left = draw_round(origin.x) + level->picture.x;
        int top = draw_round(origin.y) + level->picture.y;
        for (int y = max_int(0, -top); y < min_int(map.h, canvas->h - top); y++) {
            Pixel *row = image_row(canvas, top + y);
            for (int x = max_int(0, -left); x < min_int(map.w, canvas->w - left); x++) {
                row[left + x] = pixel_over(image_row(&map, y)[x], row[left + x]);
            }
        }
    }
    image_free(&map);
}

bool paint_picture(const Survey *survey, const Steps *routes, const char *path, Error *error) {
    Rect bounds = survey->room.bounds;
    double scale = fmin(1, LONGEST_SIDE / fmax(1, fmax(bounds.w, bounds.h)));
    DrawList list = {0};
    Easel easel = {
        &list, font_create(), {MARGIN - bounds.x * scale, MARGIN - bounds.y * scale}, scale};
    Image canvas = {0};
    bool ok = easel.font && image_resize(&canvas, (int)(bounds.w * scale) + 2 * MARGIN,
                                         (int)(bounds.h * scale) + 2 * MARGIN);
    if (ok) {
        image_clear(&canvas, PAPER);
        if (survey->room.level && scale >= 1) {
            lay_map(survey->room.level, easel.origin, &canvas);
        }
        draw_list_begin(&list, canvas.w, canvas.h);
        draw_rect(&list, (Rect){0, 0, canvas.w, canvas.h}, VEIL, SHAPE_FILLED);
        paint_survey(&easel, survey, routes);
        raster_draw(&list, &canvas, simd_best());
        ok = image_write_png(&canvas, path, error);
    } else {
        error_out_of_memory(error);
    }
    draw_list_free(&list);
    font_destroy(easel.font);
    image_free(&canvas);
    return ok;
}
