// The brain owns the virtual cameras, picks the one with the highest priority and blends to it.
// It lives in the arena, and a tick allocates nothing. Callers pass only finite numbers.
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
    CameraSnap snap;
} CameraMoment;

struct CameraBrain {
    Pool cameras, targets;
    Vec2 resolution;
    uint64_t ticks, activations;
    uint64_t epoch; // counts the breaks in the view's history
    bool cutting, warping;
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
// A change is a cut.
void camera_set_resolution(CameraBrain *brain, Vec2 resolution);

// Both return 0 when the arena is full. A new camera is inactive, and settles on its first tick.
Handle camera_add(CameraBrain *brain, const CameraDef *def);
Handle camera_add_target(CameraBrain *brain);
// A blend from a removed camera goes on from its last shot.
void camera_remove(CameraBrain *brain, Handle camera);
void camera_remove_target(CameraBrain *brain, Handle target);

// NULL for a stale handle; good until the next one is added.
static inline Camera *camera_get(const CameraBrain *brain, Handle camera) {
    return pool_get(&brain->cameras, camera);
}

static inline CameraTarget *camera_get_target(const CameraBrain *brain, Handle target) {
    return pool_get(&brain->targets, target);
}

// The camera settles in the new area, so give one only to a camera that is not on screen.
void camera_set_area(CameraBrain *brain, Handle camera, const CameraArea *area);
// Asking for what already holds does nothing.
void camera_set_active(CameraBrain *brain, Handle camera, bool active);
// `to` becomes active in place of `from`, and takes its place among cameras of equal priority.
void camera_hand_over(CameraBrain *brain, Handle from, Handle to);
// Whether it is a member of any camera.
bool camera_target_followed(const CameraBrain *brain, Handle target);

// The camera that the next tick will make live, or 0.
Handle camera_winner(const CameraBrain *brain);
Handle camera_live(const CameraBrain *brain);
// Whether it is live, or a source of the running blend.
bool camera_on_screen(const CameraBrain *brain, Handle camera);

static inline bool camera_blending(const CameraBrain *brain) {
    return brain->stack.count > 1;
}

// The live camera's share of the view.
double camera_live_weight(const CameraBrain *brain);

// `blend` is used if the live camera changes on this tick; NULL cuts.
void camera_tick(CameraBrain *brain, double dt, const CameraBlend *blend, CameraSight sight);

// The next tick starts afresh: no lag, look-ahead or blend.
void camera_cut(CameraBrain *brain);
// The target has jumped. Its cameras jump with it, and keep their lag and look-ahead.
void camera_warp(CameraBrain *brain, Handle target, Vec2 by);
// The origin has moved: adds `by` to every position, so that nothing moves on the screen.
void camera_shift(CameraBrain *brain, Vec2 by);

// Leaves out the snap and all else that only drawing reads.
uint64_t camera_hash(const CameraBrain *brain, uint64_t hash);
