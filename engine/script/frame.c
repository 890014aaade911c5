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

bool frame_compose(Script *script, FrameRequest request, Canvas *canvas, Error *error) {
    const Art *art = script->sim->art;
    View *view = script->view;
    Frame *frame = &view->frame;
    FrameFormat format = format_of(art, request);
    view->fraction = request.fraction;
    view->steps = frame_steps(format);
    CameraView camera = aim(script, format);
    if (request.view.w > 0) {
        camera.zoom *= camera.rect.w / request.view.w;
        camera.rect = request.view;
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
        bind_fail(L, "not enough memory");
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
