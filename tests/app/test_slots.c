// Random play through changes and deletions of save slots, with rewinds and reloads all along it.
#include "games.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 400, MEAN_STEPS_BETWEEN_REWINDS = 25, STEPS_BETWEEN_RELOADS = 150 };

static const char GAME[] =
    "return { corbel = '0.2', start = 'hall', saved = { n = 0 }, vars = { seen = 0, uses = 0 },\n"
    "  save = { summary = function(game) return { n = game.saved.n } end },\n"
    "  update = function(game)\n"
    "    game.saved.n = game.saved.n + 1 -- even\n"
    "    local chance = math.random(40)\n"
    "    if chance <= 3 then corbel.save.use(chance) game.vars.uses = game.vars.uses + 1\n"
    "    elseif chance <= 5 then corbel.save.delete(math.random(3)) end\n"
    "    for _, save in ipairs(corbel.save.slots()) do\n"
    "      game.vars.seen = game.vars.seen + save.slot * save.summary.n + save.time\n"
    "    end\n"
    "  end }\n";

static Game *open_game(const char *save_folder) {
    scratch_file("game/game.lua", GAME);
    scratch_file("game/rooms/hall.lua", "return { tiles = '#..P...#\\n########' }");
    return game_open_with_saves(NULL, 1, save_folder);
}

static void every_tick_has_one_hash_through_changes_of_slot(void **state) {
    (void)state;
    Game *game = open_game(NULL);
    Session *session = &game->session;
    Rng rng = {1};
    uint64_t hashes[STEPS + 1] = {game_hash(game)};
    int64_t last_reload = 0;
    int replayed = 0;
    for (int64_t now = 1; now <= STEPS; now++) {
        game_step(game, game_random_actions(game, &rng));
        if (now % STEPS_BETWEEN_RELOADS == 0) {
            bool odd = now / STEPS_BETWEEN_RELOADS % 2;
            game_save_change(game, "game.lua", odd ? "even" : "odd", odd ? "odd" : "even");
            last_reload = now;
        }
        hashes[now] = game_hash(game);
        if (rng_int(&rng, 1, MEAN_STEPS_BETWEEN_REWINDS) == 1) {
            session_seek(session, rng_int(&rng, last_reload, now));
            session->replay_until = now;
            for (; game_tick(game) < now; replayed++) {
                assert_int_equal(game_hash(game), hashes[game_tick(game)]);
                game_step(game, 0);
            }
            assert_int_equal(game_hash(game), hashes[now]);
        }
    }
    assert_in_range(strtol(game_peek(game, "game.vars.uses"), NULL, 10), 10, STEPS);
    assert_in_range(replayed, 100, STEPS * STEPS);
    game_close(game);
}

static void rewinding_past_a_deletion_brings_the_file_back(void **state) {
    (void)state;
    Path folder = scratch_path("saves"), file = scratch_path("saves/save-7.json");
    Game *game = open_game(folder.text);
    game_save_change(game, "game.lua", "math.random(40)", "40");
    game_edit(game, "corbel.save.use(7)");
    game_step(game, 0);
    game_edit(game, "corbel.save.use(1)");
    game_step(game, 0);
    game_step(game, 0);
    assert_true(path_is_file(file.text));
    game_edit(game, "corbel.save.delete(7)");
    game_step(game, 0);
    assert_false(path_exists(file.text));
    session_seek(&game->session, 2);
    game_close(game);
    assert_true(path_is_file(file.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_has_one_hash_through_changes_of_slot),
        cmocka_unit_test(rewinding_past_a_deletion_brings_the_file_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
