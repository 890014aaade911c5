// Blend curves, and the stack of blends that keeps the view whole when one interrupts another.
#pragma once

#include "base/handle.h"
#include "base/maths.h"

typedef enum CameraStyle {
    CAMERA_STYLE_CUT,
    CAMERA_STYLE_LINEAR,
    CAMERA_STYLE_EASE_IN_OUT,
    CAMERA_STYLE_EASE_IN, // into the new shot: it starts fast
    CAMERA_STYLE_EASE_OUT,
    CAMERA_STYLE_HARD_IN,
    CAMERA_STYLE_HARD_OUT,
    CAMERA_STYLE_CUSTOM,
} CameraStyle;

enum { CAMERA_CURVE_SAMPLES = 121, CAMERA_BLEND_DEPTH = 8 };

// Zeroed, it is a cut.
typedef struct CameraBlend {
    CameraStyle style;
    double duration;
    float samples[CAMERA_CURVE_SAMPLES]; // a custom style's weights, evenly from t = 0 to 1
} CameraBlend;

// The incoming camera's weight, for t from 0 to 1.
double camera_blend_weight(const CameraBlend *blend, double t);

// What a camera, or a mix of cameras, shows.
typedef struct CameraShot {
    Vec2 centre, size;
    Rect bounds; // of its area
} CameraShot;

CameraShot camera_shot_mix(const CameraShot *from, const CameraShot *to, double weight);
void camera_shot_shift(CameraShot *shot, Vec2 by);
// The nearest centre within its bounds; their middle, on an axis where the view is larger.
Vec2 camera_shot_confined(const CameraShot *shot);

typedef struct CameraLayer {
    Handle camera; // once this is stale or 0, the shot stays as it last was
    CameraShot shot;
    double weight, elapsed, duration;
    // When it began, by time and not by curve: the share of the view that its camera had, which is
    // 0 unless it reversed a blend, and the share that the camera before it had.
    double head_start, source_share;
    bool reversed; // its weight is frozen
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
// For a stack that is not empty.
CameraShot camera_stack_mix(const CameraStack *stack);
