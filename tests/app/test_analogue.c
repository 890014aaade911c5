// Analogue input, the pointer and a setting that affects play, through rewinds and a recording; and
// rumble, which only a tick that succeeds for the first time may cause.
#include "games.h"

#include "script/peripherals.h"

enum { TICKS = 600, REWINDS = 30, DIRECTIONS = 4 };

static const char GAME[] = "tests/app/analogue";

static TickInput random_input(Rng *rng, TickInput input) {
    int direction = (int)rng_int(rng, 0, 3 * DIRECTIONS);
    if (direction < DIRECTIONS) {
        int value = (int)rng_int(rng, 0, FULL_VALUE);
        tick_input_set_action(&input, direction, value > FULL_VALUE / 3, value);
    }
    if (rng_int(rng, 1, 5) == 1) {
        input.pointer =
            (Pointer){true, (int16_t)rng_int(rng, 0, 479), (int16_t)rng_int(rng, 0, 269)};
    }
    input.wheel = (int8_t)(rng_int(rng, 1, 20) == 1 ? rng_int(rng, -2, 2) : 0);
    return input;
}

static void random_play_rewinds_and_replays_to_the_same_hashes(void **state) {
    (void)state;
    Game *game = game_open(GAME, NULL, 1);
    Session *session = &game->session;
    Rng rng = {7};
    static uint64_t hashes[TICKS + 1];
    TickInput input = {0};
    for (int tick = 1; tick <= TICKS; tick++) {
        input = random_input(&rng, input);
        session_step(session, input);
        hashes[tick] = game_hash(game);
    }
    assert_contains(game_peek(game, "game.vars.changes > 10 and game.vars.walked > 100"), "true");
    for (int i = 0; i < REWINDS; i++) {
        int64_t tick = rng_int(&rng, 1, TICKS);
        session_seek(session, tick);
        assert_int_equal(game_hash(game), hashes[tick]);
    }

    Path path = scratch_path("analogue.rec");
    Error error;
    assert_true(
        recording_write(&session->history, script_actions(session->script), path.text, &error));
    game_close(game);
    game = game_open(GAME, NULL, 1);
    Recording read = {0};
    assert_true(recording_read(path.text, &read, &error));
    assert_true(recording_bind(&read, path.text, script_actions(game->session.script), &error));
    for (int tick = 1; tick <= TICKS; tick++) {
        session_step(&game->session, recording_input(&read, tick));
        assert_int_equal(game_hash(game), hashes[tick]);
    }
    recording_free(&read);
    game_close(game);
}

static void rumble_waits_for_its_tick_to_succeed(void **state) {
    (void)state;
    Game *game = game_open(GAME, NULL, 1);
    Session *session = &game->session;
    static Devices devices;
    script_update_devices(session->script, &devices);
    script_change_setting(session->script, SETTING_RUMBLE, 0.5);
    game_step(game, game_action(game, "jump"));
    assert_true(devices.rumble.requested);
    assert_near(devices.rumble.strength, 0.4, 1e-9);
    assert_near(devices.rumble.seconds, 0.25, 0);

    devices.rumble.requested = false;
    game_step(game, 0);
    session_seek(session, 1);
    assert_false(devices.rumble.requested);

    ActionSet failing = game_action(game, "jump") | game_action(game, "attack");
    session_step(session, (TickInput){.actions = failing});
    assert_int_equal(session->state, SESSION_WAITING);
    assert_false(devices.rumble.requested);
    session->state = SESSION_PLAYING;
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_rewinds_and_replays_to_the_same_hashes),
        cmocka_unit_test(rumble_waits_for_its_tick_to_succeed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
