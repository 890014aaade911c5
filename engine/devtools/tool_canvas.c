#include "devtools/tool_canvas.h"

#include "gfx/raster.h"

#include <string.h>

enum { POINTS_HIGH = 400, PADDING = 5, MARGIN = 4 };

bool tool_canvas_open(ToolCanvas *tool_canvas) {
    tool_canvas->font = font_create();
    return tool_canvas->font != NULL;
}

void tool_canvas_close(ToolCanvas *tool_canvas) {
    font_destroy(tool_canvas->font);
    draw_list_free(&tool_canvas->list);
    image_free(&tool_canvas->canvas);
}

bool tool_canvas_begin(ToolCanvas *tool_canvas, const Image *picture, Rect view, int window_w,
                       int window_h) {
    int w = max_int(window_w, picture ? picture->w : 1);
    int h = max_int(window_h, picture ? picture->h : 1);
    if (!image_resize(&tool_canvas->canvas, w, h)) {
        return false;
    }
    image_clear(&tool_canvas->canvas, COLOR_BLACK);
    double scale = tool_canvas->scale = clamp_int(h / POINTS_HIGH, 1, DRAW_SCALE_LIMIT);
    tool_canvas->w = w / tool_canvas->scale;
    tool_canvas->h = h / tool_canvas->scale;
    tool_canvas->view = view.w > 0 ? view : (Rect){0, 0, 1, 1};
    tool_canvas->picture = (Rect){0, 0, tool_canvas->w, tool_canvas->h};
    if (picture) {
        int factor = min_int(w / picture->w, h / picture->h);
        Box box = {0, 0, picture->w * factor, picture->h * factor};
        box.x = (w - box.w) / 2;
        box.y = (h - box.h) / 2;
        scale_whole(picture, &tool_canvas->canvas, box.x, box.y, factor, simd_best());
        tool_canvas->picture = (Rect){box.x / scale, box.y / scale, box.w / scale, box.h / scale};
    }
    draw_list_begin(&tool_canvas->list, w, h);
    tool_canvas->list.state.scale = tool_canvas->scale;
    return true;
}

void tool_canvas_finish(ToolCanvas *tool_canvas) {
    raster_draw(&tool_canvas->list, &tool_canvas->canvas, simd_best());
}

Vec2 tool_canvas_point(const ToolCanvas *tool_canvas, Vec2 place) {
    return (Vec2){tool_canvas->picture.x + (place.x - tool_canvas->view.x) *
                                               tool_canvas->picture.w / tool_canvas->view.w,
                  tool_canvas->picture.y + (place.y - tool_canvas->view.y) *
                                               tool_canvas->picture.h / tool_canvas->view.h};
}

Rect tool_canvas_rect(const ToolCanvas *tool_canvas, Rect rect) {
    Vec2 from = tool_canvas_point(tool_canvas, (Vec2){rect.x, rect.y});
    Vec2 to = tool_canvas_point(tool_canvas, (Vec2){rect.x + rect.w, rect.y + rect.h});
    return (Rect){from.x, from.y, fmax(to.x - from.x, 1), fmax(to.y - from.y, 1)};
}

Vec2 tool_canvas_place(const ToolCanvas *tool_canvas, Vec2 pixel) {
    Vec2 point = {pixel.x / tool_canvas->scale - tool_canvas->picture.x,
                  pixel.y / tool_canvas->scale - tool_canvas->picture.y};
    return (Vec2){tool_canvas->view.x + point.x * tool_canvas->view.w / tool_canvas->picture.w,
                  tool_canvas->view.y + point.y * tool_canvas->view.h / tool_canvas->picture.h};
}

void tool_canvas_label(ToolCanvas *tool_canvas, const char *text, Vec2 at, TextAlign align,
                       Color color) {
    if (fabs(at.x) < 2 * tool_canvas->w && fabs(at.y) < 2 * tool_canvas->h) {
        TextStyle style = {.color = color, .outline = COLOR_BLACK, .align = align};
        draw_text(&tool_canvas->list, tool_canvas->font, text, strlen(text), (int)at.x, (int)at.y,
                  &style);
    }
}

void tool_canvas_panel(ToolCanvas *tool_canvas, const char *text, Vec2 anchor, Color ink,
                       Color paper) {
    TextStyle style = {.color = ink, .wrap = max_int(tool_canvas->w - 2 * (PADDING + MARGIN), 1)};
    TextSize size = text_measure(tool_canvas->font, text, strlen(text), &style);
    int w = size.w + 2 * PADDING;
    int h = size.h + 2 * PADDING;
    int x = MARGIN + (int)(max_int(tool_canvas->w - 2 * MARGIN - w, 0) * anchor.x);
    int y = MARGIN + (int)(max_int(tool_canvas->h - 2 * MARGIN - h, 0) * anchor.y);
    draw_rect(&tool_canvas->list, (Rect){x, y, w, h}, paper, SHAPE_FILLED);
    draw_text(&tool_canvas->list, tool_canvas->font, text, strlen(text), x + PADDING, y + PADDING,
              &style);
}
