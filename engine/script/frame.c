#include "script/frame.h"

#include "script/levels.h"
#include "script/looks.h"
#include "script/peripherals.h"
#include "script/view.h"

#include <stdlib.h>

// Behind whatever else is on the map's layers.
enum { MAP_ORDER = -SORTING_ORDER_LIMIT };

static FrameFormat format_of(const Art *art, FrameRequest request) {
    return (FrameFormat){art->width,       art->height, request.screen_w, request.screen_h,
                         art->screen_grid, art->crop_x, art->crop_y};
}

// A screenshot shows the view that the trace reports, whatever frames came before it.
static CameraView aim(Script *script, FrameFormat format) {
    View *view = script->view;
    double shake = script_setting(script, SETTING_SHAKE);
    if (format.window_w == 0) {
        return camera_view(script->sim->camera, shake);
    }
    CameraFrame frame = {view->fraction, shake, view->steps, frame_spare(format)};
    return camera_present(&view->presenter, script->sim->camera, frame);
}

static void draw_world(Script *script, DrawList *list) {
    const Art *art = script->sim->art;
    View *view = script->view;
    ParticleWorld world = art_particle_world(script);
    Vec2 centre = {view->seen.x + view->seen.w / 2, view->seen.y + view->seen.h / 2};
    int64_t milliseconds = (int64_t)(art->time * 1000 + 1e-3);
    list->state.depth = (Depth){art->map_layer, MAP_ORDER, 0};
    levels_draw(script, list, centre, milliseconds, false);
    looks_draw(script, list, view->fraction);
    particles_draw(&art->particles, list, view->fraction, &world);
    list->state.depth = (Depth){art->map_front_layer, MAP_ORDER, 0};
    levels_draw(script, list, centre, milliseconds, true);
}

// Fills by the even-odd rule: the polygon is a hole in the strip, joined to it by a line.
static void mask_strip(DrawList *list, CameraMask mask, Rect strip) {
    if (strip.w <= 0 || strip.h <= 0) {
        return;
    }
    const CameraArea *area = mask.area;
    double left = floor(strip.x) - 1, right = ceil(strip.x + strip.w) + 1;
    double top = floor(strip.y) - 1, bottom = ceil(strip.y + strip.h) + 1;
    Vec2 points[CAMERA_AREA_POINT_LIMIT + 6] = {
        {left, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}};
    int count = 5;
    for (int i = 0; i <= area->point_count; i++) {
        points[count++] = area->points[i % area->point_count];
    }
    Box clip = list->state.clip;
    draw_list_clip_to(list, strip);
    draw_polygon(list, points, count, color_fade(COLOR_BLACK, mask.opacity), SHAPE_FILLED);
    list->state.clip = clip;
}

// The spare room of an uncropped axis shows nothing outside a polygon area.
static void mask_spare_room(Script *script, DrawList *list, CameraView camera) {
    Rect all = camera.rect, kept = camera.designed;
    // At a zoom, the pixels that the view's edge cuts through are drawn too.
    if (all.w > kept.w) {
        all = (Rect){all.x - 1, all.y, all.w + 2, all.h};
    }
    if (all.h > kept.h) {
        all = (Rect){all.x, all.y - 1, all.w, all.h + 2};
    }
    double right = kept.x + kept.w, bottom = kept.y + kept.h;
    Rect strips[] = {{all.x, all.y, kept.x - all.x, all.h},
                     {right, all.y, all.x + all.w - right, all.h},
                     {kept.x, all.y, kept.w, kept.y - all.y},
                     {kept.x, bottom, kept.w, all.y + all.h - bottom}};
    CameraMask masks[CAMERA_MASK_LIMIT];
    int count = camera_masks(script->sim->camera, masks);
    list->state = script->view->world_start;
    list->state.depth = (Depth){HUD_LAYER, 0, 0};
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < COUNT_OF(strips); side++) {
            mask_strip(list, masks[i], strips[side]);
        }
    }
}

bool frame_compose(Script *script, FrameRequest request, Image *canvas, Error *error) {
    const Art *art = script->sim->art;
    View *view = script->view;
    Frame *frame = &view->frame;
    FrameFormat format = format_of(art, request);
    view->fraction = request.fraction;
    view->steps = frame_steps(format);
    CameraView camera = aim(script, format);
    if (request.view.w > 0) {
        camera.zoom *= camera.rect.w / request.view.w;
        camera.rect = camera.designed = request.view;
    }
    if (!frame_begin(frame, canvas, format, camera.rect, camera.zoom, error)) {
        return false;
    }
    view->seen = camera.rect;
    view->world_start = frame->world.state;
    view->hud_start = frame->hud.state;
    draw_world(script, &frame->world);
    view->list = &frame->world;
    bool drawn = request.without_scripts ||
                 script_call(script, &(Call){.entry = "drawing.frame", .phase = PHASE_VIEW}, error);
    view->list = NULL;
    mask_spare_room(script, &frame->world, camera);
    // What was drawn before a fault is still shown, behind its message.
    Error later;
    Color background = levels_background(script);
    return frame_finish(frame, background ? background : art->background, drawn ? error : &later) &&
           drawn;
}

Rect frame_view(const Script *script) {
    return script->view->seen;
}

static void open_frame(lua_State *L, Script *script) {
    script->view = calloc(1, sizeof(View));
    if (!script->view || !(script->view->builtin_font = font_create())) {
        bind_out_of_memory(L);
    }
}

static void close_frame(Script *script) {
    if (script->view) {
        frame_free(&script->view->frame);
        font_destroy(script->view->builtin_font);
        free(script->view);
    }
}

const Binding FRAME_BINDING = {.open = open_frame, .close = close_frame};
