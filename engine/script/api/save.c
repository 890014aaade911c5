// The save slots. Their texts are read once at the start and then live in Lua, so they rewind with
// the game. The files follow them, as an effect of each tick that saves.
#include "script/api/save.h"

#include "script/api/saved_json.h"
#include "script/bind.h"
#include "script/peripherals.h"
#include "store/slots.h"

#include <stdlib.h>

typedef struct ScriptSave {
    Slots starting, pending;
    bool has_pending;
    Buffer starting_text;
    StoreWriter *writer;
} ScriptSave;

// native.starting_slots(): the text of each save that the game starts with, by slot.
static int starting_slots(lua_State *L) {
    const Slots *slots = &script_of(L)->save->starting;
    lua_newtable(L);
    for (int slot = 1; slot <= slots->highest; slot++) {
        if (slots->texts[slot].size > 0) {
            lua_pushlstring(L, slots->texts[slot].data, slots->texts[slot].size);
            lua_rawseti(L, -2, slot);
        }
    }
    return 1;
}

// native.store_slots(texts): what all the files should hold, by slot, once this call has succeeded.
static int store_slots(lua_State *L) {
    ScriptSave *save = bind_changing(L)->save;
    bind_table(L, 1, "the slots");
    save->has_pending = false;
    slots_clear(&save->pending);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        int slot = bind_integer(L, -2, "a slot", 1, SLOT_LIMIT);
        const char *text = bind_string(L, -1, "a slot's text");
        slots_set(&save->pending, slot, text, lua_rawlen(L, -1));
    }
    save->has_pending = true;
    return 0;
}

// native.encode_save(contents): the text of a slot; or nil, and which field cannot be saved.
static int encode_save(lua_State *L) {
    Buffer *text = &script_of(L)->scratch;
    bind_table(L, 1, "the contents");
    lua_pushinteger(L, SAVE_VERSION);
    lua_setfield(L, 1, "version");
    buffer_clear(text);
    Error error;
    if (!json_write_value(L, 1, JSON_SAVED, text, &error)) {
        return bind_push_failure(L, &error);
    }
    buffer_printf(text, "\n");
    if (text->failed || text->size > SAVE_SIZE_LIMIT) {
        bind_fail(L, "the save is larger than the limit of %d MiB", SAVE_SIZE_LIMIT >> 20);
    }
    lua_pushlstring(L, text->data, text->size);
    return 1;
}

static int push_parsed(lua_State *L) {
    saved_json_push(L, lua_touserdata(L, 1), lua_tostring(L, 2));
    return 1;
}

// native.decode_save(text): the contents of a slot.
static int decode_save(lua_State *L) {
    Watchdog *watchdog = &script_of(L)->watchdog;
    const char *text = bind_string(L, 1, "the text");
    // A save that was written must load however slow the machine is, so this time is not counted.
    lua_State *running = watchdog->running;
    watchdog->running = NULL;
    Error error;
    cJSON *root = json_parse("the save", text, lua_rawlen(L, 1), &error);
    int status = LUA_OK;
    bool parsed = root != NULL;
    if (parsed) {
        lua_pushcfunction(L, push_parsed);
        lua_pushlightuserdata(L, root);
        lua_pushvalue(L, 1);
        status = lua_pcall(L, 2, 1, 0);
        cJSON_Delete(root);
    }
    watchdog->running = running;
    if (!parsed) {
        bind_raise(L, &error);
    }
    return status == LUA_OK ? 1 : lua_error(L);
}

// native.save_problem(values): which field could not be saved, or nil.
static int save_problem(lua_State *L) {
    Script *script = bind_reading(L);
    bind_table(L, 1, "the values");
    buffer_clear(&script->scratch);
    Error error;
    bool good = json_write_value(L, 1, JSON_SAVED, &script->scratch, &error);
    lua_pushstring(L, good ? NULL : error.text);
    return 1;
}

static void finish_writing(Script *script, bool commit) {
    ScriptSave *save = script->save;
    if (save->writer) {
        if (commit && save->has_pending) {
            slots_write(&save->pending, script->options.save_folder, save->writer);
        }
        store_writer_poll(save->writer);
    }
    save->has_pending = false;
}

const char *script_starting_save(const Script *script) {
    return script->save->starting_text.size > 0 ? script->save->starting_text.data : "";
}

StoreWriter *script_store_writer(const Script *script) {
    return script->save->writer;
}

static void open_save(lua_State *L, Script *script) {
    ScriptSave *save = script->save = calloc(1, sizeof *save);
    if (!save) {
        bind_out_of_memory(L);
    }
    const ScriptOptions *options = &script->options;
    Error error;
    if (script_may_store(script)) {
        const Warner *warner = assets_warner(script->assets);
        save->writer = store_writer_create(options->saves_in_background, warner);
        if (!save->writer) {
            bind_out_of_memory(L);
        }
        slots_read(&save->starting, options->save_folder, save->writer, warner);
        save->pending.highest = save->starting.highest;
    } else if (options->starting_save &&
               !slots_from_text(&save->starting, options->starting_save, &error)) {
        bind_raise(L, &error);
    }
    slots_to_text(&save->starting, &save->starting_text);
    bind_native(L, (const luaL_Reg[]){{"starting_slots", starting_slots},
                                      {"store_slots", store_slots},
                                      {"encode_save", encode_save},
                                      {"decode_save", decode_save},
                                      {"save_problem", save_problem},
                                      {NULL, NULL}});
}

static void close_save(Script *script) {
    ScriptSave *save = script->save;
    if (save) {
        store_writer_destroy(save->writer);
        slots_free(&save->starting);
        slots_free(&save->pending);
        buffer_free(&save->starting_text);
        free(save);
    }
}

const Binding SAVE_BINDING = {
    .open = open_save, .close = close_save, .finish_effects = finish_writing};
