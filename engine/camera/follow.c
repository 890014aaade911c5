#include "camera/follow.h"

#include "camera/invariants.h"
#include "camera/vector.h"

#include <assert.h>

#define LOG_OF_ONE_PERCENT (-4.605170185988091)
#define LOOK_AHEAD_SECONDS 0.8
// After a landing, the height that platform snapping follows rises at this many px/s, from at most
// this far below. Damping alone would start with a lurch.
#define FLOOR_RISE_SPEED 240.0
#define FLOOR_LAG_LIMIT 256.0
// Slower than this, in px/s, is not travelling.
#define CREEP_SPEED 8.0
// How far the bounds of a camera with no area lie beyond its view.
#define OPEN_MARGIN 8192.0
// Framing a scattered group stops at this many times the resolution.
#define WIDEST_FRAMING 8.0

enum { SIGHT_CANDIDATES = 5 };

CameraDef camera_def_default(void) {
    return (CameraDef){.zoom = 1, .fit = true};
}

double camera_damper_share(CameraDamper *damper, double damping, double dt) {
    if (damping <= 0) {
        return 1;
    }
    if (damper->damping != damping || damper->dt != dt) {
        *damper = (CameraDamper){damping, dt, 1 - maths_exp(LOG_OF_ONE_PERCENT * dt / damping)};
    }
    return damper->share;
}

// Arrives in the end, where an exponential would creep on into denormal numbers.
static double damp(double value, double goal, double share, double close_enough) {
    bool arrives = share >= 1 || fabs(goal - value) < close_enough;
    return arrives ? goal : maths_lerp(value, goal, share);
}

static Vec2 damp_point(Vec2 value, Vec2 goal, double share_x, double share_y) {
    return (Vec2){damp(value.x, goal.x, share_x, 1e-6), damp(value.y, goal.y, share_y, 1e-6)};
}

void camera_target_advance(CameraTarget *target, double dt) {
    assert(vector_is_finite(target->at) && vector_is_finite(target->drawn));
    if (!target->started) {
        target->started = true;
        target->previous = target->at;
        target->heading = 0;
        target->floor_y = target->at.y;
    }
    double moved = target->at.x - target->previous.x;
    double direction = fabs(moved) <= CREEP_SPEED * dt ? 0 : copysign(1, moved);
    // After a turn, what points the wrong way is given up twice as fast.
    double step = (direction * target->heading < 0 ? 2 : 1) * dt / LOOK_AHEAD_SECONDS;
    target->heading = maths_clamp(direction, target->heading - step, target->heading + step);
    double risen = target->floor_y - (target->grounded ? FLOOR_RISE_SPEED * dt : 0);
    target->floor_y = maths_clamp(risen, target->at.y, target->at.y + FLOOR_LAG_LIMIT);
}

void camera_target_shift(CameraTarget *target, Vec2 by) {
    target->at = vector_add(target->at, by);
    target->drawn = vector_add(target->drawn, by);
    target->previous = vector_add(target->previous, by);
    target->floor_y += by.y;
}

// The weighted middle of the members. Also finds the subject.
static Vec2 find_focus(Camera *camera, const Pool *targets, const CameraTarget **subject) {
    const CameraDef *def = &camera->def;
    Vec2 first = def->position, sum = {0, 0};
    double total = 0;
    camera->subject = 0;
    for (int i = 0; i < def->member_count; i++) {
        const CameraMember *member = &def->members[i];
        const CameraTarget *target = pool_get(targets, member->target);
        if (!target) {
            continue;
        }
        Vec2 at = {target->at.x, def->platform_snap ? target->floor_y : target->at.y};
        if (!camera->subject) {
            camera->subject = member->target;
            *subject = target;
            first = at;
        }
        sum = vector_add(sum, vector_scale(vector_sub(at, first), member->weight));
        total += member->weight;
    }
    return def->member_count > 1 && total > 0 ? vector_add(first, vector_scale(sum, 1 / total))
                                              : first;
}

static double framing_scale(const Camera *camera, const CameraFollowStep *step, Vec2 centre) {
    double scale = 0;
    for (int i = 0; i < camera->def.member_count; i++) {
        const CameraMember *member = &camera->def.members[i];
        const CameraTarget *target = pool_get(step->targets, member->target);
        if (target && member->weight > 0) {
            Vec2 away = vector_sub(target->at, centre);
            scale = greater(scale, 2 * (fabs(away.x) + member->radius) / step->resolution.x);
            scale = greater(scale, 2 * (fabs(away.y) + member->radius) / step->resolution.y);
        }
    }
    return lesser(scale, WIDEST_FRAMING);
}

static void zoom(Camera *camera, const CameraFollowStep *step, Vec2 wanted) {
    const CameraDef *def = &camera->def;
    double goal = def->zoom == 1 ? 1 : 1 / def->zoom;
    if (def->frame) {
        goal = greater(goal, framing_scale(camera, step, wanted));
    }
    if (def->fit) {
        goal = lesser(goal, camera->largest_scale);
    }
    double share = camera_damper_share(&camera->damper_zoom, def->zoom_damping, step->dt);
    camera->scale = camera->started ? damp(camera->scale, goal, share, 1e-4) : goal;
}

static Vec2 centre_in_sight(CameraSight sight, Vec2 wanted, Vec2 target) {
    Vec2 above = {target.x, target.y - vector_distance(wanted, target)};
    Vec2 clear_of_floor = {target.x, target.y - 1};
    for (int i = 0; i < SIGHT_CANDIDATES; i++) {
        Vec2 centre = vector_lerp(wanted, above, (double)i / (SIGHT_CANDIDATES - 1));
        if (!sight.blocked(sight.user, centre, clear_of_floor)) {
            return centre;
        }
    }
    return target;
}

static Vec2 aim(Camera *camera, const CameraFollowStep *step, Vec2 focus,
                const CameraTarget *subject) {
    const CameraDef *def = &camera->def;
    double ease = camera->started ? step->ease : 1;
    camera->glance = damp_point(camera->glance, def->glance, ease, ease);
    Vec2 wanted = vector_add(vector_add(focus, def->offset), camera->glance);
    if (!subject) {
        return wanted;
    }
    double heading = subject->heading;
    wanted.x += def->look_ahead * heading * fabs(heading) * (3 - 2 * fabs(heading));
    Vec2 correction = {0, 0};
    if (def->line_of_sight && step->sight.blocked) {
        correction = vector_sub(centre_in_sight(step->sight, wanted, subject->at), wanted);
    }
    camera->sight_correction = damp_point(camera->sight_correction, correction, ease, ease);
    return vector_add(wanted, camera->sight_correction);
}

static Vec2 clamp_around(Vec2 point, Vec2 middle, Vec2 reach) {
    return (Vec2){maths_clamp(point.x, middle.x - reach.x, middle.x + reach.x),
                  maths_clamp(point.y, middle.y - reach.y, middle.y + reach.y)};
}

// Where the centre may be along one axis, measured from the subject.
typedef struct Limits {
    double low, high;
} Limits;

static Limits including(Limits limits, double place) {
    return (Limits){lesser(limits.low, place), greater(limits.high, place)};
}

// The limits bound lag and look-ahead. They give way to an offset, up to the edge of the view.
static Limits hard_limits(double fraction, double half, double offset) {
    double reach = fraction > 0 ? fraction * half : INFINITY;
    return including((Limits){-reach, reach}, maths_clamp(offset, -half, half));
}

static Vec2 within_limits(Vec2 point, Vec2 subject, Limits x, Limits y) {
    return (Vec2){maths_clamp(point.x, subject.x + x.low, subject.x + x.high),
                  maths_clamp(point.y, subject.y + y.low, subject.y + y.high)};
}

static Vec2 pursue(Camera *camera, Vec2 wanted, Vec2 half, double dt) {
    const CameraDef *def = &camera->def;
    Vec2 dead = {def->dead_zone.x * half.x, def->dead_zone.y * half.y};
    Vec2 moved = damp_point(camera->position, clamp_around(camera->position, wanted, dead),
                            camera_damper_share(&camera->damper_x, def->damping.x, dt),
                            camera_damper_share(&camera->damper_y, def->damping.y, dt));
    return def->max_speed > 0 ? vector_approach(camera->position, moved, def->max_speed * dt)
                              : moved;
}

static void move(Camera *camera, Vec2 wanted, Vec2 half, const CameraTarget *subject, double dt) {
    const CameraDef *def = &camera->def;
    Vec2 offset = vector_add(def->offset, camera->glance), before = camera->position;
    if (subject && def->frame) {
        offset = vector_sub(wanted, subject->at); // or the far side of the group would be cut off
    }
    // Waiting for a landing must not let the subject climb out of the view.
    double fraction_y = def->hard_limits.y <= 0 && def->platform_snap ? 1 : def->hard_limits.y;
    Limits x = hard_limits(def->hard_limits.x, half.x, offset.x);
    Limits y = hard_limits(fraction_y, half.y, offset.y);
    if (subject) {
        wanted = within_limits(wanted, subject->at, x, y);
    }
    camera->position = camera->started ? pursue(camera, wanted, half, dt) : wanted;
    if (subject && camera->started) {
        // A new subject may begin outside the limits. Damping brings it in, and not a jump.
        x = including(x, before.x - subject->previous.x);
        y = including(y, before.y - subject->previous.y);
        camera->position = within_limits(camera->position, subject->at, x, y);
    }
}

void camera_follow(Camera *camera, const CameraFollowStep *step) {
    assert(camera_def_is_valid(&camera->def));
    const CameraTarget *subject = NULL;
    Vec2 focus = find_focus(camera, step->targets, &subject);
    if (!subject && camera->def.member_count > 0 && camera->started) {
        return; // all that it followed is gone, so it stays where it is
    }
    Vec2 wanted = aim(camera, step, focus, subject);
    zoom(camera, step, wanted);
    Vec2 size = vector_scale(step->resolution, camera->scale), half = vector_scale(size, 0.5);
    move(camera, wanted, half, subject, step->dt);
    if (!camera->started) {
        camera->confiner = (CameraConfiner){0};
        camera->started = true;
    }
    // Feet on an area's bottom edge are inside it.
    Vec2 shown = subject ? (Vec2){subject->at.x, subject->at.y - 1} : focus;
    CameraConfineStep confine = {camera->position, half, subject ? &shown : NULL,
                                 camera->def.slowing, step->dt};
    Vec2 centre = camera_confine(&camera->confiner, &camera->area, confine);
    camera->shot = (CameraShot){centre, size, camera->area.bounds, 0};
    if (!camera_area_confines(&camera->area)) {
        camera->shot.bounds =
            (Rect){centre.x - half.x - OPEN_MARGIN, centre.y - half.y - OPEN_MARGIN,
                   size.x + 2 * OPEN_MARGIN, size.y + 2 * OPEN_MARGIN};
    }
    assert(camera_shot_is_valid(&camera->shot));
}
