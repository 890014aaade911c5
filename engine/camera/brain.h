// The brain owns the virtual cameras, makes the one with the highest priority live, and blends to
// it. Add cameras and the targets that they follow, update the targets and call camera_tick once a
// tick, then get the rectangle to draw from camera/view.h. The brain is freed with its arena.
//
// Units are world pixels and seconds, and all numbers must be finite. Only creating and adding can
// fail, when the arena is full. A function that is given a stale handle does nothing.
#pragma once

#include "camera/follow.h"
#include "camera/passage.h"
#include "camera/shake.h"
#include "camera/view.h"

// All that drawing needs from one tick.
typedef struct CameraMoment {
    CameraShot shot;
    CameraShakeOffset shake;
    bool anchored;             // the live camera follows a subject
    bool in_polygon;           // the shot lies within the live camera's polygon
    Vec2 anchor, anchor_drawn; // the subject's `at` and `drawn`
    bool guarded;              // the player is being kept in sight
    Vec2 player;               // the player's middle
    CameraSnap snap;
} CameraMoment;

struct CameraBrain {
    Pool cameras, targets;
    Vec2 resolution;
    uint64_t ticks, activations;
    uint64_t epoch; // goes up at each cut, warp or shift, across which frames must not interpolate
    bool cutting, warping, player_warped;
    GuardedPlayer player; // its first fields may be changed between ticks
    CameraGuard guard;    // of the blended shot
    CameraDamper easing;
    CameraConfiner detour; // steers a blend round the corners of a polygon
    Vec2 detour_offset;
    CameraPassage passage;
    CameraMoment previous, current;
    CameraStack stack;
    CameraShakes shakes;
};

// NULL when the arena is full.
CameraBrain *camera_brain_create(Arena *arena, Vec2 resolution);
// Changing the resolution cuts the view.
void camera_set_resolution(CameraBrain *brain, Vec2 resolution);

// Both return 0 when the arena is full. A new camera is inactive, and jumps into place on its first
// tick.
Handle camera_add(CameraBrain *brain, const CameraDef *def);
Handle camera_add_target(CameraBrain *brain);
// A blend from a removed camera goes on from its last shot.
void camera_remove(CameraBrain *brain, Handle camera);
void camera_remove_target(CameraBrain *brain, Handle target);

// These return NULL for a stale handle. The pointer is valid until another of its kind is added.
static inline Camera *camera_get(const CameraBrain *brain, Handle camera) {
    return pool_get(&brain->cameras, camera);
}

static inline CameraTarget *camera_get_target(const CameraBrain *brain, Handle target) {
    return pool_get(&brain->targets, target);
}

// The camera jumps into the new area, so call this only for a camera that is not on screen.
void camera_set_area(CameraBrain *brain, Handle camera, const CameraArea *area);
// Among equal priorities, the camera activated last wins. Activating an active camera does nothing.
void camera_set_active(CameraBrain *brain, Handle camera, bool active);
// `to` becomes active in place of `from`, and takes its place among cameras of equal priority.
void camera_hand_over(CameraBrain *brain, Handle from, Handle to);
// Whether any camera follows the target.
bool camera_target_followed(const CameraBrain *brain, Handle target);

// The camera that the next tick will make live, or 0.
Handle camera_winner(const CameraBrain *brain);
Handle camera_live(const CameraBrain *brain);
// Whether the camera is live, or is being blended from.
bool camera_on_screen(const CameraBrain *brain, Handle camera);

static inline bool camera_blending(const CameraBrain *brain) {
    return brain->stack.count > 1;
}

// The live camera's weight in the running blend, or 1 if there is none.
double camera_live_weight(const CameraBrain *brain);

// `blend` is used if the live camera changes on this tick; NULL cuts.
void camera_tick(CameraBrain *brain, double dt, const CameraBlend *blend, CameraSight sight);

// The next tick starts afresh: no lag, look-ahead or blend.
void camera_cut(CameraBrain *brain);
// The target has jumped. Its cameras jump with it, and keep their lag and look-ahead.
void camera_warp(CameraBrain *brain, Handle target, Vec2 by);
// The origin has moved: adds `by` to every position, so that nothing moves on the screen.
void camera_shift(CameraBrain *brain, Vec2 by);

// Mixes the brain's state into `hash`, leaving out what only drawing reads, such as the snap.
uint64_t camera_hash(const CameraBrain *brain, uint64_t hash);
