// What the overlay and the zone editor need that a game may not have: a clock, and files.
#include "base/file.h"
#include "os/clock.h"
#include "script/bind.h"
#include "script/probes.h"

Probes *script_probes(Script *script) {
    return &script->probes;
}

void probes_note(Script *script, ProbeShape shape, Rect at, bool hit) {
    Probes *probes = &script->probes;
    if (probes->on && script->phase == PHASE_TICK && probes->count < PROBE_LIMIT) {
        probes->items[probes->count++] = (Probe){shape, at, hit};
    }
}

// native.mark(n): part n of the tick has ended, or with 0, the tick begins.
static int mark(lua_State *L) {
    Probes *probes = &script_of(L)->probes;
    if (!probes->on) {
        return 0;
    }
    int part = bind_integer(L, 1, "the part", 0, TICK_PART_COUNT);
    double now = clock_now();
    if (part == 0) {
        probes->count = 0;
    } else {
        double *seconds = &probes->seconds[part - 1];
        *seconds = maths_lerp(*seconds, now - probes->part_began, 0.05);
    }
    probes->part_began = now;
    return 0;
}

// native.read_file(path): its bytes as they are on disk now, or nil and why.
static int read_file(lua_State *L) {
    Buffer *contents = &script_of(L)->scratch;
    Error error;
    if (!file_read(bind_string(L, 1, "the path"), contents, &error)) {
        return bind_push_failure(L, &error);
    }
    lua_pushlstring(L, contents->data, contents->size);
    return 1;
}

// native.write_file(path, bytes): nothing, or why not.
static int write_file(lua_State *L) {
    const char *path = bind_string(L, 1, "the path");
    const char *bytes = bind_string(L, 2, "the contents");
    Error error;
    if (file_write_atomic(path, bytes, lua_rawlen(L, 2), &error)) {
        return 0;
    }
    lua_pushstring(L, error.text);
    return 1;
}

static void open_tools(lua_State *L, Script *script) {
    (void)script;
    bind_native(
        L, (const luaL_Reg[]){
               {"mark", mark}, {"read_file", read_file}, {"write_file", write_file}, {NULL, NULL}});
}

const Binding TOOLS_BINDING = {.open = open_tools};
