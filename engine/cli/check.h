// Finds a game's problems without playing it.
#pragma once

#include "script/script.h"

// For a script that has not been started. Reports each problem, and returns how many there are.
int check_game(Script *script);
