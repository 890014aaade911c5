// Reads the stack of a stopped script as one list, through the coroutines that it has resumed.
#include "script/debug/tracer_state.h"

#include "script/api/entity.h"

#include <string.h>

enum { NESTING_LIMIT = 200 }; // Lua's own limit on nested C calls

const char *stack_chunk_of(const lua_Debug *frame) {
    return frame->source[0] == '@' ? frame->source + 1 : "";
}

// A coroutine that waits for another, or passes on its error, is in a C function whose first
// argument is that other.
static lua_State *resumed_by(lua_State *L) {
    lua_Debug frame;
    if (!lua_getstack(L, 0, &frame) || !lua_getinfo(L, "S", &frame) || frame.what[0] != 'C' ||
        !lua_checkstack(L, 1) || !lua_getlocal(L, &frame, 1)) {
        return NULL;
    }
    lua_State *inner = lua_tothread(L, -1);
    lua_pop(L, 1);
    return inner;
}

lua_State *stack_failed_coroutine(const Tracer *tracer) {
    lua_State *failed = tracer->script->sim->caller;
    for (int i = 0; i < NESTING_LIMIT; i++) {
        lua_State *inner = resumed_by(failed);
        if (!inner || lua_status(inner) <= LUA_YIELD) {
            break;
        }
        failed = inner;
    }
    return failed;
}

lua_State *stack_find_frame(const Tracer *tracer, int index, lua_Debug *frame) {
    lua_State *chain[NESTING_LIMIT];
    int count = 0;
    lua_State *L = tracer->running && index >= 0 ? tracer->script->sim->caller : NULL;
    for (; L && count < NESTING_LIMIT; L = L == tracer->running ? NULL : resumed_by(L)) {
        chain[count++] = L;
    }
    for (int level = tracer->skipped_levels; count > 0; count--, level = 0) {
        L = chain[count - 1];
        for (; lua_getstack(L, level, frame); level++) {
            if (lua_getinfo(L, "l", frame) && frame->currentline > 0 && index-- == 0) {
                return L;
            }
        }
    }
    return NULL;
}

// Lua names a function by how it was called, which says nothing of a callback, so the name is read
// from the line that defines it, as in "function room.update(" or "on_enter = function(".
static bool name_from_source(const Tracer *tracer, const lua_Debug *info, TraceFrame *frame) {
    const Buffer *text = frame->chunk[0] ? chunk_text(tracer->script, frame->chunk) : NULL;
    const char *at = text ? text->data : NULL;
    for (int line = 1; at && line < info->linedefined; line++) {
        at = strchr(at, '\n');
        at = at ? at + 1 : NULL;
    }
    char line[256], after[2];
    snprintf(line, sizeof line, "%.*s", at ? (int)strcspn(at, "\n") : 0, at ? at : "");
    const char *start = line + strspn(line, " \t");
    start += strncmp(start, "local ", 6) == 0 ? 6 : 0;
    return sscanf(start, "function %95[A-Za-z0-9_.:] %1[(]", frame->name, after) == 2 ||
           sscanf(start, "%95[A-Za-z0-9_.] = function %1[(]", frame->name, after) == 2;
}

// Pushing the key allocates nothing, since the runtime holds that string.
static void read_kind(lua_State *L, const lua_Debug *info, TraceFrame *frame) {
    int top = lua_gettop(L);
    frame->kind[0] = '\0';
    if (lua_checkstack(L, 4) && lua_getlocal(L, info, 1) && entity_is(L, -1)) {
        lua_pushliteral(L, "kind");
        if (lua_rawget(L, -2) == LUA_TSTRING) {
            snprintf(frame->kind, sizeof frame->kind, "%s", lua_tostring(L, -1));
        }
    }
    lua_settop(L, top);
}

bool tracer_frame(const Tracer *tracer, int index, TraceFrame *frame) {
    lua_Debug info;
    lua_State *L = stack_find_frame(tracer, index, &info);
    if (!L) {
        return false;
    }
    lua_getinfo(L, "Sn", &info);
    read_kind(L, &info, frame);
    frame->chunk = stack_chunk_of(&info);
    frame->line = index == 0 && tracer->shown_line ? tracer->shown_line : info.currentline;
    if (info.linedefined == 0) {
        snprintf(frame->name, sizeof frame->name, "the top level");
    } else if (name_from_source(tracer, &info, frame)) {
        return true;
    } else if (info.name && info.name[0] != '?') {
        snprintf(frame->name, sizeof frame->name, "%s", info.name);
    } else {
        snprintf(frame->name, sizeof frame->name, "the function at line %d", info.linedefined);
    }
    return true;
}

// Reaching a level takes time in proportion to it, so the last is found by bisection.
static int count_levels(lua_State *L) {
    lua_Debug frame;
    int present = 0, absent = 8;
    while (lua_getstack(L, absent, &frame)) {
        present = absent;
        absent *= 2;
    }
    while (absent - present > 1) {
        int middle = (present + absent) / 2;
        *(lua_getstack(L, middle, &frame) ? &present : &absent) = middle;
    }
    return absent;
}

Activation tracer_activation(const Tracer *tracer) {
    lua_State *L = tracer->running;
    lua_Debug frame = {0};
    int level = tracer->skipped_levels;
    while (lua_getstack(L, level, &frame) && lua_getinfo(L, "St", &frame) && frame.what[0] == 'C') {
        level++;
    }
    return (Activation){.coroutine = tracer_coroutine(tracer),
                        .depth = count_levels(L) - level,
                        .first_line = frame.linedefined,
                        .tail_called = frame.istailcall};
}
