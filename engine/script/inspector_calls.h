// The overlay's calls into dev/inspector.lua. They only read the game.
#pragma once

#include "base/maths.h"
#include "script/script.h"

// Starts zeroed. The caller frees `text`.
typedef struct Inspection {
    int64_t entity; // its id, or 0
    Buffer text;    // empty while that entity is not alive
    Rect box;
} Inspection;

// Chooses the entity at a place in the room, or none.
bool script_pick_entity(Script *script, Vec2 place, Inspection *inspection, Error *error);
// Brings `text` and `box` up to date.
bool script_inspect_entity(Script *script, Inspection *inspection, Error *error);
