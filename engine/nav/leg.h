// A leg is one walk, drop or jump between two places where a body can stand. It is found by
// rehearsing it with the physics' own step, so a body that does the same arrives. Private to nav/.
#pragma once

#include "nav/search.h"

// The seconds until a jump comes down to `drop` pixels below where it began; negative if it never
// gets that high. This is an estimate, which leaves out drag.
double leg_air_time(const Search *search, double jump, int drop);
// Whether there is level floor and clear air all the way.
bool leg_is_level(const Search *search, Point from, Point to);
// Fills in the `jump` and `speed` that reach `to->at`. Returns false if none does.
bool leg_find(Search *search, Point from, NavPoint *to);
