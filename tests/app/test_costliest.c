// The overlay's lists of the costliest kinds and functions.
#include "games.h"

#include "script/profiler.h"

#include <string.h>

enum { ENOUGH_SAMPLES = 40 };

static Game *open_game(const char *mill) {
    scratch_file("game/game.lua", "return { corbel = '0.2', start = 'hall' }");
    scratch_file("game/rooms/hall.lua", "return { tiles = '#.P.#\\n#####', enter = function(self)\n"
                                        "  self.ballast = {}\n"
                                        "  for i = 1, 3000 do self.ballast[i] = { i } end\n"
                                        "  self:spawn('mill', { x = 24, y = 16 })\n"
                                        "end }");
    scratch_file("game/entities/mill.lua", mill);
    return game_open_scratch(NULL, 1);
}

static const char *costliest(const Tallies *tallies) {
    assert_true(tallies->count > 0);
    const Tally *best = tallies->items;
    for (int i = 1; i < tallies->count; i++) {
        best = tallies->items[i].samples > best->samples ? &tallies->items[i] : best;
    }
    return best->name;
}

static const Profiler *profile(Game *game) {
    Profiler *profiler = script_profiler(game->session.script);
    assert_true(profiler_start(game->session.script));
    while (profiler->recent < ENOUGH_SAMPLES) {
        game_step(game, 0);
        game_draw(game, 1);
    }
    profiler_stop(profiler);
    for (int i = 0; i < profiler->functions.count; i++) {
        assert_null(strstr(profiler->functions.items[i].name, "corbel/dev/"));
        assert_null(strstr(profiler->functions.items[i].name, "corbel/runtime/"));
    }
    return profiler;
}

static void time_in_the_engine_is_charged_to_the_games_function_that_called_it(void **state) {
    (void)state;
    Game *game = open_game("local function grind(self)\n"
                           "  for _ = 1, 20000 do self:state_time() end\n"
                           "end\n"
                           "return { update = function(self) grind(self) end }");
    const Profiler *profiler = profile(game);
    assert_string_equal(costliest(&profiler->functions), "grind (entities/mill.lua:1)");
    assert_string_equal(costliest(&profiler->kinds), "mill");
    game_close(game);
}

static void a_draw_function_is_listed_and_its_guard_is_not(void **state) {
    (void)state;
    Game *game = open_game("return { draw = function() for _ = 1, 500000 do end end }");
    assert_string_equal(costliest(&profile(game)->functions), "draw (entities/mill.lua:1)");
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_in_the_engine_is_charged_to_the_games_function_that_called_it),
        cmocka_unit_test(a_draw_function_is_listed_and_its_guard_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
