// An outing is one job of a search: from one state, a few runs of random play. Actions are held for
// many ticks, as a player holds them, since noise that changes on every tick goes nowhere.
#pragma once

#include "base/rng.h"
#include "devtools/explore/team.h"

typedef struct Sample {
    Step step;
    Observation seen;
    bool begins_run;    // it follows the outing's start, and not the sample before it
    int sighting_count; // how many of the outing's sightings belong to it
} Sample;

// The caller sets the first four fields. It starts zeroed, and can be used again.
typedef struct Outing {
    int start; // a route
    int budget;
    Rng rng;
    double pull; // most runs set out to this side: below 0 for left, above for right, 0 for either

    int ticks; // played; over the budget only to see a cutscene out
    Sample *samples;
    Sighting *sightings;
    int sample_count, sample_capacity, sighting_count, sighting_capacity;
} Outing;

bool outing_play(Outing *outing, const Team *team, Worker *worker, Error *error);
void outing_free(Outing *outing);
