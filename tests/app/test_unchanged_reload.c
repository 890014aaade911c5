// Saving a file that has not changed must not change the game, whatever is going on at the time.
#include "games.h"

#include <string.h>

enum { TICKS = 900, TICKS_BETWEEN_RELOADS = 5 };

static void reload(Game *game) {
    Script *script = game->session.script;
    Error error;
    int64_t go_back_to;
    if (!script_reload(script, script_epoch(script), RELOAD_IN_PLACE, &go_back_to, &error)) {
        fail_msg("%s", error.text);
    }
}

static void expect_the_same_hashes(const char *source, const char *room, int ticks) {
    uint64_t hashes[TICKS];
    for (int run = 0; run < 2; run++) {
        Game *game = game_open(source, room, 1);
        Rng input = {1};
        for (int tick = 0; tick < ticks; tick++) {
            game_step(game, game_random_actions(game, &input));
            if (run == 0) {
                hashes[tick] = game_hash(game);
            } else if (game_hash(game) != hashes[tick]) {
                fail_msg("%s differs at tick %d", room, tick + 1);
            } else if (tick % TICKS_BETWEEN_RELOADS == 0) {
                reload(game);
            }
        }
        game_close(game);
    }
}

static void in_fights_cutscenes_and_doors(void **state) {
    (void)state;
    expect_the_same_hashes("tests/app/rewind", "west", TICKS);
}

static void in_the_demo(void **state) {
    (void)state;
    expect_the_same_hashes("content/demo", "meadow", TICKS / 3);
    expect_the_same_hashes("content/demo", "belfry", TICKS / 3);
}

static void reach_for_the_feather(Game *game) {
    bool jumps = game_tick(game) % 30 < 20 && game_tick(game) < 200;
    game_step(game, game_action(game, "right") | (jumps ? game_action(game, "jump") : 0));
}

static void in_the_scene_of_the_demo_s_feather(void **state) {
    (void)state;
    enum { AT_THE_CARD = 400, RISING = 200 };
    const char *question = "room:all('blessing')[1].state";
    Game *game = game_open("content/demo", "shrine", 1);
    while (game_tick(game) < AT_THE_CARD) {
        reach_for_the_feather(game);
    }
    assert_non_null(strstr(game_peek(game, question), "explaining"));
    uint64_t hash = game_hash(game);
    session_seek(&game->session, RISING);
    assert_non_null(strstr(game_peek(game, question), "circling"));
    while (game_tick(game) < AT_THE_CARD) {
        reach_for_the_feather(game);
        if (game_tick(game) % 50 == 10) {
            reload(game);
            game_draw(game, 1);
        }
    }
    assert_true(game_hash(game) == hash);
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(in_fights_cutscenes_and_doors),
                                       cmocka_unit_test(in_the_demo),
                                       cmocka_unit_test(in_the_scene_of_the_demo_s_feather)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
