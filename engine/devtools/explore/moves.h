// Chooses what to press in a run. Actions are held for many ticks, as a player holds them, since
// noise that changes on every tick goes nowhere. It knows only the player's position and whether
// that is on the ground, so it suits any game's moves.
#pragma once

#include "devtools/explore/outing_run.h"

// Plays until the run is over or has stopped finding anything new. It presses only `allowed`.
void moves_play(OutingRun *run, ActionSet allowed);
