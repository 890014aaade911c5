// `corbel run`, which is also all that corbel-player does: plays a game from a command line, in a
// window or headless.
#pragma once

#include "player/player.h"

// The lines of --help that describe the flags.
extern const char RUN_FLAGS_HELP[];

// `arguments` ends with NULL. With NULL for `hooks`, the game has no hot reload, rewind or other
// tools, and a script's error ends it on a screen that shows the message. Returns the exit status.
int run_game(char **arguments, const PlayerHooks *hooks);

// The rest is run_game in steps, for a browser, which owns the loop.

typedef struct Run {
    Session session;
    Player *player;   // NULL without a window
    double next_tick; // when it is due, by clock_now, for a headless run in real time
} Run;

// On failure it has printed the reason. The options point into `arguments`.
bool run_parse(char **arguments, const PlayerHooks *hooks, RunOptions *parsed);
// A run that cannot start has printed the reason, and has no steps. It must not be moved.
void run_open(Run *run, const RunOptions *options, const PlayerHooks *hooks);
// Plays one frame, or one tick if headless. Returns false, having done nothing, once it is over.
bool run_step(Run *run);
// Returns the exit status.
int run_close(Run *run);
