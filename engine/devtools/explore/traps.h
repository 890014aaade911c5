// Finds traps: places where the player stays alive, and can get neither back to the entrance,
// nor out, nor killed. Each place that a search found no way out of gets a search of its own, and
// is a trap only if that one runs out of new situations without finding a way.
#pragma once

#include "devtools/explore/search.h"

// The caller sets the first field, and zeroes the rest. It must not be moved once it has begun.
typedef struct TrapHunt {
    Search *search; // which has ended; traps are added to its survey

    bool has_begun, is_over;
    Observation home; // where the player lands with no input
    IntMap tried;     // places
    int64_t ticks;
    Cell *suspect; // of `search`; or NULL, between two escapes
    Search escape;
} TrapHunt;

// Plays for at most `ticks`. Call it until the hunt is over.
bool trap_hunt_advance(TrapHunt *hunt, int64_t ticks, Error *error);
void trap_hunt_free(TrapHunt *hunt);

// A whole hunt. It stops early on Ctrl-C.
bool traps_find(Search *search, Error *error);
