// Leads are the squares that a search aims at next: those beside the places that the player has got
// to, and above all the ledges near them. They come from the map as it was drawn, and are only
// hints, so a wrong one costs a few outings and nothing else.
#pragma once

#include "base/rng.h"
#include "devtools/explore/survey.h"

typedef struct Lead {
    Vec2 at;                // for the player's feet
    bool is_ledge, is_open; // it is open until the player has been there
    int tries;
} Lead;

// Starts zeroed.
typedef struct Leads {
    Lead *items;
    int count, capacity;
    IntMap lead_of; // by place, the index plus 1
} Leads;

// Notes that the player has been at `at`. Returns false when memory runs out.
bool leads_add_around(Leads *leads, const Survey *survey, Vec2 at);
// Call it on new ground, or when the room has changed: the leads near it deserve another try.
void leads_renew_around(Leads *leads, Vec2 at);
// One of the least tried, which counts as tried. NULL if there are none.
const Lead *leads_choose(Leads *leads, Rng *rng);
void leads_free(Leads *leads);
