#include "camera/guard.h"

#include "camera/vector.h"

// In px/s. The box is cut off at the edge of his room, and grows back once he has crossed it.
#define REACH_SPEED 30.0
#define DROP_SHRINKING 180.0
// A fall is fast from this many px/s, which a jump on level ground does not reach. The lead is so
// many seconds of any speed beyond that.
#define FAST_FALL 260.0
#define LEAD_SECONDS 0.55
#define LEAD_GROWTH 300.0
#define GREATEST_LEAD_SHARE 0.4
// In px/s² and px/s.
#define DIP_ACCELERATION 7200.0
#define RELEASE_SPEED 300.0

// What lies beyond him can change at once, as he crosses an edge or a ledge. The view must not.
static double eased(double reach, double wanted, double approach, double step) {
    return maths_clamp(wanted, reach - greater(approach, 0) - step, reach + step);
}

void camera_ward_advance(CameraWard *ward, Vec2 feet, Vec2 moved, double dt, bool fresh) {
    Rect world = ward->world;
    double right = world.x + world.w, bottom = world.y + world.h;
    Vec2 half = vector_scale(ward->size, 0.5);
    Vec2 middle = {maths_clamp(feet.x, world.x, right),
                   maths_clamp(feet.y - half.y, world.y, bottom)};
    fresh = fresh || !ward->present;
    double step = fresh ? INFINITY : REACH_SPEED * dt;
    ward->left = eased(ward->left, lesser(half.x, middle.x - world.x), -moved.x, step);
    ward->right = eased(ward->right, lesser(half.x, right - middle.x), moved.x, step);
    ward->up = eased(ward->up, lesser(half.y, middle.y - world.y), -moved.y, step);
    ward->down = eased(ward->down, lesser(half.y, bottom - middle.y), moved.y, step);
    if (fresh) {
        ward->lead = ward->drop = 0;
    } else if (dt > 0) {
        double wanted = greater(moved.y / dt - FAST_FALL, 0) * LEAD_SECONDS;
        ward->lead = lesser(wanted, ward->lead + LEAD_GROWTH * dt);
        double drop = lesser(ward->lead, greater(lesser(ward->deepest, bottom) - feet.y, 0));
        double shrinking = greater(moved.y, 0) + DROP_SHRINKING * dt;
        ward->drop = maths_clamp(drop, ward->drop - shrinking, ward->drop + LEAD_GROWTH * dt);
    }
    ward->middle = middle;
    ward->present = true;
}

double camera_ward_lead_within(double lead, double view_height) {
    return lesser(lead, GREATEST_LEAD_SHARE * view_height);
}

// A view too small for all of the box shows the middle of it.
static double excess_of(double away, double half_box, double half_view) {
    double room = greater(half_view - half_box, 0);
    return away - maths_clamp(away, -room, room);
}

// How far the box sticks out of the view, along the view's own axes.
static Vec2 excess(const CameraWard *ward, const CameraShot *shot) {
    Vec2 half = {(ward->left + ward->right) / 2, (ward->up + ward->down) / 2};
    Vec2 centre = {ward->middle.x - ward->left + half.x, ward->middle.y - ward->up + half.y};
    Vec2 away = vector_turned(vector_sub(centre, shot->centre), -shot->roll);
    half = vector_turned_size(half, shot->roll);
    return (Vec2){without_dust(excess_of(away.x, half.x, shot->size.x / 2)),
                  without_dust(excess_of(away.y, half.y, shot->size.y / 2))};
}

bool camera_ward_in_sight(const CameraWard *ward, const CameraShot *shot) {
    return vector_equal(excess(ward, shot), (Vec2){0, 0});
}

static void dip(CameraGuard *guard, const CameraShot *shot, const CameraWard *ward, double dt) {
    double lowest = ward->middle.y + ward->down + camera_ward_lead_within(ward->drop, shot->size.y);
    double wanted = greater(without_dust(lowest - shot->centre.y - shot->size.y / 2), 0);
    if (ward->drop <= 0 || wanted <= guard->dip) {
        guard->dip = lesser(guard->dip, wanted);
        guard->pace = 0;
    } else if (dt > 0) {
        guard->pace = lesser(guard->pace + DIP_ACCELERATION * dt, (wanted - guard->dip) / dt);
        guard->dip += guard->pace * dt;
    }
}

static void hold(CameraGuard *guard, CameraShot shot, const CameraWard *ward,
                 CameraGuardStep step) {
    if (step.foresees && step.upright) {
        dip(guard, &shot, ward, step.dt);
    }
    shot.centre.y += guard->dip;
    Vec2 needed = excess(ward, &shot);
    needed = (Vec2){step.across ? needed.x : 0, step.upright ? needed.y : 0};
    double distance = vector_length(needed);
    if (!guard->holding && !step.fresh) {
        guard->slack = greater(distance - vector_length(guard->push), 0);
    }
    guard->slack = maths_clamp(guard->slack - RELEASE_SPEED * step.dt, 0, distance);
    guard->push = vector_turned(vector_approach(needed, (Vec2){0, 0}, guard->slack), shot.roll);
    guard->push.y += guard->dip;
}

void camera_guard(CameraGuard *guard, CameraShot *shot, const CameraWard *ward,
                  CameraGuardStep step) {
    if (step.fresh) {
        *guard = (CameraGuard){0};
    }
    bool holds = ward->present && (step.across || step.upright);
    if (holds) {
        hold(guard, *shot, ward, step);
    } else {
        *guard = (CameraGuard){
            .push = vector_approach(guard->push, (Vec2){0, 0}, RELEASE_SPEED * step.dt)};
    }
    guard->holding = holds;
    camera_shot_push(shot, guard->push);
}
