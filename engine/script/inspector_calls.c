#include "script/inspector_calls.h"

#include "script/bind.h"

typedef struct Pick {
    Vec2 place;
    int64_t *entity;
} Pick;

static int push_place(lua_State *L, void *user) {
    const Pick *pick = user;
    lua_pushnumber(L, pick->place.x);
    lua_pushnumber(L, pick->place.y);
    return 2;
}

static void take_entity(lua_State *L, void *user) {
    *((Pick *)user)->entity = luaL_checkinteger(L, 1);
}

bool script_pick_entity(Script *script, Vec2 place, Inspection *inspection, Error *error) {
    Pick pick = {place, &inspection->entity};
    Call call = {"inspector.pick", PHASE_VIEW, push_place, take_entity, &pick};
    return script_call(script, &call, error);
}

static int push_entity(lua_State *L, void *user) {
    lua_pushinteger(L, ((Inspection *)user)->entity);
    return 1;
}

static void take_description(lua_State *L, void *user) {
    Inspection *inspection = user;
    call_take_text(L, 1, &inspection->text);
    if (inspection->text.size > 0) {
        inspection->box = bind_rect(L, 2, "the entity's box");
    }
}

bool script_inspect_entity(Script *script, Inspection *inspection, Error *error) {
    buffer_clear(&inspection->text);
    Call call = {"inspector.describe", PHASE_VIEW, push_entity, take_description, inspection};
    return inspection->entity == 0 || script_call(script, &call, error);
}
