#include "base/maths.h"

// Each constant is split in two, so that a whole multiple of its high part is exact.
static const double HALF_PI_HIGH = 1.57079632673412561417;
static const double HALF_PI_LOW = 6.07710050650619224932e-11;
static const double TWO_PI_LOW = 2.44929359829470635445e-16;
static const double LN2_HIGH = 6.93147180369123816490e-01;
static const double LN2_LOW = 1.90821492927058770002e-10;

// Taylor series on a quarter turn: `first` is 0 for the cosine and 1 for the sine over x.
static double wave_series(double x, int first) {
    double sum = 1;
    for (int n = 16 + first; n > first; n -= 2) {
        sum = 1 - sum * x * x / (n * (n - 1));
    }
    return sum;
}

static double sine_from_quadrant(double angle, int quadrant) {
    if (!isfinite(angle)) {
        return NAN;
    }
    if (fabs(angle) > 1e6) {
        // Each turn taken off was short by what a double cannot hold of two pi.
        double rest = fmod(angle, 2 * MATHS_PI);
        double turns = (angle - rest) / (2 * MATHS_PI);
        angle = rest - fmod(turns * TWO_PI_LOW, 2 * MATHS_PI);
    }
    double quarters = maths_round(angle / (MATHS_PI / 2));
    double x = (angle - quarters * HALF_PI_HIGH) - quarters * HALF_PI_LOW;
    quadrant = (quadrant + (int)quarters) & 3;
    double value = quadrant & 1 ? wave_series(x, 0) : x * wave_series(x, 1);
    return quadrant & 2 ? -value : value;
}

double maths_sin(double angle) {
    return sine_from_quadrant(angle, 0);
}

double maths_cos(double angle) {
    return sine_from_quadrant(angle, 1);
}

double maths_tan(double angle) {
    return maths_sin(angle) / maths_cos(angle);
}

// x + x * square / 3 + x * square^2 / 5 ...: atan for square = -x^2, atanh for x^2. |x| < 0.2.
static double odd_series(double x, double square) {
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) {
        sum = 1.0 / n + square * sum;
    }
    return x * sum;
}

static double atan_up_to_one(double x) {
    if (x == 1) {
        return MATHS_PI / 4;
    }
    if (x < 1e-300) {
        return x; // halving it twice would lose digits
    }
    x /= 1 + sqrt(1 + x * x);
    x /= 1 + sqrt(1 + x * x);
    return 4 * odd_series(x, -x * x);
}

double maths_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    double across = fabs(x);
    double up = fabs(y);
    double angle = up == 0        ? 0
                   : up == across ? MATHS_PI / 4
                   : up < across  ? atan_up_to_one(up / across)
                                  : MATHS_PI / 2 - atan_up_to_one(across / up);
    return copysign(signbit(x) ? MATHS_PI - angle : angle, y);
}

double maths_asin(double value) {
    return maths_atan2(value, sqrt((1 - value) * (1 + value)));
}

double maths_acos(double value) {
    return maths_atan2(sqrt((1 - value) * (1 + value)), value);
}

double maths_exp(double value) {
    if (isnan(value)) {
        return NAN;
    }
    value = maths_clamp(value, -800, 800);
    double doublings = maths_round(value / (LN2_HIGH + LN2_LOW));
    double x = (value - doublings * LN2_HIGH) - doublings * LN2_LOW;
    double sum = 1;
    for (int n = 13; n >= 1; n--) {
        sum = 1 + sum * (x / n);
    }
    return ldexp(sum, (int)doublings);
}

// Half of e^size, which is finite for some sizes whose whole is not.
static double half_exp(double size) {
    double root = maths_exp(size / 2);
    return size < 700 ? maths_exp(size) / 2 : root / 2 * root;
}

double maths_sinh(double value) {
    double size = fabs(value);
    if (size < 1) {
        // Near zero, the difference of two exponentials would lose most of its digits.
        double sum = 1;
        for (int n = 19; n > 1; n -= 2) {
            sum = 1 + sum * size * size / (n * (n - 1));
        }
        return value * sum;
    }
    double half = half_exp(size);
    return copysign(half - 0.25 / half, value);
}

double maths_cosh(double value) {
    double half = half_exp(fabs(value));
    return half + 0.25 / half;
}

double maths_tanh(double value) {
    return fabs(value) > 20 ? copysign(1, value) : maths_sinh(value) / maths_cosh(value);
}

double maths_log(double value) {
    if (!(value > 0)) {
        return value == 0 ? -INFINITY : NAN;
    }
    if (isinf(value)) {
        return value;
    }
    int doublings;
    double fraction = frexp(value, &doublings);
    if (fraction < 0.70710678118654752) {
        fraction *= 2;
        doublings--;
    }
    double x = (fraction - 1) / (fraction + 1);
    return doublings * LN2_HIGH + (2 * odd_series(x, x * x) + doublings * LN2_LOW);
}
