// Shakes: events that add an offset to the drawn view, and never move a camera.
#pragma once

#include "base/maths.h"

#include <stdint.h>

typedef enum CameraShakeShape {
    CAMERA_SHAKE_RECOIL,    // a kick, and a slow return
    CAMERA_SHAKE_BUMP,      // a push, and a small rebound
    CAMERA_SHAKE_EXPLOSION, // swings that die away
    CAMERA_SHAKE_RUMBLE,    // swings that swell and fade
    CAMERA_SHAKE_NOISE,     // along the direction and across it
} CameraShakeShape;

typedef struct CameraShake {
    CameraShakeShape shape;
    double amplitude, duration;
    Vec2 direction; // of any length; zero is down
    uint64_t seed;
    Vec2 source;
    double range;  // it fades to nothing this far from the source; 0 is felt everywhere
    bool confined; // it shows nothing beyond the area
} CameraShake;

enum { CAMERA_SHAKE_LIMIT = 64 };

typedef struct CameraShakes {
    int count;
    struct {
        CameraShake shake;
        int ticks;
    } running[CAMERA_SHAKE_LIMIT];
} CameraShakes;

typedef struct CameraShakeOffset {
    Vec2 free, confined;
} CameraShakeOffset;

// At the limit, it takes the place of the one with the least left to give.
void camera_shakes_add(CameraShakes *shakes, CameraShake shake);
// One tick on, in real time, so that a hit-stop shakes too. Returns the sum as felt at `listener`.
CameraShakeOffset camera_shakes_advance(CameraShakes *shakes, Vec2 listener);
