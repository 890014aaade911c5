#include "script/check_calls.h"

#include "script/host.h"

bool script_check_begin(Script *script, Error *error) {
    return script_call(script, &(Call){.entry = "check.begin"}, error);
}

static void take_more(lua_State *L, void *more) {
    *(bool *)more = lua_toboolean(L, 1);
}

bool script_check_step(Script *script, bool *more, Error *error) {
    Call call = {.entry = "check.step", .take = take_more, .user = more};
    return script_call(script, &call, error);
}

typedef struct Report {
    const Warner *warner;
    int *count;
} Report;

static void take_problems(lua_State *L, void *user) {
    const Report *report = user;
    luaL_checktype(L, 1, LUA_TTABLE);
    for (int i = 1; lua_rawgeti(L, 1, i) != LUA_TNIL; i++) {
        warn_text(report->warner, luaL_checkstring(L, -1));
        ++*report->count;
        lua_pop(L, 1);
    }
}

bool script_check_report(Script *script, const Warner *warner, int *count, Error *error) {
    Report report = {warner, count};
    Call call = {
        .entry = "check.results", .phase = PHASE_VIEW, .take = take_problems, .user = &report};
    return script_call(script, &call, error);
}
