// Replays each new finding from the room's entry, to be sure of it, and cuts from its route the
// stretches that it turns out not to need. A finding that does not happen again is dropped.
#pragma once

#include "devtools/explore/search.h"

// Settles every finding of the search's survey. After Ctrl-C it only replays them.
bool shorten_findings(Search *search, Error *error);
