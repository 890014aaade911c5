#include "debug/panel.h"

#include "gfx/raster.h"

#include <string.h>

bool panels_open(Panels *panels) {
    panels->font = font_create();
    return panels->font != NULL;
}

void panels_close(Panels *panels) {
    font_destroy(panels->font);
    draw_list_free(&panels->list);
}

void panels_show_fault(Panels *panels, Canvas *canvas, const char *text, bool waiting) {
    if (!*text) {
        return;
    }
    TextStyle style = {.color = 0xffffdcdc, .wrap = canvas->w - 8};
    TextSize size = text_measure(panels->font, text, strlen(text), &style);
    draw_list_begin(&panels->list, canvas->w, canvas->h);
    draw_rect(&panels->list, (Rect){0, 0, canvas->w, waiting ? canvas->h : size.h + 8}, 0xdc460a14,
              SHAPE_FILLED);
    draw_text(&panels->list, panels->font, text, strlen(text), 4, 4, &style);
    raster_draw(&panels->list, canvas, simd_best());
}
