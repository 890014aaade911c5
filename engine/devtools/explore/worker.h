// A worker plays steps in one copy of the game. An arena never moves, so a snapshot is of use only
// to the Script that it came from. Each worker therefore keeps its own snapshots, as many as its
// share of memory holds, and reaches any other state by replaying from the nearest of them.
#pragma once

#include "base/int_map.h"
#include "devtools/explore/routes.h"
#include "script/explore_calls.h"

enum { BOOKMARK_LIMIT = 256 };

typedef struct Bookmark {
    ArenaSnapshot snapshot;
    int route;
    bool is_entry;
    Observation seen;
    int64_t last_used;
} Bookmark;

// Starts zeroed but for its first two fields. It does not own the Script.
typedef struct Worker {
    Script *script;
    size_t memory; // for snapshots, in bytes

    Bookmark bookmarks[BOOKMARK_LIMIT]; // the first is route 0, and is never replaced
    int bookmark_count;
    IntMap bookmark_of; // by route, its index plus 1; stale if that bookmark has been replaced
    int64_t clock;
    Steps replay;

    // After the last step.
    Observation seen;
    Sightings sightings;
    Error fault; // the whole message of the last WHAT_ERROR
} Worker;

// Whether it is an endless loop, which costs the watchdog's seconds each time that it is met.
bool sighting_is_hang(const Sighting *sighting);

// Makes the game's present state route 0.
bool worker_open(Worker *worker, ActionSet *actions, Error *error);
void worker_close(Worker *worker);

// Puts the game in the state at the end of `route`.
bool worker_go(Worker *worker, const Steps *routes, int route, Error *error);
// How many ticks worker_go would have to replay.
int worker_distance(const Worker *worker, const Steps *routes, int route);
// Plays one step, and returns it as it turned out. A script's error becomes a sighting. After
// FOOTING_GONE, call worker_go before playing on.
Step worker_play(Worker *worker, ActionSet actions, int ticks);
