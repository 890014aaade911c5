#include "base/maths.h"
#include "testing.h"

#include <float.h>

static double next_unit(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 11) * 0x1p-53;
}

static void special_values_are_as_the_c_standard_says(void **state) {
    (void)state;
    const double sizes[] = {0, 0.25, 0.5, 1, 2, 3, 1e300, 0x1p1023, DBL_TRUE_MIN, INFINITY, NAN};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        for (int k = 0; k < 2 * COUNT_OF(sizes); k++) {
            double base = i % 2 ? -sizes[i / 2] : sizes[i / 2];
            double exponent = k % 2 ? -sizes[k / 2] : sizes[k / 2];
            double expected = (double)powl(base, exponent), got = maths_pow(base, exponent);
            bool same = got == expected && !signbit(got) == !signbit(expected);
            if (!same && !(isnan(got) && isnan(expected))) {
                fail_msg("%a ^ %a is %a, not %a", base, exponent, got, expected);
            }
        }
    }
}

static void exact_results_are_exact(void **state) {
    (void)state;
    for (int exponent = -1074; exponent <= 1023; exponent++) {
        assert_true(maths_pow(2, exponent) == ldexp(1, exponent));
    }
    for (uint64_t base = 2; base < 3000; base++) {
        // The conversion rounds a power of more than 53 bits correctly, ties included.
        uint64_t power = base;
        for (int exponent = 1; power < UINT64_MAX / base; exponent++, power *= base) {
            assert_true(maths_pow((double)base, exponent) == (double)power);
        }
        double root = (double)base;
        assert_true(maths_pow(root * root, 1.5) == root * root * root);
        assert_true(maths_pow(root * root * root * root, 0.25) == root);
    }
}

// long double has 11 more bits, so it can place a result to about a thousandth of a step.
static void other_results_are_the_nearest_double(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 200000; i++) {
        double spread = i % 4 == 0 ? 1000 : i % 4 == 1 ? 0x1p-20 : 8;
        double base = exp2((next_unit(&seed) * 2 - 1) * spread);
        double exponent = (next_unit(&seed) * 2 - 1) * (i % 3 ? 8 : 1100) / fabs(log2(base));
        exponent = i % 5 == 0 ? round(exponent) : exponent;
        long double expected = powl(base, exponent);
        double got = maths_pow(base, exponent);
        double step = nextafter(got, INFINITY) - got;
        if (isinf(got) ? expected < DBL_MAX : fabsl(got - expected) > 0.502L * step) {
            fail_msg("%a ^ %a is %a, not %La", base, exponent, got, expected);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(special_values_are_as_the_c_standard_says),
        cmocka_unit_test(exact_results_are_exact),
        cmocka_unit_test(other_results_are_the_nearest_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
