#include "camera/follow.h"

#include "camera/invariants.h"
#include "camera/shake.h"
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
// In px/s²: how fast the speed that look-ahead goes by may change. Its lead is at most this many
// times the setting.
#define HEADING_ACCELERATION 240.0
#define GREATEST_LEAD 1.5
// The share of the view by which the subject's travel is foreseen, in a polygon.
#define FORESEEN_SHARE 0.45
// A zoom this near to 1 is too small to see, and would only blur the pixels. Once it has been left
// alone for so many seconds, it eases to 1 at this much a second.
#define UNSEEN_ZOOM 0.025
#define ZOOM_REST_SECONDS 0.25
#define ZOOM_SETTLING 0.1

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

static double toward(double value, double goal, double step) {
    return maths_clamp(goal, value - step, value + step);
}

static double turned(double heading, double direction, double dt) {
    // After a turn, what points the wrong way is given up twice as fast.
    return toward(heading, direction, (direction * heading < 0 ? 2 : 1) * dt / LOOK_AHEAD_SECONDS);
}

static void advance_heading(CameraHeading *heading, double moved, double dt) {
    if (dt <= 0) {
        return;
    }
    double direction = fabs(moved) <= CREEP_SPEED * dt ? 0 : copysign(1, moved);
    double speed = fabs(moved) / dt;
    heading->now = turned(heading->now, direction, dt);
    if (direction != 0) {
        heading->held = turned(heading->held, direction, dt);
        // Braking is not slower travel, or the view would slip back at every stop.
        if (speed > heading->speed || without_rounding_error(speed - heading->last_speed) >= 0) {
            heading->speed = toward(heading->speed, speed, HEADING_ACCELERATION * dt);
        }
    }
    heading->last_speed = speed;
}

void camera_target_advance(CameraTarget *target, double dt) {
    assert(vector_is_finite(target->at) && vector_is_finite(target->drawn));
    if (!target->started) {
        target->started = true;
        target->previous = target->at;
        target->across = target->upright = target->floors = (CameraHeading){0};
        target->floor_y = target->at.y;
    }
    double risen = target->floor_y - (target->grounded ? FLOOR_RISE_SPEED * dt : 0);
    double lag = target->hop_height > 0 ? target->hop_height : FLOOR_LAG_LIMIT;
    double floor_y = maths_clamp(risen, target->at.y, target->at.y + lag);
    advance_heading(&target->across, target->at.x - target->previous.x, dt);
    advance_heading(&target->upright, target->at.y - target->previous.y, dt);
    advance_heading(&target->floors, floor_y - target->floor_y, dt);
    target->floor_y = floor_y;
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

static double unless_unseen(double scale) {
    return fabs(scale - 1) < UNSEEN_ZOOM ? 1 : scale;
}

// A script may be taking the zoom through 1 by small steps, so only a zoom at rest is rounded.
static double asked_scale(Camera *camera, double dt) {
    double zoom = camera->def.zoom, scale = 1 / zoom;
    camera->zoom_rest = zoom == camera->last_zoom ? camera->zoom_rest + dt : 0;
    if (!camera->started) {
        camera->zoom_rest = ZOOM_REST_SECONDS + UNSEEN_ZOOM / ZOOM_SETTLING;
    }
    camera->last_zoom = zoom;
    double settled = greater(camera->zoom_rest - ZOOM_REST_SECONDS, 0) * ZOOM_SETTLING;
    return toward(scale, unless_unseen(scale), settled);
}

static void zoom(Camera *camera, const CameraFollowStep *step, Vec2 wanted) {
    const CameraDef *def = &camera->def;
    double goal = asked_scale(camera, step->dt);
    if (def->frame) {
        goal = greater(goal, unless_unseen(framing_scale(camera, step, wanted)));
    }
    if (def->fit) {
        goal = lesser(goal, unless_unseen(camera->largest_scale));
    }
    double share = camera_damper_share(&camera->damper_zoom, def->zoom_damping, step->dt);
    camera->scale = camera->started ? damp(camera->scale, goal, share, 1e-4) : goal;
}

static double lead(const CameraDef *def, double pixels, double heading, double speed) {
    if (def->look_ahead_speed > 0) {
        pixels *= lesser(speed / def->look_ahead_speed, GREATEST_LEAD);
    }
    return pixels * heading * fabs(heading) * (3 - 2 * fabs(heading));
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
    const CameraHeading *across = &subject->across;
    const CameraHeading *upright = def->platform_snap ? &subject->floors : &subject->upright;
    wanted.x += lead(def, def->look_ahead, def->look_ahead_stays ? across->held : across->now,
                     across->speed);
    wanted.y += lead(def, def->look_ahead_y, upright->now, upright->speed);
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

// However lazy the camera is, a fast fall must show what is coming.
static void lead_fall(Camera *camera, const GuardedPlayer *player, double view_height) {
    if (camera->def.guards_player && player->present && player->lead > 0 &&
        camera->subject == player->target) {
        double feet = player->middle.y + player->size.y / 2;
        double lowest = feet + camera_guard_lead_within(player->lead, view_height);
        camera->position.y = greater(camera->position.y, lowest - view_height / 2);
    }
}

static double locked(CameraLock *lock, double centre) {
    if (lock->kind == CAMERA_LOCKED_HERE) {
        *lock = (CameraLock){CAMERA_LOCKED_AT, centre};
    }
    return lock->kind == CAMERA_LOCKED_AT ? lock->at : centre;
}

// Where the locks and the rail let the centre be.
static Vec2 constrained(Camera *camera, double dt) {
    Vec2 centre = {locked(&camera->def.lock_x, camera->position.x),
                   locked(&camera->def.lock_y, camera->position.y)};
    return camera->rail.count > 0 ? camera_rail_ride(&camera->cart, &camera->rail, centre, dt)
                                  : centre;
}

Vec2 camera_room_to_roll(const Camera *camera, Vec2 resolution) {
    const CameraArea *area = &camera->area;
    return camera_area_confines(area) && area->point_count == 0
               ? (Vec2){area->bounds.w, area->bounds.h}
               : vector_scale(resolution, camera->largest_scale);
}

static void confine(Camera *camera, CameraShot *shot, const CameraTarget *subject, double dt) {
    Vec2 half = vector_scale(vector_turned_size(shot->size, shot->roll), 0.5), shown = {0, 0},
         ahead = {0, 0};
    if (subject) {
        // Feet on an area's bottom edge are inside it.
        shown = (Vec2){subject->at.x, subject->at.y - 1};
    }
    if (subject && camera->def.guards_player) {
        ahead = (Vec2){subject->across.held * FORESEEN_SHARE * shot->size.x,
                       subject->upright.held * FORESEEN_SHARE * shot->size.y};
    }
    CameraConfineStep step = {constrained(camera, dt), half, subject ? &shown : NULL,
                              camera->def.slowing,     dt,   ahead};
    Vec2 centre = shot->centre = camera_confine(&camera->confiner, &camera->area, step);
    shot->bounds = camera->area.bounds;
    if (!camera_area_confines(&camera->area)) {
        shot->bounds = (Rect){centre.x - half.x - OPEN_MARGIN, centre.y - half.y - OPEN_MARGIN,
                              2 * (half.x + OPEN_MARGIN), 2 * (half.y + OPEN_MARGIN)};
    }
}

CameraGuardStep camera_guard_step(const Camera *camera, double dt, bool fresh) {
    const CameraDef *def = &camera->def;
    bool guards = def->guards_player && camera->rail.count == 0;
    return (CameraGuardStep){.across = guards && def->lock_x.kind == CAMERA_UNLOCKED,
                             .upright = guards && def->lock_y.kind == CAMERA_UNLOCKED,
                             .foresees = true,
                             .fresh = fresh,
                             .dt = dt};
}

void camera_follow(Camera *camera, const CameraFollowStep *step) {
    const CameraDef *def = &camera->def;
    assert(camera_def_is_valid(def));
    const CameraTarget *subject = NULL;
    Vec2 focus = find_focus(camera, step->targets, &subject);
    if (!subject && def->member_count > 0 && camera->started) {
        return; // all that it followed is gone, so it stays where it is
    }
    Vec2 wanted = aim(camera, step, focus, subject);
    zoom(camera, step, wanted);
    CameraShot shot = {.size = vector_scale(step->resolution, camera->scale), .roll = def->roll};
    if (def->fit) {
        camera_shot_fit_roll(&shot, camera_room_to_roll(camera, step->resolution));
    }
    move(camera, wanted, vector_scale(shot.size, 0.5), subject, step->dt);
    lead_fall(camera, step->player, shot.size.y);
    bool fresh = !camera->started;
    if (fresh) {
        camera->confiner = (CameraConfiner){0};
        camera->cart = (CameraCart){0};
        camera->started = true;
    }
    confine(camera, &shot, subject, step->dt);
    camera_guard(&camera->guard, &shot, step->player,
                 camera_guard_step(camera, step->dt, fresh || step->player_warped));
    if (def->noise > 0) {
        camera->noise_turns += def->noise_frequency * step->dt;
        shot.sway = vector_scale(camera_sway(camera->noise_turns), def->noise);
    }
    camera->shot = shot;
    assert(camera_shot_is_valid(&camera->shot));
}
