// The search behind t:reaches and t:cannot_reach. It plays the test's own game, since only that one
// holds what the test has set up, and then puts the game back as it was.
#pragma once

#include "script/script.h"
#include "session/recording.h"

// The caller sets the first three fields.
typedef struct Reach {
    int64_t budget; // ticks
    uint64_t seed;
    Recording *recording; // the route, if there is one, is added to its input; may be NULL

    bool found;
    int route_ticks;
} Reach;

// Looks for the goal that the test has given to scripts/dev/explorer.lua. An error in the game's
// scripts on the way is a failure, and its route is recorded as the goal's would be.
bool reach_goal(Script *script, Reach *reach, Error *error);
