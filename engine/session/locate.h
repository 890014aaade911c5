// Finds the files of a run: the engine's own scripts and content, the game or map that the command
// line names, and the folders for saves and failure reports.
#pragma once

#include "base/path.h"
#include "script/script.h"

// In a game's folder. Its one word, of up to GAME_ID_LIMIT bytes, tells the game's saves apart from
// those of every other game.
#define GAME_ID_FILE "game.id"
enum { GAME_ID_LIMIT = 100 };

typedef struct Location {
    Path data;   // holds scripts/ and content/
    Path game;   // for a bare map, the folder that holds it
    Path map;    // empty unless it is a bare map
    bool packed; // the program is a shipped game: it plays only that game
} Location;

// Relative to the program's own path, so that an installed prefix can be moved.
bool locate_data(Path *data, Error *error);
// Whether this program is a shipped game, which has its files in data/ beside it.
bool locate_is_packed(void);
// The program that a pack ships, which is installed beside this one.
bool locate_player(Path *player, Error *error);
// `target` is a game's folder or its game.lua; NULL is the current folder's game.
bool locate_game(const char *target, Location *location, Error *error);
// As locate_game, but takes a map too, and with no game at all finds the demo.
bool locate_playable(const char *target, Location *location, Error *error);

// Options that point into `location`, and send warnings to standard error.
ScriptOptions location_options(const Location *location, WavDecoder *decode_wav);

// Where the game keeps saves and settings unless told otherwise. False if it has no such place.
bool locate_saves(const Location *location, Path *folder);

// Where a failed run or test leaves its recording: a folder of the user's own, made if need be.
bool locate_report(const Location *location, const char *name, Path *path, Error *error);
