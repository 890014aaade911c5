#include "testing.h"

#include "input/devices.h"

#include <stdio.h>

enum { LEFT = 1, JUMP = 16 };

static uint64_t tick(Devices *devices) {
    ActionMap action_map = action_map_defaults();
    return devices_take_input(devices, &action_map).actions;
}

static void tap(Devices *devices, Control control) {
    devices_press(devices, control);
    devices_release(devices, control);
}

static void every_control_is_found_by_its_name(void **state) {
    (void)state;
    Error error;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        const char *name = control_name((Control)control);
        assert_true(name || control < MOUSE_LEFT);
        assert_true(!name || control_parse(name, &error) == control);
    }
    assert_int_equal(control_parse("KEY:left shift", &error), KEY_LEFT_SHIFT);
    assert_int_equal(control_parse("pad:righty+", &error), PAD_RIGHT_Y_PLUS);
    assert_int_equal(control_parse("key:Spaec", &error), CONTROL_NONE);
    assert_contains(error.text, "did you mean 'key:Space'?");
}

static void actions_have_plain_names_and_a_limit(void **state) {
    (void)state;
    ActionMap action_map = action_map_defaults();
    Error error;
    assert_int_equal(action_map_add(&action_map, "jump", &error), 4);
    assert_int_equal(action_map_find(&action_map, "jmup", &error), -1);
    assert_contains(error.text, "did you mean 'jump'?");
    assert_int_equal(action_map_add(&action_map, "two words", &error), -1);
    assert_int_equal(action_map_add(&action_map, "", &error), -1);
    for (int i = action_map.count; i < ACTION_LIMIT; i++) {
        char name[32];
        snprintf(name, sizeof name, "extra%d", i);
        assert_int_equal(action_map_add(&action_map, name, &error), i);
    }
    assert_int_equal(action_map_add(&action_map, "more", &error), -1);
    assert_contains(error.text, "the limit is 64");
    Devices devices = {0};
    action_bind(&action_map.actions[63], KEY_M);
    devices_press(&devices, KEY_M);
    assert_true(devices_take_input(&devices, &action_map).actions == UINT64_C(1) << 63);
}

static void an_action_is_held_while_any_of_its_controls_is(void **state) {
    (void)state;
    Devices devices = {0};
    devices_press(&devices, KEY_A);
    devices_press(&devices, PAD_LEFT);
    assert_int_equal(tick(&devices), LEFT);
    devices_release(&devices, KEY_A);
    assert_int_equal(tick(&devices), LEFT);
    devices_release(&devices, PAD_LEFT);
    assert_int_equal(tick(&devices), 0);
}

static void a_press_between_two_ticks_lasts_one(void **state) {
    (void)state;
    Devices devices = {0};
    tap(&devices, KEY_SPACE);
    assert_int_equal(tick(&devices), JUMP);
    assert_int_equal(tick(&devices), 0);
}

static void a_release_between_two_ticks_lasts_one(void **state) {
    (void)state;
    Devices devices = {0};
    devices_press(&devices, KEY_SPACE);
    tick(&devices);
    devices_release(&devices, KEY_SPACE);
    devices_press(&devices, KEY_SPACE);
    assert_int_equal(tick(&devices), 0);
    assert_int_equal(tick(&devices), JUMP);
    assert_int_equal(tick(&devices), JUMP);
}

static void presses_made_while_the_game_stands_still_are_forgotten(void **state) {
    (void)state;
    Devices devices = {0};
    tap(&devices, KEY_SPACE);
    devices_press(&devices, KEY_LEFT);
    devices_skip(&devices);
    assert_int_equal(tick(&devices), LEFT);
}

static void a_captured_press_is_no_action(void **state) {
    (void)state;
    Devices devices = {0};
    devices_press(&devices, KEY_LEFT);
    devices.capturing = true;
    assert_int_equal(tick(&devices), 0);
    devices_press(&devices, KEY_SPACE);
    assert_int_equal(devices.captured, KEY_SPACE);
    assert_false(devices.capturing);
    assert_int_equal(tick(&devices), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_is_found_by_its_name),
        cmocka_unit_test(actions_have_plain_names_and_a_limit),
        cmocka_unit_test(an_action_is_held_while_any_of_its_controls_is),
        cmocka_unit_test(a_press_between_two_ticks_lasts_one),
        cmocka_unit_test(a_release_between_two_ticks_lasts_one),
        cmocka_unit_test(presses_made_while_the_game_stands_still_are_forgotten),
        cmocka_unit_test(a_captured_press_is_no_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
