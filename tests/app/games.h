// Scratch copies of games, run in a Session that the test drives tick by tick.
#pragma once

#include "testing.h"

#include "base/maths.h"
#include "base/rng.h"
#include "gfx/image.h"
#include "session/session_edit.h"

typedef struct Game {
    Session session;
    Path folder;
    Buffer answer;
    Image canvas;
    uint64_t actions; // what the random player holds
} Game;

// `source` is relative to the source tree. The game is headless, and watches its files.
Game *game_open(const char *source, const char *room, int64_t seed);
// The same for a game that the test has written into the scratch folder "game".
Game *game_open_scratch(const char *room, int64_t seed);
// The same with save files. `save_folder` must outlive the game.
Game *game_open_with_saves(const char *room, int64_t seed, const char *save_folder);
void game_close(Game *game);

// Each of these fails the test on any fault in the game.

// Runs a console line that only reads the game. Its output lasts until the next call.
const char *game_peek(Game *game, const char *line);
// Runs a console line that changes the game.
void game_edit(Game *game, const char *format, ...) PRINTF_LIKE(2);
void game_step(Game *game, uint64_t actions);
// Steps with nothing held.
void game_wait(Game *game, int ticks);
// Writes one of its files, and waits until the new file is in play.
void game_save(Game *game, const char *file, const char *text);
// The same, replacing some of the text that the file has.
void game_save_change(Game *game, const char *file, const char *old_text, const char *new_text);
uint64_t game_hash(Game *game);
// Draws a frame into `canvas`.
void game_draw(Game *game, double fraction);

int64_t game_tick(const Game *game);
// The bit of an action.
uint64_t game_action(const Game *game, const char *name);
// Presses and releases actions now and then, as a restless player would. Never `pause`.
uint64_t game_random_actions(Game *game, Rng *rng);
