// A parsed input script takes its bits from the game's list of actions.
#include "testing.h"

#include "session/recording.h"

static ActionMap with_actions(const char *first, const char *second) {
    ActionMap actions = {0};
    Error error;
    assert_int_equal(action_map_add(&actions, first, &error), 0);
    assert_int_equal(action_map_add(&actions, second, &error), 1);
    return actions;
}

// A session binds its input again whenever a reload restarts the game.
static void binding_again_follows_the_new_list(void **state) {
    (void)state;
    Recording recording = {0};
    Error error;
    assert_true(recording_parse("input.txt", "1\n1 jump\n", &recording, &error));

    ActionMap actions = with_actions("unused", "jump");
    assert_true(recording_bind(&recording, "input.txt", &actions, &error));
    assert_int_equal(recording_input(&recording, 2).actions, 2);

    actions = with_actions("jump", "dash");
    assert_true(recording_bind(&recording, "input.txt", &actions, &error));
    assert_int_equal(recording_input(&recording, 1).actions, 0);
    assert_int_equal(recording_input(&recording, 2).actions, 1);

    actions = with_actions("left", "right");
    assert_false(recording_bind(&recording, "input.txt", &actions, &error));
    assert_string_equal(error.text,
                        "input.txt:2: unknown action 'jump'; the actions are left right");
    recording_free(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(binding_again_follows_the_new_list)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
