// Finds traps: places where the player stays alive, and can get neither back to where he came in,
// nor out, nor killed. Each place that a search never saw him leave gets a search of its own, and
// is a trap only if that one runs out of new situations without finding a way.
#pragma once

#include "devtools/explore/search.h"

// Adds them to the search's survey. It stops early on Ctrl-C.
bool traps_find(Search *search, Error *error);
