// Lends dev/zone_save.lua the disk. It is a file of its own so that a packed game does not link it.
#include "base/file.h"
#include "level/level.h"
#include "os/disk.h"
#include "script/bind.h"
#include "script/dev_calls.h"

// disk.read(path): the file's bytes as they are on disk now and their version, or nil and why.
static int read_file(lua_State *L) {
    Buffer *contents = &script_of(L)->scratch;
    Error error;
    if (!file_read(bind_string(L, 1, "the path"), contents, &error)) {
        return bind_push_failure(L, &error);
    }
    lua_pushlstring(L, contents->data, contents->size);
    size_t mark = strncmp(contents->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    lua_pushinteger(L, level_text_version(contents->data + mark, contents->size - mark));
    return 2;
}

// disk.write(path, bytes): nothing, or why it failed.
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

static int is_read_only(lua_State *L) {
    lua_pushboolean(L, disk_is_read_only(bind_string(L, 1, "the path")));
    return 1;
}

// These are an argument and not part of `native`, so that no other script can reach the disk.
static int push_disk(lua_State *L, void *user) {
    (void)user;
    static const luaL_Reg DISK[] = {
        {"read", read_file}, {"write", write_file}, {"is_read_only", is_read_only}, {NULL, NULL}};
    lua_newtable(L);
    luaL_setfuncs(L, DISK, 0);
    return 1;
}

static void take_results(lua_State *L, void *user) {
    Buffer **results = user;
    call_take_text(L, 1, results[0]);
    call_take_text(L, 2, results[1]);
}

bool script_save_zones(Script *script, Buffer *report, Buffer *unsaved, Error *error) {
    Buffer *results[] = {report, unsaved};
    Call call = {"zone_edits.save", PHASE_TICK, push_disk, take_results, results};
    return script_call(script, &call, error);
}
