#include "camera/guard.h"

#include "camera/vector.h"

// In px/s. The player's box is cut off at the room's edge, and grows back after a crossing.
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

// What lies beyond the player can change at once at an edge or a ledge. The view must not.
static double eased(double reach, double wanted, double approach, double step) {
    return maths_clamp(wanted, reach - greater(approach, 0) - step, reach + step);
}

void guarded_player_advance(GuardedPlayer *player, Vec2 feet, Vec2 moved, double dt, bool fresh) {
    Rect world = player->world;
    double right = world.x + world.w, bottom = world.y + world.h;
    Vec2 half = vector_scale(player->size, 0.5);
    Vec2 middle = {maths_clamp(feet.x, world.x, right),
                   maths_clamp(feet.y - half.y, world.y, bottom)};
    fresh = fresh || !player->present;
    double step = fresh ? INFINITY : REACH_SPEED * dt;
    player->left = eased(player->left, lesser(half.x, middle.x - world.x), -moved.x, step);
    player->right = eased(player->right, lesser(half.x, right - middle.x), moved.x, step);
    player->up = eased(player->up, lesser(half.y, middle.y - world.y), -moved.y, step);
    player->down = eased(player->down, lesser(half.y, bottom - middle.y), moved.y, step);
    if (fresh) {
        player->lead = player->drop = 0;
    } else if (dt > 0) {
        double wanted = greater(moved.y / dt - FAST_FALL, 0) * LEAD_SECONDS;
        player->lead = lesser(wanted, player->lead + LEAD_GROWTH * dt);
        double drop = lesser(player->lead, greater(lesser(player->deepest, bottom) - feet.y, 0));
        double shrinking = greater(moved.y, 0) + DROP_SHRINKING * dt;
        player->drop = maths_clamp(drop, player->drop - shrinking, player->drop + LEAD_GROWTH * dt);
    }
    player->middle = middle;
    player->present = true;
}

double camera_guard_lead_within(double lead, double view_height) {
    return lesser(lead, GREATEST_LEAD_SHARE * view_height);
}

// A view too small for all of the box shows the middle of it.
static double excess_of(double away, double half_box, double half_view) {
    double room = greater(half_view - half_box, 0);
    return away - maths_clamp(away, -room, room);
}

// How far the box sticks out of the view, along the view's own axes.
static Vec2 excess(const GuardedPlayer *player, const CameraShot *shot) {
    Vec2 half = {(player->left + player->right) / 2, (player->up + player->down) / 2};
    Vec2 centre = {player->middle.x - player->left + half.x,
                   player->middle.y - player->up + half.y};
    Vec2 away = vector_turned(vector_sub(centre, shot->centre), -shot->roll);
    half = vector_turned_size(half, shot->roll);
    return (Vec2){without_rounding_error(excess_of(away.x, half.x, shot->size.x / 2)),
                  without_rounding_error(excess_of(away.y, half.y, shot->size.y / 2))};
}

bool guarded_player_in_sight(const GuardedPlayer *player, const CameraShot *shot) {
    return vector_equal(excess(player, shot), (Vec2){0, 0});
}

static void dip(CameraGuard *guard, const CameraShot *shot, const GuardedPlayer *player,
                double dt) {
    double lowest =
        player->middle.y + player->down + camera_guard_lead_within(player->drop, shot->size.y);
    double wanted = greater(without_rounding_error(lowest - shot->centre.y - shot->size.y / 2), 0);
    if (player->drop <= 0 || wanted <= guard->dip) {
        guard->dip = lesser(guard->dip, wanted);
        guard->pace = 0;
    } else if (dt > 0) {
        guard->pace = lesser(guard->pace + DIP_ACCELERATION * dt, (wanted - guard->dip) / dt);
        guard->dip += guard->pace * dt;
    }
}

static void hold(CameraGuard *guard, CameraShot shot, const GuardedPlayer *player,
                 CameraGuardStep step) {
    if (step.foresees && step.upright) {
        dip(guard, &shot, player, step.dt);
    }
    shot.centre.y += guard->dip;
    Vec2 needed = excess(player, &shot);
    needed = (Vec2){step.across ? needed.x : 0, step.upright ? needed.y : 0};
    double distance = vector_length(needed);
    if (!guard->holding && !step.fresh) {
        guard->slack = greater(distance - vector_length(guard->push), 0);
    }
    guard->slack = maths_clamp(guard->slack - RELEASE_SPEED * step.dt, 0, distance);
    guard->push = vector_turned(vector_approach(needed, (Vec2){0, 0}, guard->slack), shot.roll);
    guard->push.y += guard->dip;
}

void camera_guard(CameraGuard *guard, CameraShot *shot, const GuardedPlayer *player,
                  CameraGuardStep step) {
    if (step.fresh) {
        *guard = (CameraGuard){0};
    }
    bool holds = player->present && (step.across || step.upright);
    if (holds) {
        hold(guard, *shot, player, step);
    } else {
        *guard = (CameraGuard){
            .push = vector_approach(guard->push, (Vec2){0, 0}, RELEASE_SPEED * step.dt)};
    }
    guard->holding = holds;
    camera_shot_push(shot, guard->push);
}
