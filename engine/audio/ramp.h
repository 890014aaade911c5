// A ramp moves a value toward a target a little on each frame, since a jump would click. Private to
// audio/.
#pragma once

#include "audio/mixer.h"
#include "base/maths.h"

typedef struct Ramp {
    double value, target, step;
} Ramp;

static inline Ramp ramp_at(double value) {
    return (Ramp){.value = value, .target = value};
}

// Aiming at the target that it has already changes nothing.
static inline void ramp_aim(Ramp *ramp, double target, double seconds) {
    const double shortest_fade = 0.005;
    if (target != ramp->target) {
        ramp->target = target;
        ramp->step = fabs(target - ramp->value) / (fmax(seconds, shortest_fade) * MIXER_RATE);
    }
}

static inline double ramp_next(Ramp *ramp) {
    ramp->value = maths_clamp(ramp->target, ramp->value - ramp->step, ramp->value + ramp->step);
    return ramp->value;
}

static inline bool ramp_is_silent(const Ramp *ramp) {
    return ramp->value == 0 && ramp->target == 0;
}
