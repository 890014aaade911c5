// `corbel run`, which is also all that corbel-player does: plays a game from a command line, in a
// window or headless.
#pragma once

#include "player/player.h"

// The lines of --help that describe the flags.
extern const char RUN_FLAGS_HELP[];

// `arguments` ends with NULL. With NULL for `hooks`, the game has no hot reload, rewind or other
// tools, and a script's error ends it. Returns the exit status.
int run_game(char **arguments, const PlayerHooks *hooks);
