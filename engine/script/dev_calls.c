#include "script/dev_calls.h"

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

bool script_export_zone_edits(Script *script, Buffer *edits, Error *error) {
    Texts texts = {.results = {edits}};
    Call call = {"zone_edits.export", PHASE_VIEW, NULL, take_texts, &texts};
    return script_call(script, &call, error);
}

typedef struct Import {
    const Buffer *edits;
    bool lay_out;
} Import;

static int push_import(lua_State *L, void *user) {
    const Import *import = user;
    lua_pushlstring(L, import->edits->data, import->edits->size);
    lua_pushboolean(L, import->lay_out);
    return 2;
}

bool script_import_zone_edits(Script *script, const Buffer *edits, bool lay_out, Error *error) {
    Import import = {edits, lay_out};
    Call call = {"zone_edits.import", PHASE_TICK, push_import, NULL, &import};
    return script_call(script, &call, error);
}

bool script_describe_zone_edits(Script *script, const Buffer *edits, Buffer *lines, Error *error) {
    Texts texts = {edits->data, {lines}};
    Call call = {"zone_edits.describe", PHASE_VIEW, push_text, take_texts, &texts};
    return script_call(script, &call, error);
}
