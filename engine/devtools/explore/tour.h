// A tour searches the room that the game starts in and, if asked, every room that opens up from
// there. A room is searched again when the player comes to it with new abilities or flags, or by a
// way in that no search reached from inside. Where a room is left with different flags, as after a
// choice, it follows the way with the most, and tries the rest only if a room stays shut.
#pragma once

#include "devtools/explore/search.h"

enum { DEFAULT_TICKS = 300000 };

// One coming into a room.
typedef struct Visit {
    Sighting arrival; // the room and the progress; empty for the first visit
    int from;         // the survey of the room that the player came from, or -1
    int route;
    bool is_spare; // another visit has the same abilities and no fewer flags, and goes first

    // Set when its turn comes.
    int survey; // -1 if there was no need to search
    bool is_first;
    char abilities[EXPLORE_NAME_SIZE];
} Visit;

// The caller sets the first four fields, and zeroes the rest.
typedef struct Tour {
    Team *team;
    bool all_rooms;
    int64_t budget; // ticks for each visit; -1 for up to DEFAULT_TICKS, while it finds anything new
    uint64_t seed;

    int64_t ticks;
    Survey *surveys; // in the order in which the rooms opened up
    Visit *visits;
    int survey_count, survey_capacity, visit_count, visit_capacity;
    IntMap covered; // the arrivals that need no visit of their own
} Tour;

// Shows progress on standard error if `shows_progress`. On Ctrl-C it settles what it has found, and
// returns true.
bool tour_run(Tour *tour, bool shows_progress, Error *error);
void tour_free(Tour *tour);
