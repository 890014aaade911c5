#include "devtools/tool_screen.h"

#include "gfx/raster.h"

#include <string.h>

enum { POINTS_HIGH = 400, PADDING = 5, MARGIN = 4 };

bool tool_screen_open(ToolScreen *screen) {
    screen->font = font_create();
    return screen->font != NULL;
}

void tool_screen_close(ToolScreen *screen) {
    font_destroy(screen->font);
    draw_list_free(&screen->list);
    image_free(&screen->image);
}

bool tool_screen_begin(ToolScreen *screen, const Image *picture, Rect view, int window_w,
                       int window_h) {
    int w = max_int(window_w, picture ? picture->w : 1);
    int h = max_int(window_h, picture ? picture->h : 1);
    if (!image_resize(&screen->image, w, h)) {
        return false;
    }
    image_clear(&screen->image, COLOR_BLACK);
    double scale = screen->scale = clamp_int(h / POINTS_HIGH, 1, DRAW_SCALE_LIMIT);
    screen->w = w / screen->scale;
    screen->h = h / screen->scale;
    screen->view = view.w > 0 ? view : (Rect){0, 0, 1, 1};
    screen->picture = (Rect){0, 0, screen->w, screen->h};
    if (picture) {
        int factor = min_int(w / picture->w, h / picture->h);
        Box box = {0, 0, picture->w * factor, picture->h * factor};
        box.x = (w - box.w) / 2;
        box.y = (h - box.h) / 2;
        scale_whole(picture, &screen->image, box.x, box.y, factor, simd_best());
        screen->picture = (Rect){box.x / scale, box.y / scale, box.w / scale, box.h / scale};
    }
    draw_list_begin(&screen->list, w, h);
    screen->list.state.scale = screen->scale;
    return true;
}

void tool_screen_finish(ToolScreen *screen) {
    raster_draw(&screen->list, &screen->image, simd_best());
}

Vec2 tool_screen_from_room(const ToolScreen *screen, Vec2 place) {
    return (Vec2){
        screen->picture.x + (place.x - screen->view.x) * screen->picture.w / screen->view.w,
        screen->picture.y + (place.y - screen->view.y) * screen->picture.h / screen->view.h};
}

Rect tool_screen_rect_from_room(const ToolScreen *screen, Rect rect) {
    Vec2 from = tool_screen_from_room(screen, (Vec2){rect.x, rect.y});
    Vec2 to = tool_screen_from_room(screen, (Vec2){rect.x + rect.w, rect.y + rect.h});
    return (Rect){from.x, from.y, fmax(to.x - from.x, 1), fmax(to.y - from.y, 1)};
}

Vec2 tool_screen_pixel_to_room(const ToolScreen *screen, Vec2 pixel) {
    Vec2 point = {pixel.x / screen->scale - screen->picture.x,
                  pixel.y / screen->scale - screen->picture.y};
    return (Vec2){screen->view.x + point.x * screen->view.w / screen->picture.w,
                  screen->view.y + point.y * screen->view.h / screen->picture.h};
}

void tool_screen_label(ToolScreen *screen, const char *text, Vec2 at, TextAlign align,
                       Color color) {
    if (fabs(at.x) < 2 * screen->w && fabs(at.y) < 2 * screen->h) {
        TextStyle style = {.color = color, .outline = COLOR_BLACK, .align = align};
        draw_text(&screen->list, screen->font, text, strlen(text), (int)at.x, (int)at.y, &style);
    }
}

void tool_screen_panel(ToolScreen *screen, const char *text, Vec2 anchor, Color ink, Color paper) {
    TextStyle style = {.color = ink, .wrap = max_int(screen->w - 2 * (PADDING + MARGIN), 1)};
    TextSize size = text_measure(screen->font, text, strlen(text), &style);
    int w = size.w + 2 * PADDING;
    int h = size.h + 2 * PADDING;
    int x = MARGIN + (int)(max_int(screen->w - 2 * MARGIN - w, 0) * anchor.x);
    int y = MARGIN + (int)(max_int(screen->h - screen->floor - 2 * MARGIN - h, 0) * anchor.y);
    draw_rect(&screen->list, (Rect){x, y, w, h}, paper, SHAPE_FILLED);
    draw_text(&screen->list, screen->font, text, strlen(text), x + PADDING, y + PADDING, &style);
}
