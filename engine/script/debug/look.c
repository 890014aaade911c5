// Runs Lua in a stopped game, and then undoes it. The snapshot holds the stopped coroutines too, so
// they go on from exactly where they were, whatever the look did or collected.
#include "script/api/settings.h"
#include "script/debug/tracer_state.h"
#include "script/frame.h"

// What a call changes outside the arena.
typedef struct Outside {
    Phase phase;
    bool muted;
    Rng view_rng;
    size_t bytes_allocated, bytes_before_emergency;
    Follower *follower;
    bool probing;
    ScriptSettings settings;
} Outside;

static bool begin_look(Tracer *tracer, Outside *outside) {
    Script *script = tracer->script;
    tracer_hold_watchdog(tracer);
    if (!tracer->keeper.hold(tracer->keeper.user)) {
        tracer_release_watchdog(tracer);
        return false;
    }
    *outside = (Outside){script->phase,
                         script->muted,
                         script->view_rng,
                         script->bytes_allocated,
                         script->bytes_before_emergency,
                         script->watchdog.follower,
                         script->probes.on,
                         *script->settings};
    script->muted = true;
    script->bytes_allocated = 0;
    script->watchdog.follower = NULL;
    script->probes.on = false;
    script->sim->caller = NULL; // the stopped call is using it
    return true;
}

static void end_look(Tracer *tracer, const Outside *outside) {
    Script *script = tracer->script;
    tracer->keeper.put_back(tracer->keeper.user);
    script->phase = outside->phase;
    script->muted = outside->muted;
    script->view_rng = outside->view_rng;
    script->bytes_allocated = outside->bytes_allocated;
    script->bytes_before_emergency = outside->bytes_before_emergency;
    script->watchdog.follower = outside->follower;
    script->probes.on = outside->probing;
    *script->settings = outside->settings;
    tracer_release_watchdog(tracer);
}

static void push_json(lua_State *L, const cJSON *json) {
    luaL_checkstack(L, 2, NULL);
    if (cJSON_IsString(json)) {
        lua_pushstring(L, json->valuestring);
    } else if (cJSON_IsNumber(json)) {
        lua_pushinteger(L, json->valueint);
    } else if (cJSON_IsArray(json) || cJSON_IsObject(json)) {
        lua_newtable(L);
        for (const cJSON *item = json->child; item; item = item->next) {
            push_json(L, item);
            if (cJSON_IsObject(json)) {
                lua_setfield(L, -2, item->string);
            } else {
                lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
            }
        }
    } else {
        lua_pushboolean(L, cJSON_IsTrue(json));
    }
}

// The value on top is one that dev/debugger.lua made, so it is shallow. An empty table is a list.
static cJSON *to_json(lua_State *L) {
    if (lua_type(L, -1) == LUA_TSTRING) {
        return cJSON_CreateString(lua_tostring(L, -1));
    }
    if (!lua_istable(L, -1) || !lua_checkstack(L, 3)) {
        return lua_isnumber(L, -1) ? cJSON_CreateNumber(lua_tonumber(L, -1))
                                   : cJSON_CreateBool(lua_toboolean(L, -1));
    }
    cJSON *object = NULL;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING) {
            object = object ? object : cJSON_CreateObject();
            cJSON_AddItemToObject(object, lua_tostring(L, -2), to_json(L));
        }
    }
    cJSON *list = object ? NULL : cJSON_CreateArray();
    for (lua_Integer i = 1; list && i <= (lua_Integer)lua_rawlen(L, -1); i++) {
        lua_rawgeti(L, -1, i);
        cJSON_AddItemToArray(list, to_json(L));
        lua_pop(L, 1);
    }
    return object ? object : list;
}

typedef struct Question {
    const cJSON *json;
    lua_State *coroutine; // that holds `frame`, or NULL
    lua_Debug frame;
    cJSON *answer;
} Question;

// Pops a value, and adds { name, value } to the list below it.
static void add_variable(lua_State *L, const char *name) {
    lua_createtable(L, 0, 2);
    lua_insert(L, -2);
    lua_setfield(L, -2, "value");
    lua_pushstring(L, name);
    lua_setfield(L, -2, "name");
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static void push_locals(lua_State *L, Question *question, int step) {
    lua_newtable(L);
    const char *name;
    lua_State *from = question->coroutine;
    for (int i = step; from && (name = lua_getlocal(from, &question->frame, i)); i += step) {
        lua_xmove(from, L, 1);
        add_variable(L, name);
    }
}

static void push_upvalues(lua_State *L, Question *question) {
    lua_newtable(L);
    if (question->coroutine) {
        lua_getinfo(question->coroutine, "f", &question->frame);
        lua_xmove(question->coroutine, L, 1);
        lua_insert(L, -2);
        const char *name;
        for (int i = 1; (name = lua_getupvalue(L, -2, i)); i++) {
            add_variable(L, name);
        }
        lua_remove(L, -2);
    }
}

static int owner_of(lua_State *L) {
    bind_table(L, 1, "the owner");
    lua_pushinteger(L, fields_owner_of(L, 1));
    return 1;
}

// Pushes the question and a dev.Frame.
static int push_question(lua_State *L, void *user) {
    Question *question = user;
    push_json(L, question->json);
    if (question->coroutine && !lua_checkstack(question->coroutine, 1)) {
        question->coroutine = NULL;
    }
    lua_newtable(L);
    push_locals(L, question, 1);
    lua_setfield(L, -2, "locals");
    push_locals(L, question, -1);
    lua_setfield(L, -2, "varargs");
    push_upvalues(L, question);
    lua_setfield(L, -2, "upvalues");
    lua_pushcfunction(L, owner_of);
    lua_setfield(L, -2, "owner_of");
    return 2;
}

static void take_answer(lua_State *L, void *user) {
    lua_settop(L, 1);
    ((Question *)user)->answer = to_json(L);
}

cJSON *tracer_ask(Tracer *tracer, const char *function, const cJSON *json, int frame,
                  Error *error) {
    Question question = {.json = json};
    question.coroutine = stack_find_frame(tracer, frame, &question.frame);
    char entry[64];
    snprintf(entry, sizeof entry, "debugger.%s", function);
    error_out_of_memory(error);
    Outside outside;
    if (begin_look(tracer, &outside)) {
        Call call = {entry, PHASE_TICK, push_question, take_answer, &question};
        script_call(tracer->script, &call, error);
        end_look(tracer, &outside);
    }
    error->text[strcspn(error->text, "\n")] = '\0';
    return question.answer;
}

bool tracer_draw(Tracer *tracer, FrameRequest request, Image *picture) {
    Outside outside;
    if (!begin_look(tracer, &outside)) {
        return false;
    }
    Error ignored;
    bool drawn = frame_compose(tracer->script, request, picture, &ignored);
    end_look(tracer, &outside);
    if (!drawn && !request.without_scripts) {
        // Halfway through a tick, a draw function may not find what it expects.
        request.without_scripts = true;
        return tracer_draw(tracer, request, picture);
    }
    return drawn;
}
