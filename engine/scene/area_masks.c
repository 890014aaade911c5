#include "scene/passes.h"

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

bool pass_record_area_masks(View *view, const Scene *scene, Error *error) {
    (void)error;
    DrawList *list = &view->frame.world;
    Rect all = view->camera.rect, kept = view->camera.designed;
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
    // Rolled, the extra room is no strip. The camera keeps the designed view inside the polygon.
    if (view->shot.roll != 0 && (all.w > kept.w || all.h > kept.h)) {
        Rect reach = frame_shot_reach(view->shot);
        strips[0] = (Rect){reach.x - 1, reach.y - 1, reach.w + 2, reach.h + 2};
        strips[1] = strips[2] = strips[3] = (Rect){0};
    }
    CameraMask masks[CAMERA_MASK_LIMIT];
    int count = camera_masks(scene->links.camera, masks);
    list->state.depth = (Depth){HUD_LAYER, 0, 0};
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < COUNT_OF(strips); side++) {
            mask_strip(list, masks[i], strips[side]);
        }
    }
    return true;
}
