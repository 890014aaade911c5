#include "scene/view.h"

#include "assets/media.h"
#include "scene/passes.h"

#include <assert.h>
#include <stdlib.h>

View *view_create(DrawCallback draw_scripts) {
    View *view = calloc(1, sizeof *view);
    Font *font = font_create();
    if (!view || !font) {
        free(view);
        font_destroy(font);
        return NULL;
    }
    view->shake = view->flashes = 1;
    view->draw_scripts = draw_scripts;
    view->built_in_font = font;
    return view;
}

void view_destroy(View *view) {
    if (view) {
        frame_free(&view->frame);
        effect_painter_free(&view->effects);
        canvases_free(&view->canvases);
        font_destroy(view->built_in_font);
        free(view);
    }
}

static CameraView aim_camera(View *view, const Scene *scene, FrameRequest request,
                             FrameFormat format) {
    CameraView camera;
    if (format.window_w == 0) {
        // A screenshot shows the view that the trace reports, whatever frames came before it.
        camera = camera_view(scene->links.camera, view->shake);
    } else {
        CameraFrame frame = {request.fraction, view->shake, frame_steps(format),
                             frame_spare(format)};
        camera = camera_present(&view->presenter, scene->links.camera, frame);
    }
    if (request.view.w > 0) {
        camera.zoom *= camera.rect.w / request.view.w;
        camera.rect = camera.designed = request.view;
    }
    if (request.upright || request.view.w > 0) {
        camera.roll = 0;
    }
    return camera;
}

bool view_compose(View *view, const Scene *scene, FrameRequest request, Image *output,
                  Error *error) {
    const ScreenSettings *screen = &scene->screen;
    FrameFormat format = {.w = screen->w,
                          .h = screen->h,
                          .window_w = request.screen_w,
                          .window_h = request.screen_h,
                          .screen_grid = screen->screen_grid,
                          .crop_x = screen->crop_x,
                          .crop_y = screen->crop_y,
                          .texture_limit = request.texture_limit,
                          .smooth = view->smooth && !view->frame.flattened};
    CameraView camera = aim_camera(view, scene, request, format);
    view->shot = (FrameShot){camera.rect, camera.zoom, camera.roll};
    if (!frame_begin(&view->frame, output, format, view->shot, error)) {
        return false;
    }
    canvases_begin_frame(&view->canvases);
    view->request = request;
    view->camera = camera;
    view->between = (Interpolation){request.fraction, frame_steps(format) > 1,
                                    view->frame.world.state.steps > 1};
    view->world_start = view->frame.world.state;
    view->hud_start = view->frame.hud.state;
    return passes_run(view, scene, error);
}

Rect view_covered(const View *view) {
    Rect reach = frame_shot_reach(view->shot);
    if (!view->between.shifted && view->shot.roll == 0) {
        return reach;
    }
    double x = floor(reach.x), y = floor(reach.y);
    return (Rect){x, y, ceil(reach.x + reach.w) - x, ceil(reach.y + reach.h) - y};
}

void view_begin_draw_function(View *view, const Scene *scene, const Look *look) {
    assert(view->list);
    view->frame.hud.state = view->hud_start;
    view->list = &view->frame.world;
    view->list->state = view->world_start;
    view->list->state.depth = (Depth){.layer = scene->layers.front};
    view->script_y = 0;
    if (look) {
        Vec2 feet = look_placement(scene, look).feet;
        Vec2 drawn = look_drawn_feet(scene, look, view->between);
        view->script_y = (int)drawn.y;
        view->list->state.emission = look->style.emission;
        view->list->state.depth =
            sorting_depth_at(&scene->layers, look->style.depth, view->script_y);
        draw_list_move(view->list, (Vec2){drawn.x - feet.x, drawn.y - feet.y});
    }
}

bool view_is_drawing_canvas(const View *view) {
    return view->list && view->list != &view->frame.world && view->list != &view->frame.hud;
}

void view_set_depth(View *view, const Scene *scene, Depth depth) {
    assert(view->list);
    if (!view_is_drawing_canvas(view)) {
        uint8_t blend = view->list->state.blend;
        view->list = depth.layer == HUD_LAYER ? &view->frame.hud : &view->frame.world;
        view->list->state.blend = blend;
    }
    view->list->state.depth = sorting_depth_at(&scene->layers, depth, depth.y);
}
