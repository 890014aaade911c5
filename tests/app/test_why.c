// The console's `why`, on the game of the debugger's tests, whose trap hurts the player at tick 40.
#include "games.h"

#include "devtools/why.h"

#include <stdlib.h>

typedef struct Asker {
    Game *game;
    Transport transport;
    Buffer answer;
    Error error;
} Asker;

static int begin(void **state) {
    Asker *asker = *state = calloc(1, sizeof *asker);
    asker->game = game_open("tests/debugger/game", NULL, 1);
    asker->transport.session = &asker->game->session;
    return 0;
}

static int end(void **state) {
    Asker *asker = *state;
    game_close(asker->game);
    buffer_free(&asker->answer);
    free(asker);
    return 0;
}

static void play_until(Asker *asker, int64_t tick) {
    while (game_tick(asker->game) < tick) {
        game_step(asker->game, 0);
    }
}

// Gives the answer or the error.
static const char *ask(Asker *asker, const char *line) {
    assert_true(why_is_asked(line));
    bool answered = why_answer(&asker->transport, line, &asker->answer, &asker->error);
    return answered ? asker->answer.data : asker->error.text;
}

static void a_console_line_is_listed_among_the_games_own_changes(void **state) {
    Asker *asker = *state;
    play_until(asker, 20);
    game_edit(asker->game, "player.hp = 50");
    play_until(asker, 45);
    game_edit(asker->game, "player.hp = 60");
    uint64_t hash = game_hash(asker->game);
    const char *answer = ask(asker, "why(player, 'hp')");
    assert_contains(answer, "1. tick 45: 43 -> 60 by the console or a reload\n"
                            "2. tick 40: 50 -> 43 by entities/trap.lua:5, through corbel/kit/");
    assert_contains(answer, "3. tick 20: 100 -> 50 by the console or a reload\n");
    assert_int_equal(game_hash(asker->game), hash);

    ask(asker, "why(player, 'hp', 3)");
    assert_int_equal(game_tick(asker->game), 20);
    assert_string_equal(game_peek(asker->game, "player.hp"), "50");
}

static void a_default_that_a_reload_added_is_listed(void **state) {
    Asker *asker = *state;
    play_until(asker, 10);
    game_save_change(asker->game, "game.lua", "start =", "vars = { lives = 3 }, start =");
    play_until(asker, 30);
    assert_contains(ask(asker, "why(game.vars, 'lives')"),
                    "1. tick 10: nil -> 3 by the console or a reload\n");
}

static void an_enemy_of_the_kits_is_named(void **state) {
    Asker *asker = *state;
    play_until(asker, 5);
    game_edit(asker->game, "room:spawn('patroller', { x = player.x, y = player.y })");
    play_until(asker, 15);
    uint64_t hash = game_hash(asker->game);
    assert_contains(ask(asker, "why(player, 'hp')"),
                    "100 -> 90 by the patroller, through corbel/kit/damage.lua:");
    assert_int_equal(game_hash(asker->game), hash);
}

static void a_fall_is_put_down_to_physics(void **state) {
    Asker *asker = *state;
    play_until(asker, 5);
    const char *answer = ask(asker, "why(trap, 'y')");
    assert_contains(answer, "1. tick 5: ");
    assert_contains(answer, " by physics\n");
}

static void a_wrong_question_is_explained(void **state) {
    Asker *asker = *state;
    play_until(asker, 5);
    assert_contains(ask(asker, "why(player.hp)"), "why takes a table or an entity, and a field");
    assert_contains(ask(asker, "why(player, 'hp', 2)"), "there is no change 2; the list has 0");
    assert_int_equal(game_tick(asker->game), 5);
}

#define why_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        why_test(a_console_line_is_listed_among_the_games_own_changes),
        why_test(a_default_that_a_reload_added_is_listed),
        why_test(an_enemy_of_the_kits_is_named),
        why_test(a_fall_is_put_down_to_physics),
        why_test(a_wrong_question_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
