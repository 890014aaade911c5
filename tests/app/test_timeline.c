// The history's reach, its memory budget, and what it gives up to stay within it.
#include "games.h"

#include "devtools/past.h"

#include <stdlib.h>
#include <string.h>

// The limits are lowered, so that seconds of play meet them. The benchmark plays the whole hour.
enum { SECOND = TICKS_PER_SECOND, PROMISED_REACH = 30 * SECOND, FEW_KEYFRAMES = 48 };

static int begin(void **state) {
    Game *game = *state = game_open("tests/app/rewind", NULL, 1);
    game->session.timeline.reach = PROMISED_REACH + 2 * SECOND;
    game->session.timeline.keyframe_limit = FEW_KEYFRAMES;
    return 0;
}

static int end(void **state) {
    game_close(*state);
    return 0;
}

static int64_t reach(const Game *game) {
    return game_tick(game) - timeline_oldest(&game->session.timeline)->tick;
}

// Plays on for the promised reach, and then goes back over all of it.
static void assert_returns_to_now(Game *game, void (*each_second)(Game *game)) {
    int64_t tick = game_tick(game);
    uint64_t hash = game_hash(game);
    for (int second = 0; second < PROMISED_REACH / SECOND; second++) {
        game_wait(game, 1);
        each_second(game);
        game_wait(game, SECOND - 1);
    }
    session_seek(&game->session, tick);
    assert_int_equal(game_tick(game), tick);
    assert_int_equal(game_hash(game), hash);
}

static void check_limits(Game *game) {
    assert_in_range(game->session.timeline.count, 1, FEW_KEYFRAMES + 1);
    assert_in_range(timeline_bytes_held(&game->session.timeline), 1, TIMELINE_BUDGET);
}

static void it_reaches_as_far_as_its_limit_and_little_more(void **state) {
    Game *game = *state;
    game_wait(game, 40 * SECOND + 7);
    assert_in_range(reach(game), PROMISED_REACH, 36 * SECOND);
    assert_returns_to_now(game, check_limits);
}

// Data that does not compress, and is no part of the game's hash.
typedef struct Noise {
    uint64_t *words;
    size_t count;
    Rng rng;
} Noise;

static void stir(Noise *noise, size_t count) {
    for (size_t i = 0; i < count; i++) {
        noise->words[i] = (uint64_t)rng_int(&noise->rng, INT64_MIN, INT64_MAX);
    }
}

static uint64_t hash_noise(const Noise *noise) {
    uint64_t hash = 0;
    for (size_t i = 0; i < noise->count; i++) {
        hash = hash * 31 + noise->words[i];
    }
    return hash;
}

enum { SMALL_BUDGET = 48 << 20 };

// The first `noisy` bytes do not compress, and the rest do.
static Noise add_data(Game *game, size_t size, size_t noisy) {
    game->session.timeline.store.budget = SMALL_BUDGET;
    Noise noise = {arena_alloc(script_arena(game->session.script), size), size / 8, {1}};
    assert_non_null(noise.words);
    for (size_t i = 0; i < noise.count; i++) {
        noise.words[i] = i % 1000;
    }
    stir(&noise, noisy / 8);
    return noise;
}

static void assert_undoes_a_failed_edit(Game *game) {
    Error error;
    assert_false(session_evaluate(&game->session, "player.hp = 1 error 'no'", NULL, &error));
    assert_string_not_equal(game_peek(game, "player.hp"), "1");
}

// Changes `changing` bytes of the data each second, and then visits what the history has kept.
static void play_with_data(Game *game, Noise noise, size_t changing, int seconds) {
    Timeline *timeline = &game->session.timeline;
    uint64_t hashes[PROMISED_REACH / SECOND];
    for (int second = 0; second < seconds; second++) {
        stir(&noise, changing / 8);
        hashes[second] = hash_noise(&noise) ^ game_hash(game);
        timeline_note_edit(timeline);
        game_wait(game, SECOND);
        assert_undoes_a_failed_edit(game);
        assert_in_range(timeline_bytes_held(timeline), 1, SMALL_BUDGET);
    }
    assert_in_range(reach(game), (seconds - 1) * SECOND, seconds * SECOND);
    int visited = 0;
    for (int second = 0; second < seconds; second++) {
        session_seek(&game->session, second * SECOND);
        if (game_tick(game) == second * SECOND) {
            assert_int_equal(hash_noise(&noise) ^ game_hash(game), hashes[second]);
            visited++;
        }
    }
    assert_in_range(visited, 4, seconds);
    assert_in_range(timeline->most_bytes, 1, SMALL_BUDGET);
    assert_false(game->session.told_too_big);
}

static void a_restless_game_has_fewer_keyframes_and_the_same_reach(void **state) {
    play_with_data(*state, add_data(*state, 2 << 20, 2 << 20), 2 << 20, 24);
    assert_in_range(((Game *)*state)->session.timeline.count, 4, 20);
}

static void thinning_spares_the_ticks_that_are_slow_to_simulate(void **state) {
    enum { HALF = 12 };
    Game *game = *state;
    Timeline *timeline = &game->session.timeline;
    Noise noise = add_data(game, 1 << 20, 1 << 20);
    for (int second = 0; second < 2 * HALF; second++) {
        stir(&noise, noise.count / 8);
        game_wait(game, SECOND);
    }
    timeline_settle(timeline);
    for (int i = 0; i < timeline->count; i++) {
        timeline->keyframes[i].seconds = i < HALF ? 0.1 : 0.001;
    }
    timeline->store.budget = timeline_bytes_held(timeline) - (512 << 10);
    timeline_set_other_bytes(timeline, timeline->other_bytes);
    assert_in_range(timeline->count, HALF + 2, 2 * HALF - 1);
    assert_int_equal(timeline->keyframes[HALF].tick, HALF * SECOND);
}

static void a_game_that_nearly_fills_the_budget_keeps_its_reach(void **state) {
    play_with_data(*state, add_data(*state, 32 << 20, 32 << 20), 100 << 10, 24);
}

static void a_game_that_is_larger_than_the_budget_fits_if_it_compresses(void **state) {
    Game *game = *state;
    play_with_data(game, add_data(game, 56 << 20, 8 << 20), 1 << 20, 4);
    assert_true(game->session.told_slow);
}

static void a_game_that_is_too_big_says_so_and_still_undoes_an_edit(void **state) {
    Game *game = *state;
    game_wait(game, 2 * SECOND + 1);
    add_data(game, SMALL_BUDGET, SMALL_BUDGET);
    timeline_note_edit(&game->session.timeline);
    game_wait(game, 5);
    assert_true(game->session.told_too_big);
    assert_int_equal(game->session.timeline.count, 1);
    assert_undoes_a_failed_edit(game);
}

static bool follow_nothing(void *user, TracedCall call) {
    (void)user, (void)call;
    return false;
}

// The debugger can stop inside a reload, while the state from before that is held too.
static void a_look_inside_an_edit_is_undone_within_the_budget(void **state) {
    Game *game = *state;
    Timeline *timeline = &game->session.timeline;
    Noise noise = add_data(game, 4 << 20, 4 << 20);
    for (int i = 0; i < 10; i++) {
        stir(&noise, noise.count);
        timeline_note_edit(timeline);
        game_wait(game, 1);
    }
    uint64_t before_edit = hash_noise(&noise);
    assert_true(timeline_hold(timeline));
    stir(&noise, noise.count);
    uint64_t before_look = hash_noise(&noise) ^ game_hash(game);

    Tracer *tracer =
        past_create_tracer(&game->session, (TraceListener){.call_begins = follow_nothing});
    cJSON *question = cJSON_Parse("{\"expression\": \"player.hp = 1\"}");
    Error error;
    cJSON *answer = tracer_ask(tracer, "evaluate", question, -1, &error);
    assert_non_null(answer);
    cJSON_Delete(answer);
    cJSON_Delete(question);
    tracer_destroy(tracer);

    assert_int_equal(hash_noise(&noise) ^ game_hash(game), before_look);
    timeline_put_back(timeline);
    assert_int_equal(hash_noise(&noise), before_edit);
    assert_in_range(timeline->most_bytes, SMALL_BUDGET - (1 << 20), SMALL_BUDGET);
}

static void it_reaches_the_start_of_minutes_of_play_in_little_memory(void **state) {
    enum { END = 100 * SECOND, STRIDE = 7 * SECOND + 1 };
    Game *game = *state;
    Timeline *timeline = &game->session.timeline;
    timeline->reach = TIMELINE_SECONDS * SECOND;
    timeline->keyframe_limit = KEYFRAME_LIMIT;
    uint64_t hashes[END / STRIDE + 1];
    Rng rng = {2};
    for (int tick = 0; tick < END; tick++) {
        if (tick % STRIDE == 0) {
            hashes[tick / STRIDE] = game_hash(game);
        }
        game_step(game, game_random_actions(game, &rng));
    }
    assert_in_range(timeline->store.base_number, 2, END / SECOND / 2);
    assert_in_range(timeline_bytes_held(timeline), 1, TIMELINE_BUDGET / 8);
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        session_seek(&game->session, i * STRIDE);
        assert_int_equal(game_hash(game), hashes[i]);
    }
}

static void input_beyond_its_share_is_forgotten_once_it_is_out_of_reach(void **state) {
    Game *game = *state;
    Session *session = &game->session;
    session->timeline.reach = 2 * SECOND;
    session->timeline.input_share = 25 << 10;
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        game_step(game, game_action(game, tick % 2 ? "left" : "right"));
    }
    assert_in_range(session->history.run_count, SECOND, 4 * SECOND);
    uint64_t hash = game_hash(game);
    session_seek(session, 0);
    session_seek(session, 10 * SECOND - 1);
    session_seek(session, 10 * SECOND);
    assert_int_equal(game_hash(game), hash);
}

static void old_versions_beyond_their_share_shorten_the_history(void **state) {
    enum { BUDGET = 64 << 20 };
    Game *game = *state;
    Timeline *timeline = &game->session.timeline;
    timeline->reach = TIMELINE_SECONDS * SECOND;
    timeline->store.budget = BUDGET;
    Buffer comment = {0};
    buffer_printf(&comment, "--%*s\nlocal function count", BUDGET / 64, "");
    game_save_change(game, "game.lua", "local function count", comment.data);
    buffer_free(&comment);
    for (int i = 0; i < 17; i++) {
        game_wait(game, 1);
        game_save_change(game, "game.lua", "return {", "return { --\n");
    }
    Assets *assets = script_assets(game->session.script);
    assert_true(assets_bytes_for_history(assets, 0) > BUDGET / 4);
    game_wait(game, 40 * SECOND);
    assert_in_range(reach(game), PROMISED_REACH, game_tick(game) - 1);
    assert_true(assets_bytes_for_history(assets, 0) < BUDGET / 4);
}

static void edit(Game *game) {
    game_edit(game, "game.vars.edits = (game.vars.edits or 0) + 1");
    check_limits(game);
}

static void edits_outlast_thinning(void **state) {
    Game *game = *state;
    game_wait(game, 7);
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
        game_wait(game, 1);
        if (tick >= START && tick < START + LENGTH) {
            edit(game);
        }
        hashes[tick] = game_hash(game);
    }
    assert_int_equal(reach(game), END);
    int skipped = walk(game, -1, 0, hashes, SECOND / 4);
    assert_in_range(skipped, LENGTH - FEW_KEYFRAMES, LENGTH);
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
    game_wait(game, 3 * SECOND);
    edit(game);
    session_seek(&game->session, 10);
    game_wait(game, 4 * SECOND);
    session_seek(&game->session, 3 * SECOND + 1);
    assert_string_equal(game_peek(game, "game.vars.edits"), "nil");
}

#define game_test(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        game_test(it_reaches_as_far_as_its_limit_and_little_more),
        game_test(it_reaches_the_start_of_minutes_of_play_in_little_memory),
        game_test(a_restless_game_has_fewer_keyframes_and_the_same_reach),
        game_test(thinning_spares_the_ticks_that_are_slow_to_simulate),
        game_test(a_game_that_nearly_fills_the_budget_keeps_its_reach),
        game_test(a_game_that_is_larger_than_the_budget_fits_if_it_compresses),
        game_test(a_game_that_is_too_big_says_so_and_still_undoes_an_edit),
        game_test(a_look_inside_an_edit_is_undone_within_the_budget),
        game_test(input_beyond_its_share_is_forgotten_once_it_is_out_of_reach),
        game_test(old_versions_beyond_their_share_shorten_the_history),
        game_test(edits_outlast_thinning),
        game_test(a_long_drag_costs_only_some_of_its_own_ticks),
        game_test(endless_edits_neither_shorten_the_history_nor_falsify_it),
        game_test(playing_on_from_the_past_drops_the_future),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
