// An outing is one job of a search: from one state, a few runs of random play.
#pragma once

#include "base/rng.h"
#include "devtools/explore/team.h"

typedef struct Sample {
    Step step;
    Observation seen;
    bool begins_run;    // it follows the outing's start, and not the sample before it
    int sighting_count; // how many of the outing's sightings belong to it
} Sample;

// What its runs head for. They wander if it is not set.
typedef struct Aim {
    bool is_set;
    bool fights; // they go for the boss, wherever it moves
    Vec2 at;
} Aim;

// The caller sets the first seven fields. It starts zeroed, and can be used again.
typedef struct Outing {
    int start;  // a route
    int budget; // in ticks, after which no further run begins
    int limit;  // and after which a run is cut short, however well it is going
    Rng rng;
    Aim aim;
    const IntMap *known_scenes,
        *known_situations; // those that the search had seen before this round

    int ticks; // played; over the limit only to see a cutscene out
    Sample *samples;
    Sighting *sightings;
    int sample_count, sample_capacity, sighting_count, sighting_capacity;
} Outing;

bool outing_play(Outing *outing, const Team *team, Worker *worker, Error *error);
void outing_free(Outing *outing);
