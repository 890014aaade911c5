#include "camera/invariants.h"

static bool rect_is_finite(Rect rect) {
    return isfinite(rect.x) && isfinite(rect.y) && isfinite(rect.w) && isfinite(rect.h);
}

bool camera_area_is_valid(const CameraArea *area) {
    int count = area->point_count;
    bool valid = count == 0 || (count >= 3 && count <= CAMERA_AREA_POINT_LIMIT);
    for (int i = 0; valid && i < count; i++) {
        valid = vector_is_finite(area->points[i]);
    }
    return valid && rect_is_finite(area->bounds);
}

bool camera_def_is_valid(const CameraDef *def) {
    const Vec2 pairs[] = {def->position, def->offset,    def->glance,
                          def->damping,  def->dead_zone, def->hard_limits};
    bool valid = def->zoom >= CAMERA_LEAST_ZOOM && def->zoom <= CAMERA_GREATEST_ZOOM &&
                 def->member_count >= 0 && def->member_count <= CAMERA_MEMBER_LIMIT &&
                 isfinite(def->look_ahead) && isfinite(def->max_speed) &&
                 isfinite(def->zoom_damping) && isfinite(def->slowing) && isfinite(def->roll) &&
                 isfinite(def->look_ahead_y) && isfinite(def->noise);
    for (int i = 0; valid && i < COUNT_OF(pairs); i++) {
        valid = vector_is_finite(pairs[i]);
    }
    for (int i = 0; valid && i < def->member_count; i++) {
        valid = isfinite(def->members[i].weight) && isfinite(def->members[i].radius);
    }
    return valid;
}

bool camera_shot_is_valid(const CameraShot *shot) {
    return vector_is_finite(shot->centre) && vector_is_size(shot->size) &&
           rect_is_finite(shot->bounds) && isfinite(shot->roll);
}
