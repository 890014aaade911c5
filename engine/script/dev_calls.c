#include "script/dev_calls.h"

#include "base/file.h"
#include "level/level.h"
#include "script/bind.h"

// For a call that takes one text and returns up to two.
typedef struct Texts {
    const char *argument;
    Buffer *results[2];
} Texts;

static int push_text(lua_State *L, void *user) {
    lua_pushstring(L, ((Texts *)user)->argument);
    return 1;
}

static void take_texts(lua_State *L, void *user) {
    Texts *texts = user;
    for (int i = 0; i < COUNT_OF(texts->results) && texts->results[i]; i++) {
        call_take_text(L, i + 1, texts->results[i]);
    }
}

bool script_evaluate(Script *script, Phase phase, const char *line, Buffer *output, Error *error) {
    Texts texts = {line, {output}};
    return script_call(script, &(Call){"console.evaluate", phase, push_text, take_texts, &texts},
                       error);
}

bool script_complete(Script *script, const char *typed, Completion *completion, Error *error) {
    Texts texts = {typed, {&completion->insertion, &completion->choices}};
    Call call = {"console.complete", PHASE_VIEW, push_text, take_texts, &texts};
    return script_call(script, &call, error);
}

typedef struct ZoneMove {
    const ZoneId *zone;
    Rect to;
} ZoneMove;

static int push_move(lua_State *L, void *user) {
    const ZoneMove *move = user;
    lua_pushstring(L, move->zone->room);
    lua_pushstring(L, move->zone->list);
    lua_pushstring(L, move->zone->name);
    lua_pushinteger(L, move->zone->corner);
    bind_push_rect(L, move->to);
    return 5;
}

bool script_move_zone(Script *script, const ZoneId *zone, Rect to, Error *error) {
    ZoneMove move = {zone, to};
    return script_call(script, &(Call){"zone_edits.set", PHASE_TICK, push_move, NULL, &move},
                       error);
}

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

// These are an argument and not part of `native`, so that no other script can reach the disk.
static int push_disk(lua_State *L, void *user) {
    (void)user;
    static const luaL_Reg DISK[] = {{"read", read_file}, {"write", write_file}, {NULL, NULL}};
    lua_newtable(L);
    luaL_setfuncs(L, DISK, 0);
    return 1;
}

bool script_save_zones(Script *script, Buffer *report, Error *error) {
    Texts texts = {.results = {report}};
    Call call = {"zone_edits.save", PHASE_TICK, push_disk, take_texts, &texts};
    return script_call(script, &call, error);
}

bool script_export_zone_edits(Script *script, Buffer *edits, Error *error) {
    Texts texts = {.results = {edits}};
    Call call = {"zone_edits.export", PHASE_VIEW, NULL, take_texts, &texts};
    return script_call(script, &call, error);
}

bool script_import_zone_edits(Script *script, const Buffer *edits, Error *error) {
    Texts texts = {.argument = edits->data};
    Call call = {"zone_edits.import", PHASE_TICK, push_text, NULL, &texts};
    return script_call(script, &call, error);
}
