// A search of one room, by the method called Go-Explore. It keeps a cell for each situation that
// the player has been in, with the best route to it. Each round goes back to some of the least
// known cells, and plays on from them at random. Outings are chosen before a round and taken in
// after it, in order, so the result depends only on the seed and the sizes of the rounds.
#pragma once

#include "devtools/explore/leads.h"
#include "devtools/explore/outing.h"
#include "devtools/explore/survey.h"

enum { ROUND_OUTINGS = 16 };

typedef struct Cell {
    Observation seen;
    int route;
    int last_rest; // the last cell on that route where the player rested, maybe this one; or -1
    int visits, outings;
    bool has_fought; // a boss, on that route
    bool safe;       // a route leads from here to the start, out of the room, or to a death
} Cell;

// The player went from resting in one cell to resting in the other.
typedef struct Link {
    int from, to;
} Link;

// A way out, with one set of abilities and flags.
typedef struct Departure {
    Sighting sighting;
    int route;
    double standing;
} Departure;

// The caller sets the first four fields, may set the next two, and zeroes the rest.
typedef struct Search {
    Team *team;
    Survey *survey;
    int entry; // the route that it starts from
    Rng rng;
    Aim haven;      // for a search that is to get back to a place
    bool is_repeat; // the room has been searched with these abilities already

    int64_t ticks;
    int64_t last_news;    // `ticks` when it last came upon a new situation
    int64_t last_gain;    // and upon a finding, or enough new ground
    int credit;           // towards the next gain
    int cells_past_fight; // in which the player rests, after a fight with a boss has ended
    bool hung;            // it met an endless loop, and should go no further
    Cell *cells;          // the first is the entry
    Link *links;
    Departure *departures;
    int cell_count, cell_capacity, link_count, link_capacity, departure_count, departure_capacity;
    IntMap cell_of; // by situation, the index
    IntMap link_set, scene_set, exit_set;
    IntMap ground_set; // the scenes and the places in which the player has rested
    Leads leads;
    Outing outings[ROUND_OUTINGS];
} Search;

// Adds the room's goals to the survey. Close the search even after a failure.
bool search_open(Search *search, Error *error);
void search_close(Search *search);
// Plays one round, of at most `ticks`.
bool search_round(Search *search, int64_t ticks, Error *error);
// Takes over the ways out that `other`, a search of the same room, found and this one did not.
// Returns false when memory runs out.
bool search_adopt_departures(Search *search, const Search *other);
// An exit counts only if this search has left by it, since the player may bring something new.
bool search_has_found(const Search *search, What what, const char *name);
// Whether it has been so long since the last gain that going on is unlikely to pay.
bool search_has_run_dry(const Search *search);
// Whether every goal has been found, and this search has left by every exit that is known.
bool search_is_complete(const Search *search);
