#include "testing.h"

#include "input/labels.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "platform/window_state.h"

#include <signal.h>
#include <stdlib.h>

enum { LEFT = 1, RIGHT = 2, DOWN = 8, JUMP = 16, DASH = 32 };

static const Pixel RED = 0xFFFF0000, BLUE = 0xFF0000FF;

static int set_up(void **state) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    *state = window_open((WindowDef){.title = "test", .width = 40, .height = 30}, &(Error){0});
    assert_non_null(*state);
    window_present(*state, NULL);
    window_poll(*state);
    return 0;
}

static int tear_down(void **state) {
    window_close(*state);
    return 0;
}

static TickInput take_input(Window *window) {
    ActionMap action_map = action_map_defaults();
    window_poll(window);
    return devices_take_input(window_devices(window), &action_map);
}

static uint64_t tick(Window *window) {
    return take_input(window).actions;
}

static void push_key(SDL_Scancode code, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = code}});
}

static SDL_Joystick *plug_pad(Window *window) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    tick(window);
    tick(window);
    return pad;
}

static uint64_t tilt(Window *window, SDL_Joystick *pad, double x, double y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * 32767));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * 32767));
    tick(window);
    return tick(window);
}

// Shows a 40x30 canvas, red but for a blue top-left pixel, in a window of this size.
static void show_in(Window *window, int width, int height) {
    Pixel pixels[40 * 30];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = i ? RED : BLUE;
    }
    SDL_SetWindowSize(window->screen.window, width, height);
    window_poll(window);
    window_present(window, &(Image){.pixels = pixels, .w = 40, .h = 30, .stride = 40});
}

static Pixel shown_at(Window *window, int x, int y) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->screen.window);
    return ((Pixel *)surface->pixels)[y * surface->pitch / 4 + x] | 0xFF000000;
}

static void expect_letterbox(Window *window) {
    show_in(window, 140, 100);
    assert_int_equal(shown_at(window, 9, 5), 0xFF000000);
    assert_int_equal(shown_at(window, 10, 4), 0xFF000000);
    assert_int_equal(shown_at(window, 10, 5), BLUE);
    assert_int_equal(shown_at(window, 12, 7), BLUE);
    assert_int_equal(shown_at(window, 13, 7), RED);
    assert_int_equal(shown_at(window, 129, 94), RED);
    assert_int_equal(shown_at(window, 130, 94), 0xFF000000);
}

static void the_canvas_is_centred_at_a_whole_scale_even_after_a_window_of_one_pixel(void **state) {
    expect_letterbox(*state);
    show_in(*state, 1, 1);
    assert_int_equal(shown_at(*state, 0, 0), RED);
    expect_letterbox(*state);
}

static void a_canvas_larger_than_the_desktop_opens_within_it(void **state) {
    window_close(*state);
    *state = window_open((WindowDef){.title = "test", .width = 8000, .height = 4000}, &(Error){0});
    SDL_Rect desktop;
    SDL_GetDisplayBounds(0, &desktop);
    int width, height;
    window_pixel_size(*state, &width, &height);
    assert_int_equal(width, desktop.w * 4 / 5);
    assert_near(height, width / 2.0, 1);
}

static void the_renderer_draws_the_same_and_outlives_its_device(void **state) {
    Window *window = *state;
    window->screen.use_gpu = true;
    expect_letterbox(window);
    assert_non_null(window->screen.renderer);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    window_poll(window);
    assert_null(window->screen.renderer);
    show_in(window, 1, 1);
    expect_letterbox(window);
}

static void an_unchanged_frame_is_not_drawn_again(void **state) {
    Window *window = *state;
    expect_letterbox(window);
    SDL_FillRect(SDL_GetWindowSurface(window->screen.window), NULL, 0x00FF00);
    show_in(window, 140, 100);
    assert_int_equal(shown_at(window, 10, 5), 0xFF00FF00);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    expect_letterbox(window);
}

static void a_hidden_window_sleeps_through_its_frames(void **state) {
    Window *window = *state;
    SDL_HideWindow(window->screen.window);
    assert_false(window_visible(window));
    double start = clock_now();
    for (int i = 0; i < 7; i++) {
        show_in(window, 140, 100);
    }
    assert_true(clock_now() - start >= 6.0 / 60);
}

static void the_mouse_is_given_in_canvas_pixels(void **state) {
    show_in(*state, 140, 100);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 1, .y = 1}});
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 40, .y = 11}});
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                          .state = SDL_PRESSED, .x = 4, .y = 5}});
    const Events *events = window_poll(*state);
    assert_int_equal(events->count, 2);
    assert_near(events->items[0].mouse.x, 10, 0);
    assert_near(events->items[0].mouse.y, 2, 0);
    assert_int_equal(events->items[1].control, MOUSE_RIGHT);
    assert_near(events->mouse.x, -2, 0);
}

static void our_key_names_are_the_ones_sdl_uses(void **state) {
    (void)state;
    for (int key = KEY_A; key <= KEY_RIGHT_GUI; key++) {
        const char *ours = control_name((Control)key);
        if (ours && key != SDL_SCANCODE_NONUSBACKSLASH) {
            assert_string_equal(ours + sizeof "key", SDL_GetScancodeName((SDL_Scancode)key));
        }
    }
}

static void losing_focus_releases_everything(void **state) {
    push_key(SDL_SCANCODE_D, true);
    assert_int_equal(tick(*state), RIGHT);
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const Events *events = window_poll(*state);
    assert_int_equal(events->count, 1);
    assert_int_equal(events->items[0].kind, EVENT_RELEASE);
    assert_int_equal(tick(*state), 0);
}

static void a_flood_of_events_loses_none(void **state) {
    for (int i = 0; i < 301; i++) {
        push_key(SDL_SCANCODE_SPACE, i % 2 == 0);
    }
    int count = 0;
    for (int i = 0; i < 4; i++) {
        count += window_poll(*state)->count;
    }
    assert_int_equal(count, 301);
}

static void a_stick_has_a_dead_zone_and_does_not_chatter(void **state) {
    SDL_Joystick *pad = plug_pad(*state);
    assert_int_equal(tilt(*state, pad, 0.3, 0), 0);
    assert_int_equal(tilt(*state, pad, 0.4, 0), RIGHT);
    assert_int_equal(tilt(*state, pad, 0.3, 0), RIGHT);
    assert_int_equal(tilt(*state, pad, 0.2, 0), 0);
    assert_int_equal(tilt(*state, pad, -0.9, 0.42), LEFT);
    assert_int_equal(tilt(*state, pad, -0.7, 0.7), LEFT | DOWN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(tilt(*state, pad, 0, 0), DASH);
}

static void a_stick_pushed_in_one_report_presses_nothing_on_the_way(void **state) {
    SDL_Joystick *pad = plug_pad(*state);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 13000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    assert_int_equal(tick(*state), DOWN);
}

static void a_pulled_pad_lets_go_and_another_takes_over(void **state) {
    SDL_Joystick *first = plug_pad(*state), *second = plug_pad(*state);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(tilt(*state, second, 1, 0), RIGHT | JUMP);
    assert_int_equal(SDL_JoystickDetachVirtual(1), 0);
    assert_int_equal(tick(*state), JUMP);
    assert_int_equal(SDL_JoystickDetachVirtual(0), 0);
    assert_int_equal(tick(*state), 0);
    assert_int_equal(tilt(*state, plug_pad(*state), -1, 0), LEFT);
}

// In thousandths, for the action whose bit is given.
static int value(Window *window, uint64_t bit) {
    TickInput input = take_input(window);
    int index = 0;
    while (bit >> index > 1) {
        index++;
    }
    return input.tilts[index] ? input.tilts[index] : input.actions & bit ? FULL_VALUE : 0;
}

static void a_sticks_value_has_a_round_dead_zone_and_keeps_its_angle(void **state) {
    Window *window = *state;
    SDL_Joystick *pad = plug_pad(window);
    tilt(window, pad, 0.14, 0.14);
    assert_int_equal(value(window, RIGHT) + value(window, DOWN), 0);
    assert_int_equal(tilt(window, pad, 0.275, 0), 0);
    assert_int_equal(value(window, RIGHT), 100);
    tilt(window, pad, -0.575, 0);
    assert_int_equal(value(window, LEFT), 500);
    assert_int_equal(value(window, RIGHT), 0);
    assert_int_equal(tilt(window, pad, 0.995, 0.1), RIGHT);
    assert_int_equal(value(window, DOWN), 100);
    tilt(window, pad, 1, 1);
    assert_int_equal(value(window, RIGHT), 710);
    push_key(SDL_SCANCODE_D, true);
    assert_int_equal(value(window, RIGHT), 1000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 4915);
    assert_int_equal(value(window, DASH), 500);
}

static void push_focus(SDL_WindowEventID change) {
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)change}});
}

static void a_held_stick_outlasts_a_loss_of_focus_and_the_console(void **state) {
    Window *window = *state;
    SDL_Joystick *pad = plug_pad(window);
    assert_int_equal(tilt(window, pad, 1, 0), RIGHT);
    push_focus(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_int_equal(value(window, RIGHT) + value(window, RIGHT), 0);
    push_focus(SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_int_equal(tick(window), RIGHT);
    devices_release_all(window_devices(window));
    assert_int_equal(tick(window), RIGHT);
}

static void a_stick_taken_for_rebinding_does_nothing_until_it_is_let_go(void **state) {
    Window *window = *state;
    SDL_Joystick *pad = plug_pad(window);
    window->devices.capturing = true;
    assert_int_equal(tilt(window, pad, 1, 0), 0);
    assert_int_equal(window->devices.captured, PAD_LEFT_X_PLUS);
    assert_int_equal(value(window, RIGHT), 0);
    tilt(window, pad, 0, 0);
    assert_int_equal(tilt(window, pad, 1, 0), RIGHT);
}

static void a_trigger_or_a_stick_tapped_within_a_frame_counts(void **state) {
    SDL_Joystick *pad = plug_pad(*state);
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, down ? 32767 : -32768);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, down ? -32768 : 0);
        SDL_JoystickUpdate();
    }
    assert_int_equal(tick(*state), DASH | LEFT);
    assert_int_equal(tick(*state), 0);
}

static void fractions_of_the_wheel_add_up(void **state) {
    int notches = 0;
    for (int i = 0; i < 7; i++) {
        SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = -0.5F}});
        notches += take_input(*state).wheel;
    }
    assert_int_equal(notches, -3);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *strength, Uint16 low, Uint16 high) {
    *(int *)strength = (low + high) / 2;
    return 0;
}

static void the_pad_in_use_gives_its_labels_and_gets_the_rumble(void **state) {
    Window *window = *state;
    static int strength;
    SDL_VirtualJoystickDesc dualshock = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .vendor_id = 0x054C,
                                         .product_id = 0x05C4,
                                         .userdata = &strength,
                                         .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&dualshock));
    tick(window);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    window->devices.rumble = (Rumble){true, 0.5, 30};
    assert_int_equal(tick(window), JUMP);
    assert_string_equal(control_label(PAD_A, &window->devices), "Cross");
    assert_int_equal(strength, UINT16_MAX / 2);
    push_key(SDL_SCANCODE_D, true);
    window->devices.rumble = (Rumble){true, 1, 30};
    tick(window);
    assert_int_equal(strength, 0);
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
}
#endif

static void the_screen_saver_is_held_off_unless_it_is_allowed(void **state) {
    assert_false(SDL_IsScreenSaverEnabled());
    window_close(*state);
    WindowDef def = {.title = "test", .width = 40, .height = 30, .allows_screen_saver = true};
    *state = window_open(def, &(Error){0});
    assert_true(SDL_IsScreenSaverEnabled());
}

static void a_renderer_that_fails_gives_way_to_the_surface(void **state) {
    Window *window = *state;
    window->screen.use_gpu = true;
    window_present(window, &(Image){.w = 0, .h = 30});
    assert_true(window->screen.failed_at > 0);
    expect_letterbox(window);
    assert_null(window->screen.renderer);
}

static void closing_and_ctrl_c_ask_to_quit(void **state) {
    interrupt_install();
    assert_false(interrupt_requested() || window_quit_requested(*state));
    raise(SIGINT);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    window_poll(*state);
    assert_true(interrupt_requested() && window_quit_requested(*state));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_canvas_is_centred_at_a_whole_scale_even_after_a_window_of_one_pixel, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_canvas_larger_than_the_desktop_opens_within_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_renderer_draws_the_same_and_outlives_its_device, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_unchanged_frame_is_not_drawn_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_hidden_window_sleeps_through_its_frames, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_mouse_is_given_in_canvas_pixels, set_up, tear_down),
        cmocka_unit_test_setup_teardown(our_key_names_are_the_ones_sdl_uses, set_up, tear_down),
        cmocka_unit_test_setup_teardown(losing_focus_releases_everything, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_flood_of_events_loses_none, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_stick_has_a_dead_zone_and_does_not_chatter, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_stick_pushed_in_one_report_presses_nothing_on_the_way,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_pulled_pad_lets_go_and_another_takes_over, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_sticks_value_has_a_round_dead_zone_and_keeps_its_angle,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_held_stick_outlasts_a_loss_of_focus_and_the_console,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_stick_taken_for_rebinding_does_nothing_until_it_is_let_go,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_trigger_or_a_stick_tapped_within_a_frame_counts, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(fractions_of_the_wheel_add_up, set_up, tear_down),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        cmocka_unit_test_setup_teardown(the_pad_in_use_gives_its_labels_and_gets_the_rumble, set_up,
                                        tear_down),
#endif
        cmocka_unit_test_setup_teardown(the_screen_saver_is_held_off_unless_it_is_allowed, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_renderer_that_fails_gives_way_to_the_surface, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(closing_and_ctrl_c_ask_to_quit, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
