#include "scene/canvases.h"

static void free_canvas(Canvas *canvas) {
    image_free(&canvas->image);
    draw_list_free(&canvas->list);
}

void canvases_begin_frame(Canvases *canvases) {
    canvases->first_id += canvases->count;
    canvases->count = canvases->pixels = 0;
}

bool canvases_open(Canvases *canvases, int w, int h, DrawList *outer, int64_t *id, Error *error) {
    assert(w >= 1 && w <= CANVAS_SIDE_LIMIT && h >= 1 && h <= CANVAS_SIDE_LIMIT);
    if (canvases->count == CANVAS_LIMIT) {
        return error_set(error, "a frame may have at most %d canvases", CANVAS_LIMIT);
    }
    if (w * h > CANVAS_PIXEL_LIMIT - canvases->pixels) {
        return error_set(error, "a frame's canvases may have at most %d pixels in all",
                         CANVAS_PIXEL_LIMIT);
    }
    Canvas *canvas = &canvases->items[canvases->count];
    // Otherwise each place in the list would keep the memory of the largest canvas it ever held.
    if (canvas->image.capacity > 4 * (size_t)w * (size_t)h + 4096) {
        free_canvas(canvas);
    }
    if (!image_resize(&canvas->image, w, h)) {
        return error_out_of_memory(error);
    }
    draw_list_begin(&canvas->list, w, h);
    canvas->outer = outer;
    canvases->pixels += w * h;
    *id = canvases->first_id + canvases->count++;
    return true;
}

Canvas *canvases_find(Canvases *canvases, int64_t id) {
    if (id < canvases->first_id || id - canvases->first_id >= canvases->count) {
        return NULL;
    }
    return &canvases->items[id - canvases->first_id];
}

void canvases_free(Canvases *canvases) {
    for (int i = 0; i < CANVAS_LIMIT; i++) {
        free_canvas(&canvases->items[i]);
    }
}

bool canvas_paint(Canvas *canvas, Error *error) {
    canvas->outer = NULL;
    image_clear(&canvas->image, 0);
    raster_draw(&canvas->list, &canvas->image, simd_best());
    if (canvas->list.failed) {
        return error_set(error, "too much was drawn on one canvas");
    }
    return true;
}

void canvas_mask(Canvas *canvas, const Canvas *mask) {
    assert(canvas->image.w == mask->image.w && canvas->image.h == mask->image.h);
    for (int y = 0; y < canvas->image.h; y++) {
        Pixel *row = image_row(&canvas->image, y);
        const Pixel *kept = image_row(&mask->image, y);
        for (int x = 0; x < canvas->image.w; x++) {
            row[x] = pixel_scale(row[x], kept[x] >> 24);
        }
    }
}
