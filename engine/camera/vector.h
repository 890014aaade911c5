// Small helpers for arithmetic on 2D vectors. They take and return values. Private to camera/.
#pragma once

#include "base/maths.h"

static inline Vec2 vector_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vector_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vector_scale(Vec2 v, double factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vector_lerp(Vec2 from, Vec2 to, double weight) {
    return (Vec2){maths_lerp(from.x, to.x, weight), maths_lerp(from.y, to.y, weight)};
}

static inline double vector_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive where `b` turns clockwise from `a` on the screen.
static inline double vector_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vector_length(Vec2 v) {
    return sqrt(vector_dot(v, v));
}

static inline double vector_distance(Vec2 a, Vec2 b) {
    return vector_length(vector_sub(a, b));
}

static inline bool vector_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool vector_is_finite(Vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

// Whether it is finite and above zero on both axes.
static inline bool vector_is_size(Vec2 v) {
    return vector_is_finite(v) && v.x > 0 && v.y > 0;
}

// Moves by at most `reach`, and arrives exactly.
static inline Vec2 vector_approach(Vec2 from, Vec2 to, double reach) {
    double distance = vector_distance(from, to);
    return distance <= reach ? to : vector_lerp(from, to, reach / distance);
}

// Unlike fmin and fmax, these compile to one instruction.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

// Zero for a difference so small that it can only come from rounding.
static inline double without_rounding_error(double difference) {
    return fabs(difference) < 1e-6 ? 0 : difference;
}

// Turned clockwise by that many radians.
static inline Vec2 vector_turned(Vec2 v, double angle) {
    if (angle == 0) {
        return v;
    }
    double cosine = maths_cos(angle), sine = maths_sin(angle);
    return (Vec2){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

// The size of the upright box that holds a box of this size, turned by that many radians.
static inline Vec2 vector_turned_size(Vec2 size, double angle) {
    if (angle == 0) {
        return size;
    }
    double cosine = fabs(maths_cos(angle)), sine = fabs(maths_sin(angle));
    return (Vec2){size.x * cosine + size.y * sine, size.x * sine + size.y * cosine};
}
