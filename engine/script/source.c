#include "script/source.h"

#include "base/file.h"
#include "os/heap.h"
#include "script/bind.h"
#include "script/key_order.h"
#include "script/traceback.h"

#include <stdlib.h>

typedef struct Source {
    Buffer text;
    Buffer compiled; // our own dump of `text`; empty until it has compiled once
} Source;

static void free_source(void *asset) {
    Source *source = asset;
    buffer_free(&source->text);
    buffer_free(&source->compiled);
    free(source);
}

static size_t weigh_source(const void *asset) {
    const Source *source = asset;
    return heap_bytes(source) + heap_bytes(source->text.data) + heap_bytes(source->compiled.data);
}

static void *load_source(Assets *assets, const char *path, const char *options, Error *error) {
    (void)options;
    Source *source = calloc(1, sizeof *source);
    if (!source) {
        error_out_of_memory(error);
        return NULL;
    }
    Path found = path_join(".", path);
    path_find_any_case(&found, assets_warner(assets));
    assets_depend(assets, found.text);
    if (!file_read_text(found.text, &source->text, error)) {
        free_source(source);
        return NULL;
    }
    return source;
}

static const AssetType SOURCE = {.load = load_source, .free = free_source, .weigh = weigh_source};

// NULL if there is no such file. The attempt is enough to have it watched.
static Source *find_source(lua_State *L, const char *chunk) {
    Script *script = script_of(L);
    Path path = traceback_chunk_path(script, chunk);
    Error error;
    AssetId id = assets_load(script->assets, &SOURCE, path.text, "", &error);
    if (!id && !assets_file_was_missing(script->assets, &SOURCE, path.text, "")) {
        bind_raise(L, &error);
    }
    return assets_get(script->assets, &SOURCE, id);
}

const Buffer *source_text_of(Script *script, const char *chunk) {
    Path path = traceback_chunk_path(script, chunk);
    Error ignored;
    AssetId id = assets_load(script->assets, &SOURCE, path.text, "", &ignored);
    const Source *source = assets_get(script->assets, &SOURCE, id);
    return source ? &source->text : NULL;
}

static int write_dump(lua_State *L, const void *bytes, size_t size, void *buffer) {
    (void)L;
    buffer_append(buffer, bytes, size);
    return 0;
}

static bool push_chunk(lua_State *L, const char *chunk) {
    Source *source = find_source(L, chunk);
    if (!source) {
        return false;
    }
    const char *name = lua_pushfstring(L, "@%s", chunk);
    bool cached = source->compiled.size > 0 && !source->compiled.failed;
    const Buffer *code = cached ? &source->compiled : &source->text;
    // As in the `lua` program, a first line such as "#!/usr/bin/lua" is skipped.
    size_t skipped = code->size > 0 && code->data[0] == '#' ? strcspn(code->data, "\r\n") : 0;
    const char *start = skipped ? code->data + skipped : code->data;
    traceback_note_chunk(L, chunk);
    if (luaL_loadbufferx(L, start, code->size - skipped, name, cached ? "b" : "t") != LUA_OK) {
        const char *message = lua_tostring(L, -1);
        if (!strstr(message, ".lua:")) {
            lua_pushfstring(L, "%s:1: %s", chunk, message);
        }
        // A syntax error in the kit is the kit's, whichever game file asked for it.
        Error error;
        Path path = traceback_chunk_path(script_of(L), chunk);
        const char *place = strstr(lua_tostring(L, -1), ".lua:");
        error_set(&error, "%s:%s", path.text, place ? place + 5 : message);
        bind_raise(L, &error);
    }
    if (!cached) {
        buffer_clear(&source->compiled);
        lua_dump(L, write_dump, &source->compiled, false);
    }
    return true;
}

// native.compile(chunk, globals): the file as a function, or nothing if there is no such file.
static int compile(lua_State *L) {
    bind_table(L, 2, "globals");
    if (!push_chunk(L, bind_string(L, 1, "the file"))) {
        return 0;
    }
    lua_pushvalue(L, 2);
    lua_setupvalue(L, -2, 1);
    return 1;
}

static int source_text(lua_State *L) {
    const Source *source = find_source(L, bind_string(L, 1, "the file"));
    if (source) {
        lua_pushlstring(L, source->text.data, source->text.size);
    }
    return source != NULL;
}

static int chunk_path(lua_State *L) {
    Path path = traceback_chunk_path(script_of(L), bind_string(L, 1, "the file"));
    lua_pushstring(L, path.text);
    return 1;
}

// native.list(folder): the names in it, a folder's ending with a slash.
static int list(lua_State *L) {
    Script *script = script_of(L);
    Path folder = traceback_chunk_path(script, bind_string(L, 1, "the folder"));
    FolderListing listing = folder_list(folder.text);
    buffer_clear(&script->scratch);
    for (int i = 0; i < listing.count; i++) {
        Path path = path_join(folder.text, listing.names[i]);
        buffer_printf(&script->scratch, "%s%s%c", listing.names[i],
                      path_is_folder(path.text) ? "/" : "", '\0');
    }
    folder_listing_free(&listing);
    lua_newtable(L);
    for (size_t at = 0; at < script->scratch.size; at += strlen(script->scratch.data + at) + 1) {
        lua_pushstring(L, script->scratch.data + at);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    return 1;
}

// native.defined_at(fn): its chunk and its first and last lines.
static int defined_at(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    lua_Debug info;
    lua_getinfo(L, ">S", &info);
    lua_pushstring(L, info.source + 1);
    lua_pushinteger(L, info.linedefined);
    lua_pushinteger(L, info.lastlinedefined);
    return 3;
}

// native.load_text(text, name, globals): text as a function with a traceable name, or nil and why.
static int load_text(lua_State *L) {
    const char *text = bind_string(L, 1, "the text");
    const char *name = lua_pushfstring(L, "=%s", bind_string(L, 2, "the name"));
    bind_table(L, 3, "globals");
    if (luaL_loadbufferx(L, text, lua_rawlen(L, 1), name, "t") != LUA_OK) {
        lua_pushnil(L);
        lua_insert(L, -2);
        return 2;
    }
    lua_pushvalue(L, 3);
    lua_setupvalue(L, -2, 1);
    return 1;
}

void source_boot(lua_State *L) {
    static const char BOOT[] = "corbel/runtime/boot.lua";
    key_order_number_functions(L);
    if (!push_chunk(L, BOOT)) {
        Error error;
        Path path = traceback_chunk_path(script_of(L), BOOT);
        error_at(&error, path.text, 0, "missing; the engine's installation is incomplete");
        bind_raise(L, &error);
    }
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_call(L, 1, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, "entries");
}

void source_push_entry(lua_State *L, const char *name) {
    lua_getfield(L, LUA_REGISTRYINDEX, "entries");
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

static void open_source(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"compile", compile},
                                      {"source_text", source_text},
                                      {"chunk_path", chunk_path},
                                      {"list", list},
                                      {"defined_at", defined_at},
                                      {"load_text", load_text},
                                      {NULL, NULL}});
}

const Binding SOURCE_BINDING = {.open = open_source};
