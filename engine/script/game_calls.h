// What a session and its window ask of a game between ticks. Each function calls one entry point of
// the Lua runtime, and returns false with the error if that raises. Only script_write_save changes
// the game. A Buffer is the caller's, and its contents are replaced.
#pragma once

#include "base/maths.h"
#include "script/script.h"

bool script_title(Script *script, Buffer *title, Error *error);
// In pixels.
bool script_resolution(Script *script, int *width, int *height, Error *error);

// Where the player is.
typedef struct Footprint {
    Rect box;         // in the room's pixels
    uint64_t room;    // a hash of the room's id; 0 if there is no player
    char room_id[32]; // cut short if need be
    bool dead;
} Footprint;

bool script_footprint(Script *script, Footprint *footprint, Error *error);
// The last tick's line of JSON for --trace, without a newline.
bool script_trace_line(Script *script, Buffer *line, Error *error);
// Compiles the file without running it, if it is one of the game's scripts.
bool script_check_syntax(Script *script, const char *path, Error *error);
// Queues a write of the save file, which script_commit_effects carries out.
bool script_write_save(Script *script, Error *error);
