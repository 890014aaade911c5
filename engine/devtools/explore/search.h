// A search of one room, by the method called Go-Explore. It keeps a cell for each situation that
// the player has been in, with the best route to it. Each round goes back to some of the least
// known cells, and plays on from them at random. Outings are chosen before a round and taken in
// after it, in order, so the result depends only on the seed and the sizes of the rounds.
#pragma once

#include "devtools/explore/outing.h"
#include "devtools/explore/survey.h"

enum { ROUND_OUTINGS = 16, OUTING_TICKS = 160, ROUND_TICKS = ROUND_OUTINGS * OUTING_TICKS };

typedef struct Cell {
    Observation seen;
    int route;
    int last_rest; // the last cell on that route in which he was resting, maybe this one; or -1
    int visits, outings;
    bool safe; // he has been seen to get from here to where he began, out of the room, or killed
} Cell;

// He went from resting in one cell to resting in the other.
typedef struct Link {
    int from, to;
} Link;

// A way out, with one set of abilities and flags.
typedef struct Departure {
    Sighting sighting;
    int route;
} Departure;

// The caller sets the first four fields, and zeroes the rest.
typedef struct Search {
    Team *team;
    Survey *survey;
    int entry; // the route that it starts from
    Rng rng;

    int64_t ticks;
    int64_t last_news;       // `ticks` when it last came upon a new situation
    int64_t last_new_ground; // and upon one in which he rests
    bool hung;               // it met an endless loop, and should go no further
    Cell *cells;             // the first is the entry
    Link *links;
    Departure *departures;
    int cell_count, cell_capacity, link_count, link_capacity, departure_count, departure_capacity;
    IntMap cell_of; // by situation, the index
    IntMap link_set;
    Outing outings[ROUND_OUTINGS];
} Search;

// Adds the room's goals to the survey. Close the search even after a failure.
bool search_open(Search *search, Error *error);
void search_close(Search *search);
// Plays for `ticks`, or ROUND_TICKS if that is less.
bool search_round(Search *search, int64_t ticks, Error *error);
