// Points, rectangles and small numeric helpers, and replacements for sin, exp and the other
// functions whose last bit differs between C libraries. The replacements use only +, -, *, / and
// exact operations, so the simulation gives the same bits everywhere. Angles are in radians.
#pragma once

#include <math.h>
#include <stdbool.h>

#define MATHS_PI 3.14159265358979323846
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TICKS_PER_SECOND = 60 };

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Point {
    int x, y;
} Point;

// x and y are the top-left corner; y increases downward.
typedef struct Rect {
    double x, y, w, h;
} Rect;

// Whole pixels, half-open: x + w is the first column outside.
typedef struct Box {
    int x, y, w, h;
} Box;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// Rounds toward minus infinity; `divisor` is positive.
static inline int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline double maths_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline double maths_lerp(double from, double to, double weight) {
    return from + (to - from) * weight;
}

// The one rounding rule for drawing: halves go the same way on both sides of zero.
static inline double maths_round(double value) {
    return floor(value + 0.5);
}

static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline bool box_contains(Box outer, Box inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

// The smallest box that contains both. A box with no area is ignored.
static inline Box box_union(Box a, Box b) {
    if (a.w <= 0 || a.h <= 0 || b.w <= 0 || b.h <= 0) {
        return a.w > 0 && a.h > 0 ? a : b;
    }
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Box){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

// Where two boxes overlap; w or h is 0 if they do not.
static inline Box box_intersection(Box a, Box b) {
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (Box){x, y, max_int(0, min_int(a.x + a.w, b.x + b.w) - x),
                 max_int(0, min_int(a.y + a.h, b.y + b.h) - y)};
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

double maths_sin(double angle);
double maths_cos(double angle);
double maths_tan(double angle);
double maths_asin(double value);
double maths_acos(double value);
double maths_atan2(double y, double x);
double maths_sinh(double value);
double maths_cosh(double value);
double maths_tanh(double value);
double maths_exp(double value);
double maths_log(double value);
// Follows the C standard's rules for pow, and rounds correctly in all but the rarest cases.
double maths_pow(double base, double exponent);
