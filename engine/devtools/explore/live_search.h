// The search in a window. It borrows the running game for a few milliseconds of each frame, and
// puts it back as it was. It starts again from where the player stands after each reload, and in
// each new room.
#pragma once

#include "devtools/explore/traps.h"
#include "devtools/tool_screen.h"
#include "session/session.h"

// Starts zeroed, and must not be moved.
typedef struct LiveSearch {
    bool on;
    bool begun, searching;
    Team team;
    Survey survey;
    Search search;
    TrapHunt hunt; // follows the search
    ArenaSnapshot game;
    Error failure; // why it stopped, or empty

    // As they were when it began.
    int reload_count, epoch;
    uint64_t room;
    int64_t tick;
} LiveSearch;

// Call it once a frame, between ticks. While `on` is false, it frees what it holds.
void live_search_advance(LiveSearch *live, Session *session);
void live_search_draw(const LiveSearch *live, ToolScreen *screen);
void live_search_free(LiveSearch *live);
