// Follows a game's scripts line by line, for the debugger and for `why`. It tells a listener of
// each line, and of each change to a watched field, while the script waits. From inside those
// callbacks the listener may read the stack, and may "look": run more Lua, which a snapshot then
// undoes.
#pragma once

#include "base/json.h"
#include "base/path.h"
#include "gfx/image.h"
#include "scene/view.h"
#include "script/script.h"

typedef struct Tracer Tracer;

// A moment inside a tick, which is the same each time that the tick is simulated.
typedef struct TracePlace {
    int64_t tick;
    int line;    // of the last line to begin, in whatever file
    int visit;   // how many lines with that number had begun in the tick, from 1
    int changes; // of watched fields, since that line began
} TracePlace;

enum { FIELD_ID_SIZE = 160, FIELD_TEXT_SIZE = 64, WATCHED_FIELD_LIMIT = 16 };

typedef struct FieldChange {
    int field; // its index among those watched
    char before[FIELD_TEXT_SIZE], after[FIELD_TEXT_SIZE];
    bool by_physics;
} FieldChange;

typedef enum TracedCall { CALL_OTHER, CALL_START, CALL_TICK, CALL_RELOAD, CALL_DRAW } TracedCall;

// Any callback but the first may be NULL.
typedef struct TraceListener {
    // Returns whether to follow the call's lines, which slows it.
    bool (*call_begins)(void *user, TracedCall call);
    void (*line_begins)(void *user, int line);
    // The top frame is then at the line that wrote it. Only ticks are watched.
    void (*field_changed)(void *user, const FieldChange *change);
    void (*coroutine_ended)(void *user, uint64_t coroutine);
    void (*call_failed)(void *user, const Error *error);
    void *user;
} TraceListener;

// Keeps the simulation's state while a look runs, and puts it back afterwards.
typedef struct StateKeeper {
    bool (*hold)(void *user); // false when memory runs out
    void (*put_back)(void *user);
    void *user;
} StateKeeper;

// It takes the place of any other Tracer until it is destroyed. NULL when memory runs out.
Tracer *tracer_create(Script *script, StateKeeper keeper, TraceListener listener);
void tracer_destroy(Tracer *tracer);
// Returns the listener that it had.
TraceListener tracer_listen(Tracer *tracer, TraceListener listener);

// Fields are named by the ids that dev/debugger.lua makes, which hold through a rewind.
void tracer_forget_fields(Tracer *tracer);
// Returns false if the id is malformed, or if too many are watched.
bool tracer_watch_field(Tracer *tracer, const char *id);
int tracer_field_count(const Tracer *tracer);
// Between calls: a watched field's value as text, which is empty if its table does not exist.
void tracer_field_text(Tracer *tracer, int field, char text[FIELD_TEXT_SIZE]);

// These are for a callback.

TracePlace tracer_place(const Tracer *tracer);
// The short name of the running line's file, such as "rooms/hall.lua"; "" if it has no file.
const char *tracer_chunk(const Tracer *tracer);
// Makes the call fail as soon as the callback returns, with no more callbacks.
void tracer_abandon(Tracer *tracer);
// Prints what the call has printed so far, ahead of its other effects.
void tracer_show_printed(Tracer *tracer);
// Time between these two does not count against the script.
void tracer_hold_watchdog(Tracer *tracer);
void tracer_release_watchdog(Tracer *tracer);

// One run of one function.
typedef struct Activation {
    uint64_t coroutine; // 0 outside any; else the same in each simulation
    int depth;          // of calls in that coroutine
    int first_line;     // of the function
    bool tail_called;
} Activation;

// The innermost.
Activation tracer_activation(const Tracer *tracer);
uint64_t tracer_coroutine(const Tracer *tracer);
// The tick that made the coroutine.
int64_t tracer_coroutine_tick(uint64_t coroutine);

typedef struct TraceFrame {
    const char *chunk; // as tracer_chunk; valid until the script goes on
    char name[96];
    int line;
    char kind[64]; // of the function's first argument, if that is an entity; otherwise empty
} TraceFrame;

// The Lua functions that are running, through coroutines, with 0 the innermost. False past the end.
bool tracer_frame(const Tracer *tracer, int index, TraceFrame *frame);

// Looking. These work between calls too, and leave the simulation exactly as it was.

// Calls a function of dev/debugger.lua with `question` and the variables of the frame numbered
// `frame`, if there is one. The caller frees the answer. It is NULL on failure.
cJSON *tracer_ask(Tracer *tracer, const char *function, const cJSON *question, int frame,
                  Error *error);
// Draws the game as it stands. Not for a callback in a CALL_DRAW.
bool tracer_draw(Tracer *tracer, FrameRequest request, Image *picture);

// Scripts' files.

bool chunk_is_game(const char *chunk);
Path chunk_path(const Script *script, const char *chunk);
// False if the file is neither the game's nor the engine's.
bool chunk_of_path(const Script *script, const char *path, Path *chunk);
// As of the epoch in play; NULL if there is no such file.
const Buffer *chunk_text(Script *script, const char *chunk);
// The first line from `line` on that holds code. It is 0 if none does, or if the text is not Lua.
int chunk_next_code_line(const Buffer *text, int line);
