#include "gfx/frame.h"

// The most pixels that the world is drawn on before it is zoomed out.
#define UNZOOMED_PIXEL_LIMIT 0x1p26

static int window_scale(FrameFormat format) {
    int fits = min_int(format.window_w / format.w, format.window_h / format.h);
    return clamp_int(fits, 1, DRAW_SCALE_LIMIT);
}

static bool gpu_can_show(FrameFormat format) {
    return format.window_w >= format.w && format.window_h >= format.h &&
           format.texture_limit >= max_int(format.window_w, format.window_h);
}

static bool is_smooth(FrameFormat format) {
    return format.smooth && gpu_can_show(format) && window_scale(format) > 1;
}

int frame_steps(FrameFormat format) {
    return format.screen_grid || is_smooth(format) ? window_scale(format) : 1;
}

Vec2 frame_spare(FrameFormat format) {
    int scale = window_scale(format);
    int x = format.crop_x ? 0 : format.window_w / scale - format.w;
    int y = format.crop_y ? 0 : format.window_h / scale - format.h;
    return (Vec2){max_int(x, 0), max_int(y, 0)};
}

Rect frame_shot_reach(FrameShot shot) {
    Rect view = shot.view;
    if (shot.roll == 0) {
        return view;
    }
    double cosine = fabs(maths_cos(shot.roll)), sine = fabs(maths_sin(shot.roll));
    double w = view.w * cosine + view.h * sine, h = view.w * sine + view.h * cosine;
    return (Rect){view.x + (view.w - w) / 2, view.y + (view.h - h) / 2, w, h};
}

static bool is_layered(FrameFormat format, FrameShot shot, bool zoomed) {
    Rect reach = frame_shot_reach(shot);
    bool fits = fmax(reach.w, reach.h) + 4 <= format.texture_limit;
    return fits && gpu_can_show(format) && (is_smooth(format) || (zoomed && !format.screen_grid));
}

static void begin_world(Frame *frame, const Image *canvas, int scale, Vec2 corner) {
    draw_list_begin(&frame->world, canvas->w, canvas->h);
    frame->world.state.scale = scale;
    draw_list_move(&frame->world, (Vec2){-corner.x, -corner.y});
}

// Draws the pixels that cover the view, to be stretched from its exact edges.
static bool begin_unzoomed(Frame *frame, FrameShot shot, int steps, Error *error) {
    // Zoomed far out, places finer than the window can show would only cost time.
    int scale = frame->layered ? 1 : (int)maths_clamp(ceil(steps * shot.zoom), 1, steps);
    // Shifted planes, filtering and rounding all reach a little beyond the view.
    int margin = frame->layered || shot.roll != 0;
    Rect view = shot.view, reach = frame_shot_reach(shot);
    Vec2 corner = {floor(reach.x) - margin, floor(reach.y) - margin};
    frame->shown = (Rect){(view.x - corner.x) * scale, (view.y - corner.y) * scale, view.w * scale,
                          view.h * scale};
    double w = ceil((reach.x - corner.x) * scale + reach.w * scale) + margin;
    double h = ceil((reach.y - corner.y) * scale + reach.h * scale) + margin;
    if (!(w >= 1 && h >= 1 && w * h <= UNZOOMED_PIXEL_LIMIT)) {
        return error_set(error, "a view of %.0f x %.0f px cannot be drawn; zoom in", view.w,
                         view.h);
    }
    if (!image_resize(&frame->unzoomed, (int)w, (int)h)) {
        return error_out_of_memory(error);
    }
    begin_world(frame, &frame->unzoomed, scale, corner);
    frame->world.state.steps = frame->layered ? steps : 0;
    return true;
}

bool frame_begin(Frame *frame, Image *output, FrameFormat format, FrameShot shot, Error *error) {
    Vec2 spare = frame_spare(format);
    int w = (int)fmax(format.w, fmin(maths_round(shot.view.w * shot.zoom), format.w + spare.x));
    int h = (int)fmax(format.h, fmin(maths_round(shot.view.h * shot.zoom), format.h + spare.y));
    frame->output = output;
    frame->roll = shot.roll;
    frame->zoomed = shot.zoom != 1 || shot.roll != 0;
    frame->layered = is_layered(format, shot, frame->zoomed);
    frame->flattened = false;
    frame->planes.count = 0;
    frame->texture_limit = format.texture_limit;
    frame->scale = frame->zoomed ? window_scale(format) : frame_steps(format);
    if (frame->layered) {
        frame->scale = 1;
    }
    if (!image_resize(frame->output, w * frame->scale, h * frame->scale)) {
        return error_out_of_memory(error);
    }
    frame->cropped_hud = (Box){(w - format.w) / 2, (h - format.h) / 2, format.w, format.h};
    draw_list_begin(&frame->hud, output->w, output->h);
    frame->hud.state.scale = frame->scale;
    if (frame->zoomed || frame->layered) {
        return begin_unzoomed(frame, shot, frame_steps(format), error);
    }
    begin_world(frame, frame->output, frame->scale, (Vec2){shot.view.x, shot.view.y});
    return true;
}

static bool check_list(const DrawList *list, Error *error) {
    if (list->failed) {
        return error_set(error, "too much was drawn in one frame");
    }
    return true;
}

static Image *world_canvas(Frame *frame) {
    return frame->zoomed || frame->layered ? &frame->unzoomed : frame->output;
}

static bool paint_flat(Frame *frame) {
    Image *canvas = world_canvas(frame);
    return image_resize(canvas, frame->world.bounds.w, frame->world.bounds.h) &&
           planes_paint_flat(&frame->planes, &frame->world, canvas, frame->background);
}

bool frame_paint_world(Frame *frame, Color background, Error *error) {
    frame->background = pixel_from_color(background) | COLOR_BLACK;
    // A blend mode needs the pixels that are under it, which may be on another plane.
    frame->flattened = frame->world.blends || frame->hud.blends;
    bool split = frame->world.shift_count > 0 && !frame->flattened &&
                 planes_paint_split(&frame->planes, &frame->world, &frame->unzoomed,
                                    frame->background, frame->texture_limit);
    if (!split && !paint_flat(frame)) {
        return error_out_of_memory(error);
    }
    return check_list(&frame->world, error);
}

void frame_zoom_world(Frame *frame) {
    // A blend mode on the HUD needs the world under it.
    bool elsewhere = world_canvas(frame) != frame->output;
    frame->layered = frame->layered && !frame->hud.blends;
    if (frame->layered) {
        image_clear(frame->output, 0);
    } else if (frame->roll != 0) {
        scale_turned(&frame->unzoomed, frame->shown, frame->roll, frame->output, simd_best());
    } else if (elsewhere) {
        scale_sharp(&frame->unzoomed, frame->shown, frame->output, frame->hud.bounds, simd_best());
    }
}

bool frame_paint_hud(Frame *frame, Error *error) {
    raster_draw(&frame->hud, frame->output, simd_best());
    frame->hud_area = planes_area_of(&frame->hud);
    return check_list(&frame->hud, error);
}

void frame_free(Frame *frame) {
    draw_list_free(&frame->world);
    draw_list_free(&frame->hud);
    planes_free(&frame->planes);
    image_free(&frame->unzoomed);
}
