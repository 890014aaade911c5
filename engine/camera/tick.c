// A tick of the brain: follow and confine, blend, pass between rooms, guard, shake, snap.
#include "camera/invariants.h"
#include "camera/polygon.h"
#include "camera/snap.h"
#include "camera/vector.h"

#include <assert.h>

#define GLANCE_DAMPING 0.5
// In px/s: how fast a detour that can no longer be steered is given up.
#define DETOUR_RELEASE_SPEED 300.0

static void advance_player(CameraBrain *brain, double dt) {
    const CameraTarget *target = camera_get_target(brain, brain->player.target);
    if (target) {
        guarded_player_advance(&brain->player, target->at, vector_sub(target->at, target->previous),
                               dt, brain->cutting || brain->player_warped);
    } else {
        brain->player.present = false;
    }
}

static void follow_targets(CameraBrain *brain, double dt, CameraSight sight) {
    for (int slot = 0; slot < brain->targets.slot_count; slot++) {
        CameraTarget *target = pool_at(&brain->targets, slot);
        if (target) {
            target->started &= !brain->cutting;
            camera_target_advance(target, dt);
        }
    }
    advance_player(brain, dt);
    CameraFollowStep step = {&brain->targets,
                             brain->resolution,
                             dt,
                             camera_damper_share(&brain->easing, GLANCE_DAMPING, dt),
                             sight,
                             &brain->player,
                             brain->player_warped};
    for (int slot = 0; slot < brain->cameras.slot_count; slot++) {
        Camera *camera = pool_at(&brain->cameras, slot);
        if (camera) {
            camera->started &= !brain->cutting;
            camera_follow(camera, &step);
        }
    }
}

static void remember_targets(CameraBrain *brain) {
    for (int slot = 0; slot < brain->targets.slot_count; slot++) {
        CameraTarget *target = pool_at(&brain->targets, slot);
        if (target) {
            target->previous = target->at;
        }
    }
}

// Returns false on a cut.
static bool choose_camera(CameraBrain *brain, const CameraBlend *blend) {
    Handle winner = camera_winner(brain);
    if (winner && (brain->cutting || winner != camera_live(brain))) {
        return camera_stack_push(&brain->stack, winner, brain->cutting ? NULL : blend);
    }
    return true;
}

// Between two angles the view may need more room than at either.
static void fit_roll(const CameraBrain *brain, CameraShot *shot) {
    const Camera *live = camera_get(brain, camera_live(brain));
    if (shot->roll == 0 || !live || !live->def.fit) {
        return;
    }
    bool one_area = true;
    for (int i = 0; i < brain->stack.count; i++) {
        const Camera *camera = camera_get(brain, brain->stack.layers[i].camera);
        one_area = one_area && camera && camera_area_equal(&camera->area, &live->area);
    }
    camera_shot_fit_roll(shot, one_area ? camera_room_to_roll(live, brain->resolution)
                                        : (Vec2){shot->bounds.w, shot->bounds.h});
}

static CameraShot mix_cameras(CameraBrain *brain) {
    for (int i = 0; i < brain->stack.count; i++) {
        const Camera *camera = camera_get(brain, brain->stack.layers[i].camera);
        if (camera) {
            brain->stack.layers[i].shot = camera->shot;
        }
    }
    CameraShot shot = camera_stack_mix(&brain->stack);
    // A blend within one area can leave it, if a view at either end is larger than the area.
    if (camera_blending(brain)) {
        fit_roll(brain, &shot);
        shot.centre = camera_shot_confined(&shot);
    }
    return shot;
}

// Returns whether the shot is on its way between two rooms.
static bool pass(CameraBrain *brain, const Camera *live, bool continuous, double dt) {
    CameraPassage *passage = &brain->passage;
    if (!passage->under_way && passage->asked.rect.w <= 0) {
        return false;
    }
    bool blending = camera_blending(brain);
    CameraPassageStep step = {
        .applies = blending || (live && live->subject == passage->asked.traveller),
        .blending = blending,
        .continuous = continuous,
        .dt = dt,
        .traveller = live ? camera_get_target(brain, passage->asked.traveller) : NULL,
        .last = &brain->previous.shot,
        .live = live ? &live->shot : NULL,
    };
    return camera_passage_steer(passage, &brain->current.shot, &step);
}

// Whether every camera in the mix is inside the same polygon as the live one.
static bool within_one_polygon(const CameraBrain *brain, const Camera *live) {
    bool within = live && live->area.point_count > 0;
    for (int i = 0; within && i < brain->stack.count; i++) {
        const CameraLayer *layer = &brain->stack.layers[i];
        const Camera *camera = camera_get(brain, layer->camera);
        within = camera
                     ? camera->confiner.inside && vector_equal(camera->guard.push, (Vec2){0, 0}) &&
                           camera_area_equal(&camera->area, &live->area)
                     : brain->previous.in_polygon;
    }
    return within;
}

// The straight line between two views of one polygon may cross the void. The way round is longer,
// so the detour can outlast the blend.
static void steer(CameraBrain *brain, const Camera *live, bool continuous, bool passing,
                  double dt) {
    CameraMoment *now = &brain->current;
    Vec2 mixed = now->shot.centre, none = {0, 0};
    bool lagging = !vector_equal(brain->detour_offset, none);
    now->in_polygon = within_one_polygon(brain, live);
    if (continuous && now->in_polygon && (camera_blending(brain) || passing || lagging)) {
        const CameraShot *last = &brain->previous.shot;
        Vec2 half = vector_scale(vector_turned_size(last->size, last->roll), 0.5);
        brain->detour = (CameraConfiner){
            .started = true,
            .inside = polygon_fits(&live->area, half, last->centre),
            .centre = last->centre,
            .wanted = vector_sub(last->centre, brain->detour_offset),
            .half = half,
            .pace = brain->detour.pace,
        };
        Vec2 needed = vector_turned_size(now->shot.size, now->shot.roll);
        CameraConfineStep step = {mixed, vector_scale(needed, 0.5), .dt = dt};
        now->shot.centre = camera_confine(&brain->detour, &live->area, step);
        now->in_polygon = brain->detour.inside;
        brain->detour_offset = vector_sub(now->shot.centre, mixed);
    } else if (lagging) {
        brain->detour_offset =
            continuous ? vector_approach(brain->detour_offset, none, DETOUR_RELEASE_SPEED * dt)
                       : none;
        camera_shot_shift(&now->shot, brain->detour_offset);
    }
}

// Each camera has guarded its own shot, but a lane, a detour or a curve that overshoots can still
// lose the player. On the way back from a camera that was aimed elsewhere, the guard starts only
// once the player is in sight.
static void guard(CameraBrain *brain, const Camera *live, bool continuous, double dt) {
    CameraMoment *now = &brain->current;
    CameraGuardStep step = {.fresh = !continuous, .dt = dt};
    bool due = live && live->guard.holding && live->guard.slack == 0;
    if (due && (brain->guard.holding || !camera_blending(brain) ||
                guarded_player_in_sight(&brain->player, &now->shot))) {
        step = camera_guard_step(live, dt, !continuous);
        step.foresees = false;
    }
    camera_guard(&brain->guard, &now->shot, &brain->player, step);
    now->in_polygon = now->in_polygon && vector_equal(brain->guard.push, (Vec2){0, 0});
    now->guarded = brain->guard.holding;
    now->player = brain->player.middle;
}

static void anchor(CameraBrain *brain, const Camera *live) {
    const CameraTarget *subject = live ? camera_get_target(brain, live->subject) : NULL;
    brain->current.anchored = subject != NULL;
    if (subject) {
        brain->current.anchor = subject->at;
        brain->current.anchor_drawn = subject->drawn;
    }
}

void camera_tick(CameraBrain *brain, double dt, const CameraBlend *blend, CameraSight sight) {
    assert(isfinite(dt) && dt >= 0);
    brain->ticks++;
    brain->previous = brain->current;
    follow_targets(brain, dt, sight);
    bool cut = !choose_camera(brain, blend), continuous = !cut && !brain->warping;
    CameraMoment *now = &brain->current;
    if (brain->stack.count > 0) {
        const Camera *live = camera_get(brain, camera_live(brain));
        camera_stack_advance(&brain->stack, dt);
        now->shot = mix_cameras(brain);
        bool passing = pass(brain, live, continuous, dt);
        steer(brain, live, continuous, passing, dt);
        guard(brain, live, continuous, dt);
        anchor(brain, live);
    }
    assert(camera_shot_is_valid(&now->shot));
    remember_targets(brain);
    now->shake = camera_shakes_advance(&brain->shakes, now->shot.centre);
    now->shake.free = vector_add(now->shake.free, now->shot.sway);
    // A cut to the same shot must not show, as it would if the rounding changed.
    bool elsewhere = cut && !vector_equal(now->shot.centre, brain->previous.shot.centre);
    camera_snap(&now->snap, now, camera_snap_polygon(brain, now), brain->resolution, 1,
                brain->cutting || elsewhere);
    if (!continuous) {
        brain->previous = *now;
        brain->epoch++;
    }
    brain->cutting = brain->warping = brain->player_warped = false;
}
