// The inside of the debugger, shared by the files of this folder.
//
// There is one thread. The game stops by not returning from a tracer's callback: debugger_stop
// answers the editor's requests from there until one resumes the game. Nothing runs backward in
// fact. A backward motion simulates the history again to find its goal, and then runs forward to
// it.
#pragma once

#include "devtools/debugger/breakpoints.h"
#include "devtools/debugger/link.h"
#include "devtools/past.h"
#include "devtools/tool_screen.h"
#include "player/run.h"

enum { THREAD_ID = 1, TRAIL_LIMIT = 1024 };

// What stops the game next, besides a breakpoint.
typedef enum Motion {
    MOTION_RUN,
    MOTION_STEP_IN,
    MOTION_STEP_OVER,
    MOTION_STEP_OUT,
    MOTION_PAUSE,
    MOTION_ARRIVE, // at `goal`, and at no breakpoint before it
    // These two abandon the tick, and reverse_plan then turns them into a forward motion.
    MOTION_STEP_BACK,
    MOTION_REVERSE,
} Motion;

// Why the game stopped, in the terms of a `stopped` event.
typedef struct Stop {
    const char *reason;
    int breakpoint_id; // or 0
    char text[512];    // may be empty
} Stop;

typedef struct DataBreakpoint {
    int id;
    char *condition; // or NULL
    char key[FIELD_ID_SIZE];
} DataBreakpoint;

typedef struct Debugger {
    Link link;
    int line_shift, column_shift; // 1 if the editor counts from 0
    cJSON *launch;                // its arguments, which `options` points into
    RunOptions options;
    bool never_stops; // the editor asked to run without debugging
    bool configured, quitting, disconnected;
    double next_poll;

    Run run;
    Session *session;
    Tracer *tracer;    // NULL while no game runs
    Image picture;     // of the stopped game
    ToolScreen screen; // that picture, with a note of where it stopped

    Breakpoints breakpoints;
    DataBreakpoint data_breakpoints[WATCHED_FIELD_LIMIT]; // as the tracer numbers its fields
    int breakpoints_made;                                 // the last id that was given out
    int placed_epoch; // the scripts' version in which the breakpoints' lines were found
    int newest_epoch; // the latest version whose lines the editor has been told
    bool stops_on_errors;

    bool runs_tick; // inside debugger_run_tick
    TracedCall call;
    Motion motion;
    const char *motion_reason; // for the stop that ends it
    bool motion_applies;       // to this call: a step does not wander from a tick into `draw`
    bool enters_engine;        // the kit's lines count as well as the game's
    int ticks_begun;           // since the motion did
    TracePlace origin;         // where the motion began
    Activation origin_activation;
    TracePlace goal; // for MOTION_ARRIVE
    Stop arrival;    // what to report there
    // Where the last steps began, so that a step back undoes one exactly.
    TracePlace trail[TRAIL_LIMIT];
    int trail_count;

    bool stopped;
    const Error *fault; // while stopped at one
    cJSON *references;  // while stopped: the questions that variablesReference numbers, from 1
    cJSON *old_sources; // the texts that sourceReference numbers, from 1
} Debugger;

// Answers a request. On failure it has set `error`. `body` starts as NULL.
typedef bool RequestHandler(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error);

// debugger.c

// Answers the requests that have come, if it has not just done so.
void debugger_poll(Debugger *debugger);
// The same, for a long wait inside a tick: it also keeps the window responding.
void debugger_keep_alive(Debugger *debugger);
// Tells the editor, and serves it until it lets the game go on.
void debugger_stop(Debugger *debugger, const Stop *stop);

// requests.c

void requests_answer(Debugger *debugger, const cJSON *request);

// breakpoint_requests.c

RequestHandler set_breakpoints, set_data_breakpoints, set_exception_breakpoints;
// The protocol's Breakpoint object. A `line` of 0 makes it unverified.
cJSON *describe_breakpoint(const Debugger *debugger, int id, int line);

// hits.c

// Places the breakpoints again if another version of the scripts is in play.
void hits_follow_epoch(Debugger *debugger);
// Each returns whether a breakpoint stops the game here, and then fills `stop`. Log messages are
// printed unless `quietly`.
bool hits_breakpoint(Debugger *debugger, int line, bool quietly, Stop *stop);
bool hits_data_breakpoint(Debugger *debugger, const FieldChange *change, Stop *stop);

// motion.c

// For SessionDebugger.attach.
void motion_attach(void *user, Script *script);
// Lets a stopped game go on, or changes what a running one does.
void motion_begin(Debugger *debugger, Motion motion, const char *reason);
// Whether the running line is one that steps stop at.
bool motion_counts_line(const Debugger *debugger);

static inline bool motion_is_backward(Motion motion) {
    return motion == MOTION_STEP_BACK || motion == MOTION_REVERSE;
}

// tick.c

// For SessionDebugger.run_tick.
bool debugger_run_tick(void *user, const TickLoop *loop, int64_t tick, Error *error);

// reverse.c

// Turns a backward motion into a forward one, and returns the tick to start that from.
int64_t reverse_plan(Debugger *debugger);

// inspection.c

RequestHandler inspect_stack, inspect_scopes, inspect_variables, inspect_expression, inspect_field,
    inspect_fault, inspect_source;
