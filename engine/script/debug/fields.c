// Watches fields of tables and entities. Lua cannot trap a write without a metatable, which the
// game could see, so each field is read again at every line, call and return.
#include "base/hash.h"
#include "script/api/entity_fields.h"
#include "script/debug/tracer_state.h"
#include "script/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// In the registry: a table from each owner that has been found to its table.
static const char OWNERS[] = "watched owners";

int64_t fields_owner_of(lua_State *L, int index) {
    return entity_is(L, index) ? -entity_id(L, index) : (int64_t)memory_birth_number(L, index);
}

// The stack of search_heap.
enum { WANTED = 1, SEEN, QUEUE, VISITED };

// Pops a value, and queues it if it is new and can lead to a table.
static void enqueue(lua_State *L) {
    if (lua_istable(L, -1) || lua_isfunction(L, -1) || lua_isthread(L, -1)) {
        const void *address = lua_topointer(L, -1);
        if (lua_rawgetp(L, SEEN, address) == LUA_TNIL) {
            lua_pushboolean(L, true);
            lua_rawsetp(L, SEEN, address);
            lua_pushvalue(L, -2);
            lua_rawseti(L, QUEUE, (lua_Integer)lua_rawlen(L, QUEUE) + 1);
        }
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void enqueue_stack(lua_State *L, lua_State *coroutine) {
    lua_Debug frame;
    for (int level = 0; lua_checkstack(coroutine, 1) && lua_getstack(coroutine, level, &frame);
         level++) {
        for (int i = 1; lua_getlocal(coroutine, &frame, i); i++) {
            lua_xmove(coroutine, L, 1);
            enqueue(L);
        }
        lua_getinfo(coroutine, "f", &frame);
        lua_xmove(coroutine, L, 1);
        enqueue(L);
    }
}

static void enqueue_contents(lua_State *L) {
    if (lua_istable(L, VISITED)) {
        for (lua_pushnil(L); lua_next(L, VISITED); enqueue(L)) {
            enqueue(L);
            lua_pushvalue(L, -1);
        }
        if (lua_getmetatable(L, VISITED)) {
            enqueue(L);
        }
    } else if (lua_isfunction(L, VISITED)) {
        for (int i = 1; lua_getupvalue(L, VISITED, i); i++) {
            enqueue(L);
        }
    } else if (lua_tothread(L, VISITED) != L) {
        enqueue_stack(L, lua_tothread(L, VISITED));
    }
}

// Finds the owner among all that can be reached, and keeps it in OWNERS.
static int search_heap(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushvalue(L, LUA_REGISTRYINDEX);
    enqueue(L);
    for (lua_Integer i = 1; lua_rawgeti(L, QUEUE, i) != LUA_TNIL; i++, lua_settop(L, QUEUE)) {
        if (lua_istable(L, VISITED) && fields_owner_of(L, VISITED) == lua_tointeger(L, WANTED)) {
            if (lua_rawgetp(L, LUA_REGISTRYINDEX, OWNERS) == LUA_TNIL) {
                lua_newtable(L);
                lua_pushvalue(L, -1);
                lua_rawsetp(L, LUA_REGISTRYINDEX, OWNERS);
            }
            lua_pushvalue(L, VISITED);
            lua_rawseti(L, -2, lua_tointeger(L, WANTED));
            break;
        }
        enqueue_contents(L);
    }
    return 0;
}

static bool push_known_owner(lua_State *L, const WatchedField *field) {
    return lua_rawgetp(L, LUA_REGISTRYINDEX, OWNERS) == LUA_TTABLE &&
           lua_rawgeti(L, -1, field->owner) == LUA_TTABLE;
}

static bool push_owner(lua_State *L, WatchedField *field) {
    Sim *sim = script_of(L)->sim;
    uint64_t objects_made = sim->objects_made;
    bool born = field->owner < 0 ? -field->owner <= sim->entities_spawned
                                 : (uint64_t)field->owner <= objects_made;
    if (push_known_owner(L, field)) {
        return true;
    }
    if (!born || field->searched) {
        return false;
    }
    field->searched = true;
    lua_pushcfunction(L, search_heap);
    lua_pushinteger(L, field->owner);
    lua_pcall(L, 1, 0, 0);
    // The search's own tables must not renumber those that the game makes next.
    sim->objects_made = objects_made;
    return push_known_owner(L, field);
}

static void describe_value(lua_State *L, char text[FIELD_TEXT_SIZE]) {
    int type = lua_type(L, -1);
    if (lua_isinteger(L, -1)) {
        snprintf(text, FIELD_TEXT_SIZE, LUA_INTEGER_FMT, lua_tointeger(L, -1));
    } else if (type == LUA_TNUMBER) {
        snprintf(text, FIELD_TEXT_SIZE, LUA_NUMBER_FMT, lua_tonumber(L, -1));
    } else if (type == LUA_TSTRING) {
        snprintf(text, FIELD_TEXT_SIZE, "\"%.*s\"", FIELD_TEXT_SIZE - 3, lua_tostring(L, -1));
    } else if (type == LUA_TBOOLEAN) {
        snprintf(text, FIELD_TEXT_SIZE, "%s", lua_toboolean(L, -1) ? "true" : "false");
    } else {
        snprintf(text, FIELD_TEXT_SIZE, type == LUA_TNIL ? "%s" : "<%s>", lua_typename(L, type));
    }
}

static uint64_t bits_of_value(lua_State *L) {
    switch (lua_type(L, -1)) {
    case LUA_TNUMBER:
        // An integer and the float that equals it count as the same, as do 0 and -0.
        return hash_double(0, lua_tonumber(L, -1) + 0.0);
    case LUA_TSTRING:
        return hash_bytes(0, lua_tostring(L, -1), lua_rawlen(L, -1));
    case LUA_TBOOLEAN:
        return (uint64_t)lua_toboolean(L, -1);
    default:
        return (uintptr_t)lua_topointer(L, -1);
    }
}

// Updates the field's value. It runs on the main thread, which is idle and has no hook.
static int read_field(lua_State *L) {
    WatchedField *field = lua_touserdata(L, 1);
    bool found = push_owner(L, field);
    int owner = lua_gettop(L);
    if (!found || (field->owner < 0 && !entity_fields_owner(L, owner))) {
        field->value = (FieldValue){.type = LUA_TNONE};
        return 0;
    }
    if (field->key_type == 'i') {
        lua_pushinteger(L, strtoll(field->key, NULL, 10));
    } else {
        lua_pushstring(L, field->key);
    }
    int type = field->owner < 0 ? lua_gettable(L, owner) : lua_rawget(L, owner);
    uint64_t bits = bits_of_value(L);
    if (type != field->value.type || bits != field->value.bits) {
        field->value = (FieldValue){.type = type, .bits = bits};
        describe_value(L, field->value.text);
    }
    return 0;
}

static void refresh(const Tracer *tracer, WatchedField *field) {
    lua_State *idle = tracer->script->sim->lua;
    if (!idle) {
        return;
    }
    lua_pushcfunction(idle, read_field);
    lua_pushlightuserdata(idle, field);
    if (lua_pcall(idle, 1, 0, 0) != LUA_OK) {
        lua_pop(idle, 1);
    }
}

static void refresh_anew(const Tracer *tracer, WatchedField *field) {
    field->searched = false;
    field->value.type = LUA_TNONE;
    refresh(tracer, field);
}

void fields_begin_call(Tracer *tracer) {
    for (int i = 0; i < tracer->field_count && tracer->in_tick; i++) {
        refresh_anew(tracer, &tracer->fields[i]);
    }
}

static bool is_physics_step(lua_State *L, lua_Debug *event) {
    return event->event == LUA_HOOKRET && lua_getinfo(L, "n", event) && event->name &&
           strcmp(event->name, "physics_step") == 0;
}

static void report(Tracer *tracer, int index, const FieldValue *before) {
    lua_Debug *event = tracer->event;
    FieldChange change = {.field = index, .by_physics = is_physics_step(tracer->running, event)};
    memcpy(change.before, before->text, sizeof change.before);
    memcpy(change.after, tracer->fields[index].value.text, sizeof change.after);
    tracer->place.changes++;
    tracer->skipped_levels = event->event == LUA_HOOKCALL;
    tracer->shown_line = event->event == LUA_HOOKLINE ? tracer->writing_line : 0;
    tracer->listener.field_changed(tracer->listener.user, &change);
    tracer->skipped_levels = tracer->shown_line = 0;
}

void fields_check(Tracer *tracer, lua_State *L, lua_Debug *event) {
    for (int i = 0; i < tracer->field_count && !tracer->abandoned; i++) {
        WatchedField *field = &tracer->fields[i];
        FieldValue before = field->value;
        refresh(tracer, field);
        bool exists = before.type != LUA_TNONE && field->value.type != LUA_TNONE;
        if (exists && tracer->listener.field_changed &&
            (before.type != field->value.type || before.bits != field->value.bits)) {
            report(tracer, i, &before);
        }
    }
    lua_Debug caller;
    if (event->event == LUA_HOOKRET && lua_getstack(L, 1, &caller) &&
        lua_getinfo(L, "l", &caller) && caller.currentline > 0) {
        tracer->writing_line = caller.currentline;
    }
}

void tracer_forget_fields(Tracer *tracer) {
    tracer->field_count = 0;
}

// An id is "OWNER:TYPE:KEY", such as "-3:s:hp".
bool tracer_watch_field(Tracer *tracer, const char *id) {
    char *rest;
    WatchedField field = {.owner = strtoll(id, &rest, 10)};
    if (tracer->field_count == WATCHED_FIELD_LIMIT || field.owner == 0 ||
        field.owner == INT64_MIN || strlen(id) >= FIELD_ID_SIZE ||
        (strncmp(rest, ":s:", 3) != 0 && strncmp(rest, ":i:", 3) != 0)) {
        return false;
    }
    field.key_type = rest[1];
    snprintf(field.key, sizeof field.key, "%s", rest + 3);
    refresh_anew(tracer, &field);
    tracer->fields[tracer->field_count++] = field;
    return true;
}

int tracer_field_count(const Tracer *tracer) {
    return tracer->field_count;
}

void tracer_field_text(Tracer *tracer, int field, char text[FIELD_TEXT_SIZE]) {
    refresh_anew(tracer, &tracer->fields[field]);
    memcpy(text, tracer->fields[field].value.text, FIELD_TEXT_SIZE);
}
