#include "camera/shake.h"

#include "base/hash.h"
#include "camera/vector.h"

#include <assert.h>

// Swings a second. At 60 ticks these land on their peaks, so a shake reaches its amplitude.
#define SWING_RATE 15.0
#define NOISE_RATE 30.0

static double smooth(double t) {
    return t * t * (3 - 2 * t);
}

// Rises from 0 to 1 at t = `peak`, and is back at t = 1.
static double swell(double t, double peak) {
    return smooth(t < peak ? t / peak : (1 - t) / (1 - peak));
}

// Like a sine of that many turns, at a fraction of the cost.
static double swing(double turns) {
    double phase = 2 * (turns - (double)(int64_t)turns);
    return phase < 1 ? 4 * phase * (1 - phase) : 4 * (phase - 1) * (phase - 2);
}

// Knots alternate in sign, so that no seed gives a shake that stands still.
static double noise(uint64_t seed, double place) {
    int64_t knot = (int64_t)place;
    double before = 0.3 + 0.7 * (double)(hash_int(seed, knot) >> 11) * 0x1p-53;
    double after = 0.3 + 0.7 * (double)(hash_int(seed, knot + 1) >> 11) * 0x1p-53;
    return (knot & 1 ? 1 : -1) * maths_lerp(before, -after, smooth(place - (double)knot));
}

Vec2 camera_sway(double turns) {
    return (Vec2){noise(1, 2 * turns + 0.5), noise(2, 2 * turns * 0.77 + 0.5)};
}

// From -1 to 1: x along the shake's direction, and y across it.
static Vec2 shape_at(const CameraShake *shake, double time) {
    double t = time / shake->duration;
    switch (shake->shape) {
    case CAMERA_SHAKE_RECOIL:
        return (Vec2){swell(t, 0.15), 0};
    case CAMERA_SHAKE_BUMP:
        return (Vec2){t < 0.5 ? swing(t) : 0.35 * swing(t), 0};
    case CAMERA_SHAKE_EXPLOSION:
        return (Vec2){swing(time * SWING_RATE) * smooth(1 - t), 0};
    case CAMERA_SHAKE_RUMBLE:
        return (Vec2){swing(time * SWING_RATE) * lesser(1, 2 * swell(t, 0.3)), 0};
    case CAMERA_SHAKE_NOISE:
        break;
    }
    Vec2 jolt = {noise(shake->seed, time * NOISE_RATE),
                 noise(~shake->seed, time * NOISE_RATE * 0.77)};
    return vector_scale(jolt, smooth(1 - t) / greater(vector_length(jolt), 1));
}

static double strength_left(const CameraShakes *shakes, int index) {
    const CameraShake *shake = &shakes->running[index].shake;
    double elapsed = (double)shakes->running[index].ticks / TICKS_PER_SECOND;
    return fabs(shake->amplitude) * (shake->duration - elapsed);
}

void camera_shakes_add(CameraShakes *shakes, CameraShake shake) {
    assert(shake.shape <= CAMERA_SHAKE_NOISE);
    assert(isfinite(shake.amplitude) && isfinite(shake.duration) && isfinite(shake.range));
    assert(vector_is_finite(shake.direction) && vector_is_finite(shake.source));
    double length = vector_length(shake.direction);
    shake.direction = length > 0 ? vector_scale(shake.direction, 1 / length) : (Vec2){0, 1};
    int slot = 0;
    if (shakes->count < CAMERA_SHAKE_LIMIT) {
        slot = shakes->count++;
    } else {
        for (int i = 1; i < shakes->count; i++) {
            slot = strength_left(shakes, i) < strength_left(shakes, slot) ? i : slot;
        }
    }
    shakes->running[slot].shake = shake;
    shakes->running[slot].ticks = 0;
}

static Vec2 offset_at(const CameraShake *shake, double time, Vec2 listener) {
    double size = shake->amplitude;
    if (shake->range > 0) {
        size *= smooth(greater(1 - vector_distance(listener, shake->source) / shake->range, 0));
    }
    Vec2 shape = vector_scale(shape_at(shake, time), size), along = shake->direction;
    return (Vec2){along.x * shape.x - along.y * shape.y, along.y * shape.x + along.x * shape.y};
}

CameraShakeOffset camera_shakes_advance(CameraShakes *shakes, Vec2 listener) {
    CameraShakeOffset sum = {0};
    for (int i = 0; i < shakes->count;) {
        const CameraShake *shake = &shakes->running[i].shake;
        double time = (double)++shakes->running[i].ticks / TICKS_PER_SECOND;
        if (time >= shake->duration) {
            shakes->running[i] = shakes->running[--shakes->count];
            continue;
        }
        Vec2 *total = shake->confined ? &sum.confined : &sum.free;
        *total = vector_add(*total, offset_at(shake, time, listener));
        i++;
    }
    return sum;
}
