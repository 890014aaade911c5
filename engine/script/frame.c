#include "script/frame.h"

#include "script/host.h"
#include "script/peripherals.h"

bool frame_compose(Script *script, FrameRequest request, Image *canvas, Error *error) {
    script->view->shake = script_setting(script, SETTING_SHAKE);
    script->view->flashes = script_setting(script, SETTING_FLASHES);
    script->view->smooth = script_setting(script, SETTING_SMOOTH_SCROLLING) != 0;
    const char *outer = profiler_set_phase(script, "draw");
    bool ok = view_compose(script->view, script->sim->scene, request, canvas, error);
    profiler_set_phase(script, outer);
    return ok;
}

Rect frame_view(const Script *script) {
    return script->view->camera.rect;
}

int frame_hud_scale(const Script *script) {
    return script->view->frame.scale;
}

Box frame_cropped_hud(const Script *script) {
    return script->view->frame.cropped_hud;
}

const Frame *frame_layers(const Script *script) {
    const Frame *frame = &script->view->frame;
    return frame->layered && frame->planes.count > 0 ? frame : NULL;
}
