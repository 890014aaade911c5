#include "base/string.h"
#include "testing.h"

#include <stdlib.h>

static void only_ascii_letters_match_in_another_case(void **state) {
    (void)state;
    assert_true(string_equal_any_case("Player_AZ", "pLAYER_az"));
    assert_true(string_equal_any_case("", ""));
    assert_false(string_equal_any_case("play", "player"));
    assert_false(string_equal_any_case("player", "play"));
    assert_false(string_equal_any_case("@[", "`{"));
    assert_false(string_equal_any_case("É", "é"));
}

static void a_word_is_found_at_its_first_place(void **state) {
    (void)state;
    const char *text = "spSPAWN_spawn";
    assert_ptr_equal(string_find_any_case(text, "Spawn"), text + 2);
    assert_ptr_equal(string_find_any_case(text, ""), text);
    assert_null(string_find_any_case(text, "spawns"));
    assert_null(string_find_any_case("", "a"));
}

static void text_is_copied_and_measured(void **state) {
    (void)state;
    char *copy = string_copy("room");
    assert_string_equal(copy, "room");
    assert_int_equal(string_length_up_to(copy, 63), 4);
    assert_int_equal(string_length_up_to(copy, 3), 3);
    free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_ascii_letters_match_in_another_case),
        cmocka_unit_test(a_word_is_found_at_its_first_place),
        cmocka_unit_test(text_is_copied_and_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
