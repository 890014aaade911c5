// Every route that a search has kept, as a tree of steps. A route is known by the index of its last
// step, and index 0 is the state in which the search began. Since the same input gives the same
// state, a route stands for that state too, on any worker.
#pragma once

#include "base/maths.h"
#include "session/recording.h"

// The game is observed after each step, so a step lasts no longer than this.
enum { STEP_TICKS = 4 };

typedef struct Step {
    ActionSet actions; // held throughout
    int ticks;
    Vec2 at; // the player's feet at its end
    bool resting;
    bool is_entry;           // a room's search starts from here
    int parent, total_ticks; // set by routes_add
} Step;

// Starts zeroed. Holds either the tree, or one route's steps in order.
typedef struct Steps {
    Step *items;
    int count, capacity;
} Steps;

// These three return false when memory runs out.
bool steps_append(Steps *steps, Step step);
// Replaces the contents of `list` with the steps after `from`, up to its descendant `to`.
bool routes_list(const Steps *routes, int from, int to, Steps *list);
// Adds the whole route to the recording's input.
bool routes_record(const Steps *routes, int route, Recording *recording);
// Returns the new route, or -1 when memory runs out.
int routes_add(Steps *routes, int parent, Step step);
void steps_free(Steps *steps);
