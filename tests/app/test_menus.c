// Random play through menus, choices, changes of slot and language, and analogue input. It must
// rewind and replay to the same hashes, whatever is drawn and whatever the player's own settings.
#include "games.h"

#include "script/peripherals.h"

enum {
    TICKS = 1500,
    TICKS_AT_A_STOP = 50,
    TICKS_BETWEEN_REWINDS = 250,
    SEEDS = 2,
    TICKS_BETWEEN_FRAMES = 97
};

static const char GAME[] = "tests/scripts/menus";
// The more often a name is listed, the more often it is pressed.
static const char *const PRESSES[] = {
    "left",
    "right",
    "right",
    "up",
    "up",
    "down",
    "down",
    "jump",
    "interact",
    "grab",
    "pause",
    "map",
    "kit_menu_up",
    "kit_menu_down",
    "kit_menu_confirm",
    "kit_menu_back",
    "kit_menu_click",
    "kit_menu_click",
};

static TickInput random_input(Game *game, Rng *rng, TickInput last) {
    if (rng_int(rng, 1, 4) == 1) {
        last.wheel = 0;
        return last;
    }
    TickInput input = {.pointer = last.pointer};
    const char *name = PRESSES[rng_int(rng, 0, COUNT_OF(PRESSES) - 1)];
    int action = action_map_find(script_actions(game->session.script), name, NULL);
    assert_true(action >= 0);
    int value = (int)rng_int(rng, 1, FULL_VALUE);
    tick_input_set_action(&input, action, value > FULL_VALUE / 4, value);
    if (rng_int(rng, 1, 5) == 1) {
        input.pointer =
            (Pointer){true, (int16_t)rng_int(rng, 130, 350), (int16_t)rng_int(rng, 30, 230)};
    }
    input.wheel = (int8_t)(rng_int(rng, 1, 30) == 1 ? rng_int(rng, -2, 2) : 0);
    return input;
}

static void expect_wide_play(Game *game) {
    static const char *const places[] = {
        "title", "slots", "delete", "confirm_delete", "pause", "options", "controls",
        "map",   "own",   "west",   "slot1",          "slot2", "en",      "fr"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        char line[64];
        snprintf(line, sizeof line, "game.vars.seen.%s or '%s'", places[i], places[i]);
        assert_contains(game_peek(game, line), "true");
    }
    assert_contains(game_peek(game, "game.vars.answers > 0 and game.vars.tilt % 1 > 0"), "true");
}

static void expect_hash_at(Game *game, int64_t tick, const uint64_t *hashes) {
    session_seek(&game->session, tick);
    assert_int_equal(game_tick(game), tick);
    game_draw(game, 1);
    assert_int_equal(game_hash(game), hashes[tick]);
}

static void replay(const char *path, const uint64_t *hashes) {
    Game *game = game_open(GAME, NULL, 1);
    script_change_setting(game->session.script, SETTING_VOLUME, 0.3);
    script_change_setting(game->session.script, SETTING_FULLSCREEN, 1);
    Recording read = {0};
    Error error;
    assert_true(recording_read(path, &read, &error));
    assert_true(recording_bind(&read, path, script_actions(game->session.script), &error));
    for (int tick = 1; tick <= TICKS; tick++) {
        session_step(&game->session, recording_input(&read, tick));
        if (tick % TICKS_BETWEEN_FRAMES == 0) {
            game_draw(game, 1);
        }
        assert_int_equal(game_hash(game), hashes[tick]);
    }
    recording_free(&read);
    game_close(game);
}

static void random_play_rewinds_and_replays_to_the_same_hashes(void **state) {
    (void)state;
    static uint64_t hashes[TICKS + 1];
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = game_open(GAME, NULL, 1);
        Session *session = &game->session;
        Rng rng = {seed};
        TickInput input = {0};
        for (int tick = 1; tick <= TICKS; tick++) {
            input = random_input(game, &rng, input);
            if (tick % TICKS_AT_A_STOP == 0) {
                input = (TickInput){.actions = game_action(game, "tour")};
            }
            session_step(session, input);
            assert_int_equal(session->state, SESSION_PLAYING);
            hashes[tick] = game_hash(game);
            if (tick % TICKS_BETWEEN_REWINDS == 0) {
                expect_hash_at(game, tick - rng_int(&rng, 1, TICKS_BETWEEN_REWINDS - 1), hashes);
                expect_hash_at(game, tick, hashes);
            }
        }
        expect_wide_play(game);
        Path path = scratch_path("menus.rec");
        Error error;
        assert_true(
            recording_write(&session->history, script_actions(session->script), path.text, &error));
        game_close(game);
        replay(path.text, hashes);
    }
}

static void tap(Game *game, const char *action) {
    game_step(game, game_action(game, action));
    game_step(game, 0);
}

static void an_open_page_follows_a_reload(void **state) {
    (void)state;
    Game *game = game_open(GAME, "west", 1);
    tap(game, "pause");
    tap(game, "up");
    tap(game, "jump");
    game_save_change(game, "game.lua", "vars.count + direction", "vars.count + 100 * direction");
    tap(game, "right");
    assert_contains(game_peek(game, "game.vars.count"), "100");

    game_edit(game, "require('kit.menu').page('fleeting', function() end)");
    game_edit(game, "require('kit.menu').open('fleeting')");
    game_save_change(game, "game.lua", "100 * direction", "direction");
    game_draw(game, 1);
    tap(game, "right");
    assert_contains(game_peek(game, "game.vars.count"), "101");
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_rewinds_and_replays_to_the_same_hashes),
        cmocka_unit_test(an_open_page_follows_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
