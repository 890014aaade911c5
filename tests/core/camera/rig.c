#include "camera/rig.h"

#include <stdlib.h>

Rig rig_make(void) {
    Rig rig = {.arena = arena_create(1 << 22),
               .blend = {.style = CAMERA_STYLE_LINEAR, .duration = 1}};
    rig.brain = camera_brain_create(rig.arena, (Vec2){480, 270});
    rig.target = camera_add_target(rig.brain);
    rig_target(&rig)->grounded = true;
    return rig;
}

int rig_set_up(void **state) {
    Rig *rig = malloc(sizeof *rig);
    if (rig) {
        *rig = rig_make();
    }
    *state = rig;
    return rig ? 0 : -1;
}

int rig_tear_down(void **state) {
    Rig *rig = *state;
    arena_destroy(rig->arena);
    free(rig);
    return 0;
}

CameraDef rig_rigid(const Rig *rig) {
    CameraDef def = camera_def_default();
    def.members[def.member_count++] = (CameraMember){rig->target, 1, 0};
    return def;
}

CameraDef rig_tuned(const Rig *rig) {
    CameraDef def = rig_rigid(rig);
    def.offset = (Vec2){0, -32};
    def.damping = (Vec2){0.5, 0.3};
    def.hard_limits = (Vec2){0.8, 0.8};
    def.look_ahead = 80;
    def.zoom_damping = 1;
    return def;
}

Handle rig_add(Rig *rig, CameraDef def, const CameraArea *area) {
    Handle camera = camera_add(rig->brain, &def);
    if (area) {
        camera_set_area(rig->brain, camera, area);
    }
    camera_set_active(rig->brain, camera, true);
    return camera;
}

Handle rig_add_fixed(Rig *rig, double x, int priority) {
    CameraDef def = camera_def_default();
    def.position.x = x;
    def.priority = priority;
    return rig_add(rig, def, NULL);
}

void rig_ask_for(Rig *rig, Handle camera) {
    camera_set_active(rig->brain, camera, false);
    camera_set_active(rig->brain, camera, true);
}

CameraTarget *rig_target(const Rig *rig) {
    return camera_get_target(rig->brain, rig->target);
}

void rig_place(Rig *rig, double x, double y) {
    rig_target(rig)->at = (Vec2){x, y};
    rig_target(rig)->drawn = (Vec2){maths_round(x), maths_round(y)};
}

void rig_run(Rig *rig, int ticks, double vx, double vy) {
    for (int i = 0; i < ticks; i++) {
        Vec2 at = rig_target(rig)->at;
        rig_place(rig, at.x + vx * TICK, at.y + vy * TICK);
        camera_tick(rig->brain, TICK, &rig->blend, rig->sight);
    }
}

void rig_wait(Rig *rig, int ticks) {
    rig_run(rig, ticks, 0, 0);
}

Vec2 rig_centre(const Rig *rig) {
    return rig->brain->current.shot.centre;
}

CameraArea polygon_of(const Vec2 *points, int count) {
    CameraArea area;
    Error error;
    if (!camera_area_polygon(&area, points, count, &error)) {
        fail_msg("%s", error.text);
    }
    return area;
}

enum { CLIPPED_LIMIT = 256 };

// Keeps the part where dot(normal, point) <= limit.
static int clip_outline(Vec2 *points, int count, Vec2 normal, double limit) {
    Vec2 kept[CLIPPED_LIMIT];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        Vec2 a = points[i], b = points[(i + 1) % count];
        double past_a = vector_dot(normal, a) - limit, past_b = vector_dot(normal, b) - limit;
        if (past_a <= 0) {
            kept[kept_count++] = a;
        }
        if ((past_a <= 0) != (past_b <= 0)) {
            kept[kept_count++] = vector_lerp(a, b, past_a / (past_a - past_b));
        }
    }
    for (int i = 0; i < kept_count; i++) {
        points[i] = kept[i];
    }
    return kept_count;
}

double void_shown(const CameraArea *area, Rect view) {
    Rect r = area->bounds;
    Vec2 points[CLIPPED_LIMIT] = {
        {r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}};
    for (int i = 0; i < area->point_count; i++) {
        points[i] = area->points[i];
    }
    int count = area->point_count > 0 ? area->point_count : 4;
    count = clip_outline(points, count, (Vec2){-1, 0}, -view.x);
    count = clip_outline(points, count, (Vec2){1, 0}, view.x + view.w);
    count = clip_outline(points, count, (Vec2){0, -1}, -view.y);
    count = clip_outline(points, count, (Vec2){0, 1}, view.y + view.h);
    double covered = 0;
    for (int i = 0; i < count; i++) {
        covered += vector_cross(points[i], points[(i + 1) % count]) / 2;
    }
    return view.w * view.h - covered;
}

Rect rect_of_shot(CameraShot shot) {
    return (Rect){shot.centre.x - shot.size.x / 2, shot.centre.y - shot.size.y / 2, shot.size.x,
                  shot.size.y};
}
