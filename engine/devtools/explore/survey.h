// A survey is all that is known of one room: its goals, the places that the player got to, and
// what was found. Every search of that room adds to it, and the report and pictures are made from
// it.
#pragma once

#include "base/hash.h"
#include "base/int_map.h"
#include "devtools/explore/routes.h"
#include "script/explore_calls.h"

#include <string.h>

typedef struct Finding {
    Sighting sighting;
    int entry, route; // the route by which the player came into the room, and the one that finds it
    bool settled;     // it has been shortened and replayed, and a later search leaves it alone
} Finding;

// Starts zeroed.
typedef struct Survey {
    RoomFacts room;
    Finding *findings;
    int finding_count, finding_capacity;
    IntMap exit_set; // each opening or door that the player has left by
    IntMap place_set;
    Vec2 *places; // a point in each
    int place_count, place_capacity;
} Survey;

void survey_free(Survey *survey);
// NULL if it has not been found.
Finding *survey_find(const Survey *survey, What what, const char *name);
// Whether the route of `ticks` in all would be kept by survey_add.
bool survey_wants(const Survey *survey, const Steps *routes, const Sighting *sighting, int ticks);
// These two return false when memory runs out. The first replaces a finding of the same name.
bool survey_add(Survey *survey, Finding finding);
bool survey_add_place(Survey *survey, const Observation *seen);
int survey_count_missed(const Survey *survey);

// Tells one exit from another, for a sighting of a room.
static inline uint64_t exit_key(const Sighting *sighting) {
    return hash_bytes(hash_scramble(sighting->way), sighting->name, strlen(sighting->name));
}

static inline bool what_is_fault(What what) {
    return what >= WHAT_ERROR;
}
