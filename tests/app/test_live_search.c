// The search that F10 starts, driven frame by frame with no window.
#include "games.h"

#include "devtools/explore/live_search.h"

#include <stdlib.h>

static const char PIT[] =
    "return { triggers = { top = { x = 16, y = 0, w = 16, h = 32 } }, tiles = [[\n"
    "#.......#\n#.P.....#\n#####..##\n#####..##\n#####..##\n#####..##\n#####..##\n#########\n]] }";

static void it_finds_a_trap_and_leaves_the_game_as_it_was(void **state) {
    (void)state;
    scratch_file("game/game.lua", "return { start = 'hall', player = { abilities = { dash = false,"
                                  "wall_jump = false, wall_grab = false, air_jump = false } } }");
    scratch_file("game/rooms/hall.lua", PIT);
    Game *game = game_open_scratch(NULL, 1);
    game_step(game, 0);
    uint64_t hash = game_hash(game);
    LiveSearch *live = calloc(1, sizeof *live);
    live->on = true;
    do {
        live_search_advance(live, &game->session);
    } while (live->searching);

    assert_string_equal(live->failure.text, "");
    assert_int_equal(live->survey.finding_count, 2);
    assert_non_null(survey_find(&live->survey, WHAT_TRIGGER, "top"));
    const Sighting *trap = &live->survey.findings[1].sighting;
    assert_int_equal(trap->what, WHAT_TRAP);
    assert_near(trap->at.y, 112, 0);
    assert_int_equal(game_hash(game), hash);
    live_search_free(live);
    free(live);
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_trap_and_leaves_the_game_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
