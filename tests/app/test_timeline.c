// The history's reach, its memory budget, and what it gives up to stay within it.
#include "games.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = TICKS_PER_SECOND, PROMISED_REACH = 30 * SECOND };

static int begin(void **state) {
    *state = game_open("tests/app/rewind", NULL, 1);
    return 0;
}

static int end(void **state) {
    game_close(*state);
    return 0;
}

static void wait_ticks(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_step(game, 0);
    }
}

static int64_t reach(const Game *game) {
    return game_tick(game) - timeline_oldest(&game->session.timeline)->tick;
}

static size_t bytes_held(const Timeline *timeline) {
    size_t bytes = 0;
    for (int i = 0; i < timeline->count; i++) {
        bytes += timeline->keyframes[i].snapshot.resident;
    }
    return bytes;
}

// Plays on for the promised reach, and then goes back over all of it.
static void assert_returns_to_now(Game *game, void (*each_second)(Game *game)) {
    int64_t tick = game_tick(game);
    uint64_t hash = game_hash(game);
    for (int second = 0; second < PROMISED_REACH / SECOND; second++) {
        wait_ticks(game, 1);
        each_second(game);
        wait_ticks(game, SECOND - 1);
    }
    session_seek(&game->session, tick);
    assert_int_equal(game_tick(game), tick);
    assert_int_equal(game_hash(game), hash);
}

static void check_limits(Game *game) {
    assert_in_range(game->session.timeline.count, 1, KEYFRAME_LIMIT);
    assert_in_range(bytes_held(&game->session.timeline), 1, TIMELINE_BUDGET);
}

static void it_reaches_thirty_seconds_back_and_little_more(void **state) {
    Game *game = *state;
    wait_ticks(game, 40 * SECOND + 7);
    assert_in_range(reach(game), PROMISED_REACH, 36 * SECOND);
    assert_returns_to_now(game, check_limits);
}

static void a_large_game_has_fewer_keyframes_and_the_same_reach(void **state) {
    Game *game = *state;
    assert_non_null(arena_alloc(script_arena(game->session.script), TIMELINE_BUDGET / 16));
    timeline_note_edit(&game->session.timeline);
    wait_ticks(game, 7);
    assert_returns_to_now(game, check_limits);
    const Timeline *timeline = &game->session.timeline;
    assert_in_range(timeline->count, 4, 16);
    for (int i = 1; i < timeline->count; i++) {
        assert_in_range(timeline->keyframes[i].tick - timeline->keyframes[i - 1].tick, 1,
                        PROMISED_REACH / 3);
    }
}

static void edit(Game *game) {
    game_edit(game, "game.vars.edits = (game.vars.edits or 0) + 1");
    check_limits(game);
}

static void edits_outlast_thinning(void **state) {
    Game *game = *state;
    wait_ticks(game, 7);
    assert_returns_to_now(game, edit);
    for (int second = 1; second <= PROMISED_REACH / SECOND; second++) {
        session_seek(&game->session, 7 + second * SECOND - 1);
        const char *edits = game_peek(game, "game.vars.edits");
        assert_int_equal(strtol(edits, NULL, 10), second);
    }
}

// Steps through the whole history one way, and returns how many ticks it skipped.
static int walk(Game *game, int direction, int64_t end, const uint64_t *hashes, int longest_step) {
    int skipped = 0;
    while (game_tick(game) != end) {
        int64_t from = game_tick(game);
        session_seek(&game->session, from + direction);
        assert_in_range((game_tick(game) - from) * direction, 1, longest_step);
        assert_int_equal(game_hash(game), hashes[game_tick(game)]);
        skipped += (int)(game_tick(game) - from) * direction - 1;
    }
    return skipped;
}

static void a_long_drag_costs_only_some_of_its_own_ticks(void **state) {
    enum { START = 4 * SECOND, LENGTH = 4 * SECOND, END = START + LENGTH + 2 * SECOND };
    Game *game = *state;
    uint64_t hashes[END + 1] = {game_hash(game)};
    for (int tick = 1; tick <= END; tick++) {
        wait_ticks(game, 1);
        if (tick >= START && tick < START + LENGTH) {
            edit(game);
        }
        hashes[tick] = game_hash(game);
    }
    assert_int_equal(reach(game), END);
    int skipped = walk(game, -1, 0, hashes, SECOND / 4);
    assert_in_range(skipped, LENGTH - KEYFRAME_LIMIT, LENGTH);
    assert_int_equal(walk(game, 1, START, hashes, 1), 0);
    assert_int_equal(walk(game, 1, START + LENGTH, hashes, SECOND / 4), skipped);
    assert_int_equal(walk(game, 1, END, hashes, 1), 0);
}

static void endless_edits_neither_shorten_the_history_nor_falsify_it(void **state) {
    enum { END = 40 * SECOND };
    Game *game = *state;
    uint64_t hashes[END + 1];
    Rng rng = {1};
    while (game_tick(game) < END) {
        game_step(game, game_random_actions(game, &rng));
        if (rng_int(&rng, 1, 5) == 1) {
            edit(game);
        }
        if (rng_int(&rng, 1, 400) == 1) {
            hashes[game_tick(game)] = game_hash(game);
            session_seek(&game->session, game_tick(game) - rng_int(&rng, 1, 3 * SECOND));
        }
        hashes[game_tick(game)] = game_hash(game);
    }
    assert_in_range(reach(game), PROMISED_REACH, 36 * SECOND);
    walk(game, -1, END - reach(game), hashes, 2 * SECOND);
    walk(game, 1, END, hashes, 2 * SECOND);
    Error error;
    assert_false(timeline_seek(&game->session.timeline, 1, &game->session.history, &error));
    assert_contains(error.text, "no longer in the history");
}

static void playing_on_from_the_past_drops_the_future(void **state) {
    Game *game = *state;
    wait_ticks(game, 3 * SECOND);
    edit(game);
    session_seek(&game->session, 10);
    wait_ticks(game, 4 * SECOND);
    session_seek(&game->session, 3 * SECOND + 1);
    assert_string_equal(game_peek(game, "game.vars.edits"), "nil");
}

static void drag_area(Game *game, int width) {
    ZoneId area = {.room = "west", .list = "areas", .name = "all"};
    Error error;
    assert_true(session_move_zone(&game->session, &area, (Rect){0, 0, width, 272}, &error));
}

static long area_width(Game *game) {
    static const char WIDTH[] = "require('runtime.rooms').current.areas.all.w";
    return strtol(game_peek(game, WIDTH), NULL, 10);
}

static void the_past_has_its_own_drags_until_play_resumes(void **state) {
    Game *game = *state;
    game_save_change(game, "arena.lua", "  triggers = {",
                     "  areas = { all = { x = 0, y = 0, w = 480, h = 272 } }, triggers = {");
    for (int width = 500; width <= 600; width += 100) {
        wait_ticks(game, 10);
        drag_area(game, width);
    }
    session_seek(&game->session, 15);
    assert_int_equal(area_width(game), 500);
    session_seek(&game->session, 5);
    assert_int_equal(area_width(game), 480);
    wait_ticks(game, 1);
    assert_int_equal(area_width(game), 600);
    Error error;
    assert_true(session_save_zones(&game->session, &game->answer, &error));
    assert_contains(game->answer.data, "computed; set all by hand to { x = 0, y = 0, w = 600,");
}

static void a_cutscene_from_the_console_plays_again_when_it_is_edited(void **state) {
    Game *game = *state;
    const char *const lines[] = {"\"Hello\"", "\"Hello again\"", "\"Goodbye\""};
    wait_ticks(game, 5);
    game_edit(game, "room:play 'greet'");
    // The first edit comes before the scene's first tick, as when the game is paused.
    for (int i = 1; i < COUNT_OF(lines); i++) {
        game_save_change(game, "arena.lua", lines[i - 1], lines[i]);
        assert_int_equal(game_tick(game), 5);
        static const char LINE[] = "(require('runtime.state').kept['kit.cutscene'].run.line or "
                                   "{ rows = { {} } }).rows[1].text";
        while (strcmp(game_peek(game, LINE), "nil") == 0) {
            assert_in_range(game_tick(game), 5, 2 * SECOND);
            wait_ticks(game, 1);
        }
        assert_string_equal(game_peek(game, LINE), lines[i]);
    }
    assert_int_equal(recording_length(&game->session.history), game_tick(game));
}

static void a_console_line_is_blamed_for_its_own_mistake(void **state) {
    Game *game = *state;
    Error error;
    assert_false(session_evaluate(&game->session, "go 'wets'", NULL, &error));
    assert_contains(error.text, "console:1: unknown room 'wets'");
}

#define game_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        game_test(it_reaches_thirty_seconds_back_and_little_more),
        game_test(a_large_game_has_fewer_keyframes_and_the_same_reach),
        game_test(edits_outlast_thinning),
        game_test(a_long_drag_costs_only_some_of_its_own_ticks),
        game_test(endless_edits_neither_shorten_the_history_nor_falsify_it),
        game_test(the_past_has_its_own_drags_until_play_resumes),
        game_test(a_cutscene_from_the_console_plays_again_when_it_is_edited),
        game_test(a_console_line_is_blamed_for_its_own_mistake),
        game_test(playing_on_from_the_past_drops_the_future),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
