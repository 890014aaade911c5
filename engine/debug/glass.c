#include "debug/glass.h"

#include "gfx/raster.h"

#include <string.h>

enum { POINTS_HIGH = 400, PADDING = 5, MARGIN = 4 };

bool glass_open(Glass *glass) {
    glass->font = font_create();
    return glass->font != NULL;
}

void glass_close(Glass *glass) {
    font_destroy(glass->font);
    draw_list_free(&glass->list);
    canvas_free(&glass->canvas);
}

bool glass_begin(Glass *glass, const Canvas *picture, Rect view, int window_w, int window_h) {
    int w = max_int(window_w, picture ? picture->w : 1);
    int h = max_int(window_h, picture ? picture->h : 1);
    if (!canvas_resize(&glass->canvas, w, h)) {
        return false;
    }
    canvas_clear(&glass->canvas, COLOR_BLACK);
    double scale = glass->scale = clamp_int(h / POINTS_HIGH, 1, DRAW_SCALE_LIMIT);
    glass->w = w / glass->scale;
    glass->h = h / glass->scale;
    glass->view = view.w > 0 ? view : (Rect){0, 0, 1, 1};
    glass->picture = (Rect){0, 0, glass->w, glass->h};
    if (picture) {
        int factor = min_int(w / picture->w, h / picture->h);
        Box box = {0, 0, picture->w * factor, picture->h * factor};
        box.x = (w - box.w) / 2;
        box.y = (h - box.h) / 2;
        scale_whole(picture, &glass->canvas, box.x, box.y, factor, simd_best());
        glass->picture = (Rect){box.x / scale, box.y / scale, box.w / scale, box.h / scale};
    }
    draw_list_begin(&glass->list, w, h);
    glass->list.state.scale = glass->scale;
    return true;
}

void glass_finish(Glass *glass) {
    raster_draw(&glass->list, &glass->canvas, simd_best());
}

Vec2 glass_point(const Glass *glass, Vec2 place) {
    return (Vec2){glass->picture.x + (place.x - glass->view.x) * glass->picture.w / glass->view.w,
                  glass->picture.y + (place.y - glass->view.y) * glass->picture.h / glass->view.h};
}

Rect glass_rect(const Glass *glass, Rect rect) {
    Vec2 from = glass_point(glass, (Vec2){rect.x, rect.y});
    Vec2 to = glass_point(glass, (Vec2){rect.x + rect.w, rect.y + rect.h});
    return (Rect){from.x, from.y, fmax(to.x - from.x, 1), fmax(to.y - from.y, 1)};
}

Vec2 glass_place(const Glass *glass, Vec2 pixel) {
    Vec2 point = {pixel.x / glass->scale - glass->picture.x,
                  pixel.y / glass->scale - glass->picture.y};
    return (Vec2){glass->view.x + point.x * glass->view.w / glass->picture.w,
                  glass->view.y + point.y * glass->view.h / glass->picture.h};
}

void glass_label(Glass *glass, const char *text, Vec2 at, TextAlign align, Color color) {
    if (fabs(at.x) < 2 * glass->w && fabs(at.y) < 2 * glass->h) {
        TextStyle style = {.color = color, .outline = COLOR_BLACK, .align = align};
        draw_text(&glass->list, glass->font, text, strlen(text), (int)at.x, (int)at.y, &style);
    }
}

void glass_panel(Glass *glass, const char *text, Vec2 anchor, Color ink, Color paper) {
    TextStyle style = {.color = ink, .wrap = max_int(glass->w - 2 * (PADDING + MARGIN), 1)};
    TextSize size = text_measure(glass->font, text, strlen(text), &style);
    int w = size.w + 2 * PADDING;
    int h = size.h + 2 * PADDING;
    int x = MARGIN + (int)(max_int(glass->w - 2 * MARGIN - w, 0) * anchor.x);
    int y = MARGIN + (int)(max_int(glass->h - 2 * MARGIN - h, 0) * anchor.y);
    draw_rect(&glass->list, (Rect){x, y, w, h}, paper, SHAPE_FILLED);
    draw_text(&glass->list, glass->font, text, strlen(text), x + PADDING, y + PADDING, &style);
}
