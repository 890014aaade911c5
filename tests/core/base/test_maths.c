#include "testing.h"

#include "base/maths.h"
#include "base/rng.h"

static void expect_close(double ours, double theirs) {
    assert_near(ours, theirs, 1e-12 * fmax(1, fabs(theirs)));
}

static void our_functions_agree_with_the_c_library(void **state) {
    (void)state;
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        double angle = rng_between(&rng, -700, 700), unit = rng_between(&rng, -1, 1);
        expect_close(maths_sin(angle), sin(angle));
        expect_close(maths_cos(angle), cos(angle));
        expect_close(maths_tan(unit * 1.5), tan(unit * 1.5));
        expect_close(maths_asin(unit), asin(unit));
        expect_close(maths_acos(unit), acos(unit));
        expect_close(maths_atan2(unit * 700, angle), atan2(unit * 700, angle));
        expect_close(maths_exp(angle), exp(angle));
        expect_close(maths_log(exp(angle)), angle);
        expect_close(maths_pow(fabs(angle), unit * 4), pow(fabs(angle), unit * 4));
    }
}

static void exact_and_extreme_cases_are_kept(void **state) {
    (void)state;
    assert_true(maths_sin(0) == 0 && maths_cos(0) == 1 && maths_exp(0) == 1 && maths_log(1) == 0);
    assert_true(maths_pow(0, 2) == 0 && maths_pow(0, 0) == 1 && maths_atan2(0, 0) == 0);
    assert_true(maths_exp(-1e300) == 0 && isinf(maths_exp(1e300)) && isinf(maths_log(0)));
    assert_true(isnan(maths_sin(INFINITY)) && isnan(maths_log(-1)) && isnan(maths_asin(2)));
    assert_true(isnan(maths_exp(NAN)) && isnan(maths_atan2(NAN, 1)));
    assert_true(fabs(maths_sin(1e300)) <= 1);
    expect_close(maths_atan2(0, -1), MATHS_PI);
}

static void rounding_is_the_same_on_both_sides_of_zero(void **state) {
    (void)state;
    assert_true(maths_round(0.5) == 1 && maths_round(-0.5) == 0);
    assert_int_equal(floor_div(-1, 16), -1);
    assert_int_equal(floor_div(-16, 16), -1);
    assert_int_equal(floor_div(15, 16), 0);
}

static void boxes_that_only_touch_do_not_overlap(void **state) {
    (void)state;
    assert_false(box_overlaps((Box){0, 0, 4, 4}, (Box){4, 0, 4, 4}));
    assert_true(box_overlaps((Box){0, 0, 4, 4}, (Box){3, 3, 4, 4}));
}

static void the_generator_is_splitmix64_and_reaches_both_ends(void **state) {
    (void)state;
    Rng rng = {0};
    assert_true(rng_next(&rng) == 0xe220a8397b1dcdafU);
    int counts[3] = {0};
    for (int i = 0; i < 3000; i++) {
        counts[rng_int(&rng, -1, 1) + 1]++;
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(counts[i], 900, 1100);
    }
    assert_true(rng_int(&rng, INT64_MIN, INT64_MAX) != rng_int(&rng, INT64_MIN, INT64_MAX));
}

static void the_hash_sees_values_and_order_but_not_the_sign_of_zero(void **state) {
    (void)state;
    assert_true(hash_double(1, 0.0) == hash_double(1, -0.0));
    assert_true(hash_double(1, NAN) == hash_double(1, -NAN));
    assert_true(hash_double(1, 1) != hash_double(1, nextafter(1, 2)));
    assert_true(hash_int(hash_int(0, 1), 2) != hash_int(hash_int(0, 2), 1));
    assert_true(hash_bytes(hash_bytes(0, "ab", 2), "c", 1) !=
                hash_bytes(hash_bytes(0, "a", 1), "bc", 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_functions_agree_with_the_c_library),
        cmocka_unit_test(exact_and_extreme_cases_are_kept),
        cmocka_unit_test(rounding_is_the_same_on_both_sides_of_zero),
        cmocka_unit_test(boxes_that_only_touch_do_not_overlap),
        cmocka_unit_test(the_generator_is_splitmix64_and_reaches_both_ends),
        cmocka_unit_test(the_hash_sees_values_and_order_but_not_the_sign_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
