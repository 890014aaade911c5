// Screen shakes. A shake adds an offset to the drawn view for a while, and never moves a camera.
// Add shakes to the brain's CameraShakes, which sums them on each tick. Amplitudes and ranges are
// in world pixels and durations in seconds. Nothing allocates or fails.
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

// Endless noise, as of a hand-held camera: from -1 to 1 on each axis, and back about once a turn.
Vec2 camera_sway(double turns);

// At CAMERA_SHAKE_LIMIT, the new shake replaces the weakest, by amplitude times remaining time.
void camera_shakes_add(CameraShakes *shakes, CameraShake shake);
// Advances by one tick of real time, so that shakes continue during a hit-stop. Returns the total
// offset as felt at `listener`.
CameraShakeOffset camera_shakes_advance(CameraShakes *shakes, Vec2 listener);
