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
