// The inside of a Tracer, shared by the files of this folder.
#pragma once

#include "script/host.h"
#include "script/tracer.h"

// Lines whose numbers differ by a multiple of this share a count, which is just as repeatable.
enum { VISIT_COUNTS = 1024 };

// Enough of a value to tell that it has changed.
typedef struct FieldValue {
    int type; // LUA_TNONE while the table does not exist
    uint64_t bits;
    char text[FIELD_TEXT_SIZE];
} FieldValue;

typedef struct WatchedField {
    int64_t owner;           // a table's birth number, or minus an entity's id
    char key_type;           // 's' for a string, 'i' for an integer
    char key[FIELD_ID_SIZE]; // as text
    bool searched;           // the heap has been searched for the owner during this call
    FieldValue value;
} WatchedField;

struct Tracer {
    Follower follower;
    Follower *replaced;
    Script *script;
    StateKeeper keeper;
    TraceListener listener;
    bool abandoned;
    int holds, held_beats;
    lua_State *held_coroutine;

    // During a callback. `running` is the innermost coroutine, and NULL at other times.
    lua_State *running;
    lua_Debug *event;   // NULL after a failure
    int skipped_levels; // a function that is being called is not yet part of the stack
    int shown_line;     // for the top frame, in place of its own; or 0

    TracePlace place;
    int visits[VISIT_COUNTS];

    WatchedField fields[WATCHED_FIELD_LIMIT];
    int field_count;
    bool in_tick;
    int writing_line; // what the innermost Lua function is in the middle of
};

// The coroutine that holds the frame, and its activation record; NULL past the end.
lua_State *stack_find_frame(const Tracer *tracer, int index, lua_Debug *frame);
// The coroutine in which the failure of the call began.
lua_State *stack_failed_coroutine(const Tracer *tracer);
const char *stack_chunk_of(const lua_Debug *frame);

// Takes each field's value as the one to compare with.
void fields_begin_call(Tracer *tracer);
// Reports the fields that have changed since the last event.
void fields_check(Tracer *tracer, lua_State *L, lua_Debug *event);
// The `owner` of a WatchedField, for the table at `index`.
int64_t fields_owner_of(lua_State *L, int index);
