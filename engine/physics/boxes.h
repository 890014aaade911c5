// Small helpers for growing, moving and comparing the whole-pixel boxes of base/maths.h. They take
// and return values, and do not check for overflow.
#pragma once

#include "base/maths.h"

static inline Box box_grown(Box box, int x, int y) {
    return (Box){box.x - x, box.y - y, box.w + 2 * x, box.h + 2 * y};
}

static inline Box box_moved(Box box, int dx, int dy) {
    return (Box){box.x + dx, box.y + dy, box.w, box.h};
}

static inline int sign_of(double value) {
    return (value > 0) - (value < 0);
}
