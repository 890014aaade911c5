// Where the engine's own files are, and what the user's GAME or MAP means.
#pragma once

#include "base/path.h"
#include "script/script.h"

typedef struct Location {
    Path data; // holds scripts/ and content/
    Path game; // for a bare map, the folder that holds it
    Path map;  // empty unless it is a bare map
} Location;

// From the program's own place, so that an installed prefix can be moved.
bool locate_data(Path *data, Error *error);
// `target` is a game's folder or its game.lua, or a map; NULL is the current folder's game.
bool locate_game(const char *target, Location *location, Error *error);
// As locate_game, but takes a map too, and falls back on the demo.
bool locate_playable(const char *target, Location *location, Error *error);

// Options that point into `location`, and send warnings to standard error.
ScriptOptions location_options(const Location *location);

// Where a failed run or test leaves its recording: a folder of the user's own, made if need be.
bool locate_report(const char *name, Path *path, Error *error);
