// Records physics queries and times the parts of a tick, for the overlay.
#include "script/probes.h"
#include "os/clock.h"
#include "script/api/entity.h"
#include "script/bind.h"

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
    static const char *const PARTS[TICK_PART_COUNT + 1] = {"tick;scripts", "tick;physics",
                                                           "tick;events", "tick;camera", "tick"};
    Script *script = script_of(L);
    Probes *probes = &script->probes;
    if (!probes->on && !script->profiler.timer) {
        return 0;
    }
    int part = bind_integer(L, 1, "the part", 0, TICK_PART_COUNT);
    script->profiler.call = PARTS[part];
    if (!probes->on) {
        return 0;
    }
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

// native.entity_id(entity): a number that stands for it across a rewind.
static int id_of(lua_State *L) {
    lua_pushinteger(L, entity_check(L, 1)->id);
    return 1;
}

static void open_probes(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"mark", mark}, {"entity_id", id_of}, {NULL, NULL}});
}

const Binding PROBES_BINDING = {.open = open_probes};
