// Writes what a tour found: report.json, a recording of each finding and a picture of each room.
// docs/explore.md describes the files.
#pragma once

#include "devtools/explore/tour.h"
#include "session/recording.h"

// `header` has the seed, the first room and the save that the game began with; its input is
// replaced. `summary` gets a few lines for the user.
bool tour_report(const Tour *tour, Recording *header, const char *folder, Buffer *summary,
                 Error *error);
int tour_count_faults(const Tour *tour);
