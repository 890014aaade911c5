// The same play twice: straight through, and then with rewinds to random ticks all along it. Each
// tick must have the same hash however it is reached.
#include "games.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 2400, STEPS_BETWEEN_SAVES = 170, MEAN_STEPS_BETWEEN_REWINDS = 40, SEEDS = 2 };

typedef struct Seen {
    int in_scene, in_other_room, before_hit, before_reload, replayed_ticks, scenes_begun_again;
} Seen;

typedef struct Play {
    Game *game;
    Rng input, rewinds;
    uint64_t by_step[STEPS], by_tick[STEPS + 1];
    int64_t last_reload;
    int saves;
    Seen *seen;
} Play;

static long number(Game *game, const char *expression) {
    return strtol(game_peek(game, expression), NULL, 10);
}

static void save_next_change(Play *play) {
    // Each file in turn, one way and then back.
    const char *const changes[][3] = {
        {"entities/hopper.lua", "SPEED = 100", "SPEED = 160"},
        {"arena.lua", "PAUSE = 0.30", "PAUSE = 0.45"},
        {"arena.lua", "#......===.......#", "#...=====....#...#"},
        {"game.lua", "hp = 30,", "hp = 30, run_speed = 200,"},
    };
    const char *const *change = changes[play->saves % COUNT_OF(changes)];
    bool back = play->saves++ / COUNT_OF(changes) % 2;
    game_save_change(play->game, change[0], change[1 + back], change[2 - back]);
}

static void edit_running_scene(Play *play) {
    int64_t before = game_tick(play->game);
    game_save_change(play->game, "arena.lua", "\"Hello\"", "\"Hello again\"");
    assert_true(game_tick(play->game) < before);
    play->seen->scenes_begun_again++;
}

static void seek(Play *play, int64_t tick) {
    session_seek(&play->game->session, tick);
    assert_int_equal(game_tick(play->game), tick);
    assert_int_equal(game_hash(play->game), play->by_tick[tick]);
}

static void rewind_and_return(Play *play) {
    static const char HITS[] = "game.vars.hits_given + game.vars.hits_taken";
    static const char IS_WEST[] = "room.id == 'west' and 1 or 0";
    Game *game = play->game;
    Session *session = &game->session;
    int64_t now = game_tick(game), oldest = timeline_oldest(&session->timeline)->tick;
    long hits = number(game, HITS), is_west = number(game, IS_WEST);
    seek(play, rng_int(&play->rewinds, oldest, now));
    game_draw(game, rng_unit(&play->rewinds));
    play->seen->in_scene += number(game, "room:playing() and 1 or 0") == 1;
    play->seen->in_other_room += number(game, IS_WEST) != is_west;
    play->seen->before_hit += number(game, HITS) < hits;
    play->seen->before_reload += game_tick(game) < play->last_reload;

    // Play goes on with the newest code, so only ticks since the last reload can be played again.
    seek(play, rng_int(&play->rewinds, play->last_reload, now));
    session->replay_until = now;
    while (game_tick(game) < now) {
        game_step(game, 0);
        assert_int_equal(game_hash(game), play->by_tick[game_tick(game)]);
        play->seen->replayed_ticks++;
    }
}

static void assert_eventful(Game *game) {
    assert_in_range(number(game, "game.vars.hits_given"), 3, STEPS);
    assert_in_range(number(game, "game.vars.hits_taken"), 1, STEPS);
    assert_in_range(number(game, "game.vars.entries"), 4, STEPS);
    assert_in_range(number(game, "game.vars.scenes"), 3, STEPS);
    assert_in_range(game->session.reload_count, STEPS / STEPS_BETWEEN_SAVES, STEPS);
}

// With no `first`, it never rewinds.
static void play_through(Play *play, int seed, const Play *first) {
    Game *game = play->game = game_open("tests/app/rewind", NULL, seed);
    play->input = (Rng){(uint64_t)seed};
    play->rewinds = (Rng){(uint64_t)seed + 1000};
    play->by_tick[0] = game_hash(game);
    bool scene_edited = false;
    for (int step = 0; step < STEPS; step++) {
        game_step(game, game_random_actions(game, &play->input));
        int reloads = game->session.reload_count;
        if (step % STEPS_BETWEEN_SAVES == STEPS_BETWEEN_SAVES - 1) {
            save_next_change(play);
        } else if (!scene_edited && step > STEPS / 2 && number(game, "room:playing() and 1 or 0")) {
            edit_running_scene(play);
            scene_edited = true;
        }
        int64_t tick = game_tick(game);
        play->last_reload = reloads == game->session.reload_count ? play->last_reload : tick;
        play->by_step[step] = play->by_tick[tick] = game_hash(game);
        if (first) {
            assert_int_equal(play->by_step[step], first->by_step[step]);
        }
        bool replaying = game->session.replay_until > tick;
        if (first && !replaying && rng_int(&play->rewinds, 1, MEAN_STEPS_BETWEEN_REWINDS) == 1) {
            rewind_and_return(play);
        }
    }
    assert_eventful(game);
    game_close(game);
}

static void every_tick_has_one_hash_however_it_is_reached(void **state) {
    (void)state;
    Seen seen = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        Play straight = {.seen = &seen}, rewound = {.seen = &seen};
        play_through(&straight, seed, NULL);
        play_through(&rewound, seed, &straight);
    }
    print_message("rewinds into a scene %d, another room %d, before a hit %d, before a reload %d; "
                  "%d ticks replayed\n",
                  seen.in_scene, seen.in_other_room, seen.before_hit, seen.before_reload,
                  seen.replayed_ticks);
    assert_true(seen.in_scene >= 5 && seen.in_other_room >= 5 && seen.before_hit >= 5);
    assert_true(seen.before_reload >= 5 && seen.replayed_ticks >= 1000);
    assert_int_equal(seen.scenes_begun_again, 2 * SEEDS);
}

// Returns the game, at its last tick.
static Game *play_and_replay(const char *folder) {
    enum { TICKS = 600, REWINDS = 6 };
    Game *game = game_open(folder, NULL, 1);
    Play play = {.game = game, .input = {1}, .rewinds = {2}, .by_tick = {game_hash(game)}};
    for (int tick = 1; tick <= TICKS; tick++) {
        game_step(game, game_random_actions(game, &play.input));
        assert_int_equal(game_tick(game), tick);
        play.by_tick[tick] = game_hash(game);
    }
    for (int i = 0; i < REWINDS; i++) {
        seek(&play, rng_int(&play.rewinds, 1, TICKS));
        game_draw(game, 0.5);
        game->session.replay_until = TICKS;
        while (game_tick(game) < TICKS) {
            game_step(game, 0);
            assert_int_equal(game_hash(game), play.by_tick[game_tick(game)]);
        }
    }
    return game;
}

static void choices_languages_and_loops_rewind_and_replay(void **state) {
    (void)state;
    Game *game = play_and_replay("tests/app/talk");
    assert_in_range(number(game, "game.vars.switches"), 2, 600);
    assert_in_range(number(game, "game.vars.loops"), 2, 600);
    game_close(game);
}

static void props_and_attachments_rewind_and_replay(void **state) {
    (void)state;
    Game *game = play_and_replay("tests/app/props");
    assert_int_equal(number(game, "room:all('hand')[1]:attached_to() and 1 or 0"), 1);
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_has_one_hash_however_it_is_reached),
        cmocka_unit_test(choices_languages_and_loops_rewind_and_replay),
        cmocka_unit_test(props_and_attachments_rewind_and_replay)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
