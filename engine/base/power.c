// maths_pow. It works in pairs of doubles, which carry about 106 bits, and rounds once at the end.
// So a result that a double can hold is exact, and nearly every other is the nearest double.
#include "base/maths.h"

#include <float.h>

// The number high + low, where `high` is that sum rounded.
typedef struct Wide {
    double high, low;
} Wide;

static const Wide LN2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

// Up to this power, a fraction of at least a half stays far from underflow.
enum { WHOLE_EXPONENT_LIMIT = 512 };

static inline Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

// As exact_sum, where `large` is known to be the larger.
static inline Wide normalised(double large, double small) {
    double sum = large + small;
    return (Wide){sum, small - (sum - large)};
}

// Dekker's method: halves of 26 bits multiply with no rounding.
static inline Wide exact_product(double a, double b) {
    double a_spread = a * (0x1p27 + 1), b_spread = b * (0x1p27 + 1);
    double a_top = a_spread - (a_spread - a), a_rest = a - a_top;
    double b_top = b_spread - (b_spread - b), b_rest = b - b_top;
    double product = a * b;
    return (Wide){product,
                  ((a_top * b_top - product) + a_top * b_rest + a_rest * b_top) + a_rest * b_rest};
}

static inline Wide add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static inline Wide multiply(Wide a, Wide b) {
    Wide product = exact_product(a.high, b.high);
    return normalised(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline Wide divide(Wide a, Wide b) {
    double first = a.high / b.high;
    Wide used = exact_product(first, b.high);
    return normalised(first, ((a.high - used.high) - used.low + a.low - first * b.low) / b.high);
}

// terms[0] + terms[1] x + ... The first `wide_count` terms must be exact, and outweigh the rest.
static inline Wide polynomial(Wide x, const double *terms, int count, int wide_count) {
    double tail = 0;
    for (int i = count - 1; i >= wide_count; i--) {
        tail = terms[i] + tail * x.high;
    }
    Wide sum = {tail, 0};
    for (int i = wide_count - 1; i >= 0; i--) {
        Wide product = multiply(sum, x);
        sum = normalised(terms[i], product.high);
        sum.low += product.low;
    }
    return normalised(sum.high, sum.low);
}

// log(f) is 2 atanh((f - 1) / (f + 1)). The series is scaled by 105 to make its first terms whole.
static Wide wide_log(double value) {
    static const double TERMS[] = {105,        35,         21,         15,         105.0 / 9,
                                   105.0 / 11, 105.0 / 13, 105.0 / 15, 105.0 / 17, 105.0 / 19,
                                   105.0 / 21, 105.0 / 23, 105.0 / 25, 105.0 / 27, 105.0 / 29};
    int doublings;
    double fraction = frexp(value, &doublings);
    if (fraction < 0.70710678118654752) {
        fraction *= 2;
        doublings--;
    }
    Wide x = divide((Wide){fraction - 1, 0}, exact_sum(fraction, 1));
    Wide series = polynomial(multiply(x, x), TERMS, COUNT_OF(TERMS), 4);
    return add(multiply(LN2, (Wide){doublings, 0}),
               multiply(series, divide(x, (Wide){105.0 / 2, 0})));
}

// For an argument of at most log(2) / 2. The series is scaled by 120, for the same reason.
static Wide wide_exp(Wide x) {
    static const double TERMS[] = {120,
                                   120,
                                   60,
                                   20,
                                   5,
                                   1,
                                   1.0 / 6,
                                   1.0 / 42,
                                   1.0 / 336,
                                   1.0 / 3024,
                                   1.0 / 30240,
                                   1.0 / 332640,
                                   1.0 / 3991680,
                                   1.0 / 51891840,
                                   1.0 / 726485760,
                                   1.0 / 10897286400,
                                   1.0 / 174356582400,
                                   1.0 / 2964061900800};
    return divide(polynomial(x, TERMS, COUNT_OF(TERMS), 6), (Wide){120, 0});
}

// value * 2^doublings. A subnormal result has fewer bits, and must not be rounded twice.
static double scaled(Wide value, int doublings) {
    double result = ldexp(value.high, doublings);
    if (result > DBL_MIN) {
        return result;
    }
    double bias = ldexp(1, DBL_MIN_EXP - 1 - doublings);
    if (isinf(bias) || value.high >= bias) {
        return result;
    }
    Wide biased = exact_sum(bias, value.high);
    return ldexp((biased.high + (biased.low + value.low)) - bias, doublings);
}

// Quicker than a logarithm, and right where the result lies halfway between two doubles.
static double whole_power(double base, int exponent) {
    int doublings;
    Wide square = {frexp(base, &doublings), 0}, product = {1, 0};
    for (int left = exponent < 0 ? -exponent : exponent; left > 0; left >>= 1) {
        if (left & 1) {
            product = multiply(product, square);
        }
        square = multiply(square, square);
    }
    return scaled(exponent < 0 ? divide((Wide){1, 0}, product) : product, doublings * exponent);
}

static double positive_power(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    if (base == 0 || isinf(base) || isinf(exponent)) {
        return (base > 1) == (exponent > 0) ? INFINITY : 0;
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    if (fabs(exponent) <= WHOLE_EXPONENT_LIMIT && exponent == (int)exponent) {
        return whole_power(base, (int)exponent);
    }
    Wide logarithm = wide_log(base);
    double roughly = logarithm.high * exponent;
    if (fabs(roughly) > 800) {
        return roughly > 0 ? INFINITY : 0;
    }
    double doublings = maths_round(roughly / LN2.high);
    Wide rest = add(multiply(logarithm, (Wide){exponent, 0}), multiply(LN2, (Wide){-doublings, 0}));
    return scaled(wide_exp(rest), (int)doublings);
}

double maths_pow(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (isnan(base) || isnan(exponent)) {
        return NAN;
    }
    if (!signbit(base)) {
        return positive_power(base, exponent);
    }
    bool is_whole = exponent == floor(exponent);
    if (!is_whole && base != 0 && !isinf(base)) {
        return NAN;
    }
    double size = positive_power(-base, exponent);
    return is_whole && exponent / 2 != floor(exponent / 2) ? -size : size;
}
