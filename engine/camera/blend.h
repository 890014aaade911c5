// Blends move the view smoothly from one camera to another. A CameraBlend gives the curve and the
// duration in seconds. A CameraStack holds the blends in progress, so that the view does not jump
// when one interrupts another: push the new camera, advance the stack each tick, and mix it into
// one shot. All of these are plain values, and nothing here allocates or fails.
#pragma once

#include "base/handle.h"
#include "base/maths.h"

typedef enum CameraStyle {
    CAMERA_STYLE_CUT,
    CAMERA_STYLE_LINEAR,
    CAMERA_STYLE_EASE_IN_OUT,
    CAMERA_STYLE_EASE_IN, // eases into the new shot, so it starts fast
    CAMERA_STYLE_EASE_OUT,
    CAMERA_STYLE_HARD_IN,
    CAMERA_STYLE_HARD_OUT,
    CAMERA_STYLE_CUSTOM,
} CameraStyle;

enum { CAMERA_CURVE_SAMPLES = 121, CAMERA_BLEND_DEPTH = 8 };

// A zeroed blend is a cut.
typedef struct CameraBlend {
    CameraStyle style;
    double duration;
    bool eases_over; // if it interrupts another blend, the view's speed changes gradually
    float samples[CAMERA_CURVE_SAMPLES]; // a custom style's weights, evenly from t = 0 to 1
} CameraBlend;

// The incoming camera's weight, for t from 0 to 1.
double camera_blend_weight(const CameraBlend *blend, double t);

// What a camera, or a mix of cameras, shows, in world pixels.
typedef struct CameraShot {
    Vec2 centre, size;
    Rect bounds; // of its area
    double roll; // in radians, clockwise
    Vec2 sway;   // standing noise, which moves only the drawn view
} CameraShot;

CameraShot camera_shot_mix(const CameraShot *from, const CameraShot *to, double weight);
void camera_shot_shift(CameraShot *shot, Vec2 by);
// The nearest centre that keeps the view inside its bounds. On an axis where the view is larger
// than the bounds, it is their middle.
Vec2 camera_shot_confined(const CameraShot *shot);
// The bounds that the view must keep to while upright, for it to be inside its own once rolled.
Rect camera_shot_upright_bounds(const CameraShot *shot);
// Shrinks a rolled view until it needs no more than `room`, or than it would if upright.
void camera_shot_fit_roll(CameraShot *shot, Vec2 room);
// Moves the view, and widens its bounds as far as it then needs.
void camera_shot_push(CameraShot *shot, Vec2 by);

typedef struct CameraLayer {
    Handle camera; // once this is stale or 0, the shot stays as it last was
    CameraShot shot;
    double weight, elapsed, duration;
    // The weights of this camera and the previous one when this blend began, measured linearly in
    // time. head_start is 0 unless this blend reverses an unfinished one.
    double head_start, source_share;
    // How fast its time passes, from 0 to 1, and by how much that changes each second. A blend that
    // has been overtaken slows to a stop, or stops at once.
    double rate, rate_change;
    CameraBlend blend;
} CameraLayer;

// Each layer blends in over the mix of those before it. The last is the live camera.
typedef struct CameraStack {
    int count;
    CameraLayer layers[CAMERA_BLEND_DEPTH + 1];
} CameraStack;

// Returns false if the change was a cut.
bool camera_stack_push(CameraStack *stack, Handle camera, const CameraBlend *blend);
void camera_stack_advance(CameraStack *stack, double dt);
// The stack must not be empty.
CameraShot camera_stack_mix(const CameraStack *stack);
