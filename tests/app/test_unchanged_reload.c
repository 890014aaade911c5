// Saving a file that has not changed must not change the game, whatever is going on at the time.
#include "games.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(in_fights_cutscenes_and_doors),
                                       cmocka_unit_test(in_the_demo)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
