// The save file: read once at the start, and written as an effect of the tick that asked for it.
#include "script/api/saved_json.h"
#include "script/bind.h"
#include "script/peripherals.h"
#include "store/stored.h"

#include <stdlib.h>

typedef struct ScriptSave {
    cJSON *parsed; // held here, since pushing it may raise
    Buffer starting, on_disk, pending;
} ScriptSave;

static int depth_of(const cJSON *value) {
    int deepest = 0;
    for (const cJSON *item = value->child; item; item = item->next) {
        deepest = max_int(deepest, depth_of(item));
    }
    return deepest + 1;
}

static bool holds_objects(const cJSON *root, const char *key, Error *error) {
    const cJSON *group = cJSON_GetObjectItemCaseSensitive(root, key);
    bool good = cJSON_IsObject(group);
    for (const cJSON *item = good ? group->child : NULL; item; item = item->next) {
        good &= cJSON_IsObject(item) || cJSON_IsArray(item);
    }
    return good || error_set(error, "'%s' is missing, or is not a table of tables", key);
}

static bool check_save(const cJSON *root, Error *error) {
    const cJSON *game = cJSON_GetObjectItemCaseSensitive(root, "game");
    if (!cJSON_IsObject(game) && !cJSON_IsArray(game)) {
        return error_set(error, "'game' is missing, or is not a table");
    }
    return holds_objects(root, "rooms", error) && holds_objects(root, "kit", error) &&
           (depth_of(root) <= JSON_DEPTH_LIMIT + 1 || error_set(error, "it nests too deeply"));
}

static const StoredFormat FORMAT = {.version = 1, .keeps_previous = true, .check = check_save};

static Path save_path(const Script *script) {
    return path_join(script->options.save_folder, "save.json");
}

// native.read_save(): the save that the game starts from, or nil.
static int read_save(lua_State *L) {
    ScriptSave *save = script_of(L)->save;
    if (!save->parsed) {
        return 0;
    }
    saved_json_push(L, save->parsed, save->starting.data);
    return 1;
}

// native.write_save(contents): which field cannot be saved, or nil.
static int write_save(lua_State *L) {
    Script *script = bind_changing(L);
    bind_table(L, 1, "the contents");
    lua_pushinteger(L, FORMAT.version);
    lua_setfield(L, 1, "version");
    Buffer *text = &script->scratch;
    buffer_clear(text);
    Error error;
    if (!json_write_value(L, 1, JSON_SAVED, text, &error)) {
        lua_pushstring(L, error.text);
        return 1;
    }
    buffer_clear(&script->save->pending);
    buffer_printf(&script->save->pending, "%s\n", text->data);
    return 0;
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
    if (save->pending.size == 0) {
        return;
    }
    bool is_news = !save->on_disk.data || strcmp(save->pending.data, save->on_disk.data) != 0;
    if (commit && is_news && script_may_store(script)) {
        Path path = save_path(script);
        Error error;
        if (stored_write(path.text, FORMAT, &save->pending, &error)) {
            buffer_clear(&save->on_disk);
            buffer_append(&save->on_disk, save->pending.data, save->pending.size);
        } else {
            warn_at(assets_warner(script->assets), path.text, 0,
                    "the game was not saved, and any earlier save is unharmed: %s", error.text);
        }
    }
    buffer_clear(&save->pending);
}

const char *script_starting_save(const Script *script) {
    return script->save->parsed ? script->save->starting.data : "";
}

static void open_save(lua_State *L, Script *script) {
    ScriptSave *save = script->save = calloc(1, sizeof *save);
    if (!save) {
        bind_out_of_memory(L);
    }
    const char *recorded = script->options.starting_save;
    if (recorded && *recorded) {
        buffer_printf(&save->starting, "%s", recorded);
        Error error;
        save->parsed = stored_parse("the recording's save", &save->starting, FORMAT, &error);
        if (!save->parsed) {
            bind_raise(L, &error);
        }
    } else if (!recorded && script->options.save_folder) {
        Path path = save_path(script);
        save->parsed =
            stored_read(path.text, FORMAT, &save->starting, assets_warner(script->assets));
        buffer_printf(&save->on_disk, "%s", script_starting_save(script));
    }
    bind_native(L, (const luaL_Reg[]){{"read_save", read_save},
                                      {"write_save", write_save},
                                      {"save_problem", save_problem},
                                      {NULL, NULL}});
}

static void close_save(Script *script) {
    ScriptSave *save = script->save;
    if (save) {
        cJSON_Delete(save->parsed);
        buffer_free(&save->starting);
        buffer_free(&save->on_disk);
        buffer_free(&save->pending);
        free(save);
    }
}

const Binding SAVE_BINDING = {
    .open = open_save, .close = close_save, .finish_effects = finish_writing};
