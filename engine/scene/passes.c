#include "scene/passes.h"

static bool record_back_levels(View *view, const Scene *scene, Error *error) {
    (void)error;
    placed_levels_draw(scene, &view->frame.world, &view->camera, LEVEL_BEHIND_ENTITIES);
    return true;
}

static bool record_looks(View *view, const Scene *scene, Error *error) {
    (void)error;
    looks_draw(scene, &view->frame.world, view->between, view->flashes);
    return true;
}

static bool record_particles(View *view, const Scene *scene, Error *error) {
    (void)error;
    // A plane for each particle would cost more than its part of a pixel is worth.
    view->frame.world.state.steps = 0;
    scene_draw_particles(scene, &view->frame.world, view->between.fraction);
    return true;
}

static bool record_front_levels(View *view, const Scene *scene, Error *error) {
    (void)error;
    placed_levels_draw(scene, &view->frame.world, &view->camera, LEVEL_IN_FRONT_OF_ENTITIES);
    return true;
}

static bool record_scripts(View *view, const Scene *scene, Error *error) {
    if (!view->draw_scripts.call || view->request.without_scripts) {
        return true;
    }
    view->list = &view->frame.world;
    view_begin_draw_function(view, scene, NULL);
    bool ok = view->draw_scripts.call(view->draw_scripts.user, error);
    view->list = NULL;
    return ok;
}

static bool paint_world(View *view, const Scene *scene, Error *error) {
    Color background = placed_levels_background(scene, scene->levels.count - 1);
    return frame_paint_world(&view->frame, background, error);
}

static bool paint_zoom(View *view, const Scene *scene, Error *error) {
    (void)scene, (void)error;
    frame_zoom_world(&view->frame);
    return true;
}

static bool paint_hud(View *view, const Scene *scene, Error *error) {
    (void)scene;
    return frame_paint_hud(&view->frame, error);
}

static Pass *const PASSES[] = {
    // Commands are sorted by depth. The order of these passes only settles ties.
    record_back_levels,
    record_looks,
    record_particles,
    record_front_levels,
    record_scripts,
    pass_record_lights,
    pass_record_area_masks,
    pass_record_vignette,
    // After this pass, the frame's planes hold the world, not yet zoomed.
    paint_world,
    pass_paint_distortions,
    pass_paint_bloom,
    pass_paint_grade,
    // After this pass, the output holds the world without the HUD, unless the frame is layered.
    paint_zoom,
    paint_hud,
};

bool passes_run(View *view, const Scene *scene, Error *error) {
    bool ok = true;
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        Error later;
        view->frame.world.state = view->world_start;
        view->frame.hud.state = view->hud_start;
        if (!PASSES[i](view, scene, ok ? error : &later)) {
            ok = false;
        }
    }
    return ok;
}
