// Plugs the development tools into the window's loop. `corbel run` passes these hooks to the
// Player; corbel-player does not, and so links nothing from this folder.
#pragma once

#include "player/player.h"

extern const PlayerHooks DEVTOOLS_HOOKS;

// transport_play_if_paused, for a Player that was opened with these hooks.
void devtools_play_if_paused(Player *player);
