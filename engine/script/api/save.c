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
    if (script_of(L)->muted) {
        return 0;
    }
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

// As lua_pcall, but the watchdog does not count the time. A save within the size limit must be
// written and loaded however slow the machine is.
static int call_untimed(lua_State *L, int argument_count, int result_count) {
    Watchdog *watchdog = &script_of(L)->watchdog;
    lua_State *running = watchdog->running;
    watchdog->running = NULL;
    int status = lua_pcall(L, argument_count, result_count, 0);
    watchdog->running = running;
    return status;
}

static int push_encoded(lua_State *L) {
    Buffer *text = &script_of(L)->scratch;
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

// native.encode_save(contents): the text of a slot; or nil, and which field cannot be saved.
static int encode_save(lua_State *L) {
    bind_table(L, 1, "the contents");
    lua_pushcfunction(L, push_encoded);
    lua_pushvalue(L, 1);
    return call_untimed(L, 1, 2) == LUA_OK ? 2 : lua_error(L);
}

// The caller owns the parsed tree, and frees it even if this raises.
static int push_decoded(lua_State *L) {
    cJSON **root = lua_touserdata(L, 1);
    const char *text = lua_tostring(L, 2);
    Error error;
    *root = json_parse("the save", text, lua_rawlen(L, 2), &error);
    if (!*root) {
        bind_raise(L, &error);
    }
    saved_json_push(L, *root, text);
    return 1;
}

// native.decode_save(text): the contents of a slot.
static int decode_save(lua_State *L) {
    bind_string(L, 1, "the text");
    cJSON *root = NULL;
    lua_pushcfunction(L, push_decoded);
    lua_pushlightuserdata(L, (void *)&root);
    lua_pushvalue(L, 1);
    int status = call_untimed(L, 2, 1);
    cJSON_Delete(root);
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
