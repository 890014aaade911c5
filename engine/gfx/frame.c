#include "gfx/frame.h"

// The most pixels that the world is drawn on before it is zoomed out.
#define UNZOOMED_PIXEL_LIMIT 0x1p26

static int window_scale(FrameFormat format) {
    int fits = min_int(format.window_w / format.w, format.window_h / format.h);
    return clamp_int(fits, 1, DRAW_SCALE_LIMIT);
}

int frame_steps(FrameFormat format) {
    return format.screen_grid ? window_scale(format) : 1;
}

Vec2 frame_spare(FrameFormat format) {
    int scale = window_scale(format);
    int x = format.crop_x ? 0 : format.window_w / scale - format.w;
    int y = format.crop_y ? 0 : format.window_h / scale - format.h;
    return (Vec2){max_int(x, 0), max_int(y, 0)};
}

static void begin_world(Frame *frame, const Image *canvas, int scale, Vec2 corner) {
    draw_list_begin(&frame->world, canvas->w, canvas->h);
    frame->world.state.scale = scale;
    draw_list_move(&frame->world, (Vec2){-corner.x, -corner.y});
}

// Draws the pixels that cover the view, to be stretched from its exact edges.
static bool begin_zoomed(Frame *frame, Rect view, double zoom, int steps, Error *error) {
    // Zoomed far out, places finer than the window can show would only cost time.
    int scale = (int)maths_clamp(ceil(steps * zoom), 1, steps);
    Vec2 corner = {floor(view.x), floor(view.y)};
    frame->shown = (Rect){(view.x - corner.x) * scale, (view.y - corner.y) * scale, view.w * scale,
                          view.h * scale};
    double w = ceil(frame->shown.x + frame->shown.w), h = ceil(frame->shown.y + frame->shown.h);
    if (!(w >= 1 && h >= 1 && w * h <= UNZOOMED_PIXEL_LIMIT)) {
        return error_set(error, "a view of %.0f x %.0f px cannot be drawn; zoom in", view.w,
                         view.h);
    }
    if (!image_resize(&frame->unzoomed, (int)w, (int)h)) {
        return error_out_of_memory(error);
    }
    begin_world(frame, &frame->unzoomed, scale, corner);
    return true;
}

bool frame_begin(Frame *frame, Image *output, FrameFormat format, Rect view, double zoom,
                 Error *error) {
    Vec2 spare = frame_spare(format);
    int w = (int)fmax(format.w, fmin(maths_round(view.w * zoom), format.w + spare.x));
    int h = (int)fmax(format.h, fmin(maths_round(view.h * zoom), format.h + spare.y));
    frame->output = output;
    frame->zoomed = zoom != 1;
    frame->scale = frame->zoomed ? window_scale(format) : frame_steps(format);
    if (!image_resize(frame->output, w * frame->scale, h * frame->scale)) {
        return error_out_of_memory(error);
    }
    draw_list_begin(&frame->hud, output->w, output->h);
    frame->hud.state.scale = frame->scale;
    if (frame->zoomed) {
        return begin_zoomed(frame, view, zoom, frame_steps(format), error);
    }
    begin_world(frame, frame->output, frame->scale, (Vec2){view.x, view.y});
    return true;
}

Image *frame_world_image(Frame *frame) {
    return frame->zoomed ? &frame->unzoomed : frame->output;
}

static bool paint(DrawList *list, Image *image, Error *error) {
    raster_draw(list, image, simd_best());
    if (list->failed) {
        return error_set(error, "too much was drawn in one frame");
    }
    return true;
}

bool frame_paint_world(Frame *frame, Color background, Error *error) {
    Image *image = frame_world_image(frame);
    image_clear(image, pixel_from_color(background) | COLOR_BLACK);
    return paint(&frame->world, image, error);
}

void frame_zoom_world(Frame *frame) {
    if (frame->zoomed) {
        scale_sharp(&frame->unzoomed, frame->shown, frame->output, frame->hud.bounds, simd_best());
    }
}

bool frame_paint_hud(Frame *frame, Error *error) {
    return paint(&frame->hud, frame->output, error);
}

void frame_free(Frame *frame) {
    draw_list_free(&frame->world);
    draw_list_free(&frame->hud);

    image_free(&frame->unzoomed);
}
