// Breakpoints on lines. Each remembers the text of its file as it was when the editor set it, and
// from that finds its line in whichever version is in play, after a reload or before one.
#pragma once

#include "script/tracer.h"

typedef struct Breakpoint {
    int id;
    char *path;
    Buffer text;
    int line;                  // in `text`; 0 if there is no code to stop at
    char *condition, *message; // each may be NULL
    char *chunk;               // NULL until it has been placed, or if no game could run the file
    int live_line;             // in the version in play, or 0
} Breakpoint;

enum { LINE_FILTER_SIZE = 4096 };

// Starts zeroed.
typedef struct Breakpoints {
    Breakpoint *items;
    int count, capacity;
    bool lines[LINE_FILTER_SIZE]; // by remainder: whether any has such a live line
} Breakpoints;

void breakpoints_free(Breakpoints *breakpoints);
void breakpoints_remove_file(Breakpoints *breakpoints, const char *path);
// Moves it down to the first line with code. The texts are copied, and empty ones count as none.
// Returns NULL when memory runs out.
Breakpoint *breakpoints_add(Breakpoints *breakpoints, const char *path, int line,
                            const char *condition, const char *message);
// Finds the live lines. Call it after adding some, and whenever the epoch in play has changed.
void breakpoints_place(Breakpoints *breakpoints, Script *script);

static inline bool breakpoints_may_be_at(const Breakpoints *breakpoints, int line) {
    return breakpoints->lines[(unsigned)line % LINE_FILTER_SIZE];
}
