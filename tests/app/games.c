#include "games.h"

#include "base/file.h"
#include "cli/tree.h"
#include "os/clock.h"
#include "platform/wav.h"
#include "script/frame.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE_SECONDS = 60 };

static void require(bool ok, const Game *game, const Error *error) {
    if (!ok) {
        fail_msg("at tick %lld: %s", (long long)game_tick(game), error->text);
    }
}

static void require_playing(const Game *game) {
    const Session *session = &game->session;
    require(session->state == SESSION_PLAYING && !session->fault.text[0], game, &session->fault);
}

Game *game_open(const char *source, const char *room, int64_t seed) {
    Path from = path_join(SOURCE_ROOT, source), folder = scratch_path("game");
    Error error;
    assert_true(tree_remove(folder.text, &error));
    assert_true(tree_copy(from.text, folder.text, NULL, NULL, &error));
    return game_open_scratch(room, seed);
}

Game *game_open_scratch(const char *room, int64_t seed) {
    return game_open_with_saves(room, seed, NULL);
}

Game *game_open_with_saves(const char *room, int64_t seed, const char *save_folder) {
    Game *game = calloc(1, sizeof *game);
    Path reports = scratch_path(".");
    setenv("TMPDIR", reports.text, true);
    game->folder = scratch_path("game");
    RunOptions options = {.target = game->folder.text,
                          .room = room,
                          .save_dir = save_folder,
                          .decode_wav = wav_decode,
                          .ticks = -1,
                          .seed = seed,
                          .headless = true,
                          .watch = true};
    assert_true(session_open(&game->session, &options));
    require_playing(game);
    return game;
}

void game_close(Game *game) {
    assert_int_equal(session_close(&game->session), 0);
    buffer_free(&game->answer);
    image_free(&game->canvas);
    free(game);
}

const char *game_peek(Game *game, const char *line) {
    Error error;
    bool ok = script_evaluate(game->session.script, PHASE_VIEW, line, &game->answer, &error);
    require(ok, game, &error);
    return game->answer.data ? game->answer.data : "";
}

void game_edit(Game *game, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Error error;
    require(session_evaluate(&game->session, line, &game->answer, &error), game, &error);
}

void game_step(Game *game, uint64_t actions) {
    session_step(&game->session, (TickInput){.actions = actions});
    require_playing(game);
}

void game_wait(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_step(game, 0);
    }
}

void game_save(Game *game, const char *file, const char *text) {
    Path path = path_join(game->folder.text, file);
    Error error;
    require(file_write_atomic(path.text, text, strlen(text), &error), game, &error);
    int reloads = game->session.reload_count;
    for (double began = clock_now(); game->session.reload_count == reloads;) {
        assert_true(clock_now() < began + PATIENCE_SECONDS);
        session_poll(&game->session, clock_now());
    }
    require_playing(game);
}

void game_save_change(Game *game, const char *file, const char *old_text, const char *new_text) {
    Path path = path_join(game->folder.text, file);
    Buffer before = {0}, after = {0};
    Error error;
    require(file_read(path.text, &before, &error), game, &error);
    assert_contains(before.data, old_text);
    const char *at = strstr(before.data, old_text);
    buffer_printf(&after, "%.*s%s%s", (int)(at - before.data), before.data, new_text,
                  at + strlen(old_text));
    game_save(game, file, after.data);
    buffer_free(&before);
    buffer_free(&after);
}

uint64_t game_hash(Game *game) {
    StateHash hash = {0};
    Error error;
    require(script_hash(game->session.script, &hash, &error), game, &error);
    return hash.value;
}

void game_draw(Game *game, double fraction) {
    Error error;
    FrameRequest request = {.fraction = fraction};
    require(frame_compose(game->session.script, request, &game->canvas, &error), game, &error);
}

int64_t game_tick(const Game *game) {
    return script_ticks_done(game->session.script);
}

uint64_t game_action(const Game *game, const char *name) {
    Error error;
    int index = action_map_find(script_actions(game->session.script), name, &error);
    require(index >= 0, game, &error);
    return index >= 0 ? UINT64_C(1) << index : 0;
}

uint64_t game_random_actions(Game *game, Rng *rng) {
    const struct {
        const char *name;
        int mean_ticks_up, mean_ticks_down;
    } habits[] = {
        {"left", 90, 30},   {"right", 40, 60},   {"up", 120, 20},   {"down", 150, 15},
        {"jump", 20, 14},   {"dash", 80, 5},     {"grab", 120, 50}, {"attack", 25, 3},
        {"attack2", 90, 3}, {"interact", 60, 2}, {"skip", 400, 1},
    };
    for (int i = 0; i < COUNT_OF(habits); i++) {
        uint64_t bit = game_action(game, habits[i].name);
        int mean = game->actions & bit ? habits[i].mean_ticks_down : habits[i].mean_ticks_up;
        game->actions ^= rng_int(rng, 1, mean) == 1 ? bit : 0;
    }
    return game->actions;
}
