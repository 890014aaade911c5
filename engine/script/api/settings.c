// Keeps the values of the player's settings, for scripts/runtime/settings.lua.
#include "script/api/settings.h"

#include "os/system.h"
#include "script/api/save.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

static Path settings_path(const Script *script) {
    return path_join(script->options.save_folder, "settings.json");
}

void script_store_settings(Script *script) {
    if (!script_may_store(script)) {
        return;
    }
    Path path = settings_path(script);
    settings_write(&script->settings->current, path.text, script_store_writer(script));
}

// Only smooth scrolling can be unset.
static double or_default(const Script *script, double value) {
    return value == SETTING_UNSET ? script->sim->rules.smooth_scrolling : value;
}

double script_setting(const Script *script, Setting setting) {
    return or_default(script, script->settings->current.values[setting]);
}

void script_change_setting(Script *script, Setting setting, double value) {
    settings_set(&script->settings->current, setting, value);
    script_store_settings(script);
}

const GameSettings *script_starting_settings(const Script *script) {
    return &script->settings->starting;
}

static void finish_changes(Script *script, bool commit) {
    ScriptSettings *settings = script->settings;
    if (commit && settings->changed) {
        settings->current = settings->pending;
        script_store_settings(script);
    }
    settings->changed = false;
}

Settings *bind_changing_settings(lua_State *L) {
    ScriptSettings *settings = bind_changing(L)->settings;
    if (!settings->changed) {
        settings->pending = settings->current;
        settings->changed = true;
    }
    return &settings->pending;
}

const ScriptSettings *bind_reading_settings(lua_State *L) {
    if (script_of(L)->phase != PHASE_VIEW) {
        bind_fail(L, "the player's settings and devices can be read only in draw, so that a "
                     "recording plays the same for everyone");
    }
    return script_of(L)->settings;
}

// SETTING_COUNT if it is not one of the engine's.
static Setting find_setting(const char *name) {
    Setting setting = 0;
    while (setting < SETTING_COUNT && strcmp(SETTING_DEFS[setting].name, name) != 0) {
        setting++;
    }
    return setting;
}

static void push_engine_setting(lua_State *L, Setting setting, double value) {
    if (SETTING_DEFS[setting].form == SETTING_SWITCH) {
        lua_pushboolean(L, or_default(script_of(L), value) != 0);
    } else {
        bind_push_number(L, value);
    }
}

static void push_game_setting(lua_State *L, const GameSettings *settings, const char *name) {
    const GameSetting *setting = game_settings_find(settings, name);
    if (!setting) {
        lua_pushnil(L);
    } else if (setting->type == GAME_SETTING_TEXT) {
        lua_pushstring(L, setting->text);
    } else if (setting->type == GAME_SETTING_NUMBER) {
        bind_push_number(L, setting->number);
    } else {
        lua_pushboolean(L, setting->number != 0);
    }
}

// native.engine_settings(): the default of each, by name.
static int engine_settings(lua_State *L) {
    lua_createtable(L, 0, SETTING_COUNT);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        push_engine_setting(L, setting, SETTING_DEFS[setting].initial);
        lua_setfield(L, -2, SETTING_DEFS[setting].name);
    }
    return 1;
}

// native.reading_settings(): raises outside draw.
static int reading_settings(lua_State *L) {
    bind_reading_settings(L);
    return 0;
}

// native.latest_setting(name): with this tick's changes. A tick may use it only to change it.
static int latest_setting(lua_State *L) {
    const ScriptSettings *settings = script_of(L)->settings;
    const Settings *latest = settings->changed ? &settings->pending : &settings->current;
    const char *name = bind_string(L, 1, "the setting");
    Setting setting = find_setting(name);
    if (setting < SETTING_COUNT) {
        push_engine_setting(L, setting, latest->values[setting]);
    } else {
        push_game_setting(L, &latest->game, name);
    }
    return 1;
}

// native.starting_setting(name): one of the game's own, as it was when the run began.
static int starting_setting(lua_State *L) {
    push_game_setting(L, &script_of(L)->settings->starting, bind_string(L, 1, "the setting"));
    return 1;
}

static GameSetting value_argument(lua_State *L, int index) {
    if (lua_isboolean(L, index)) {
        return (GameSetting){.type = GAME_SETTING_BOOLEAN, .number = lua_toboolean(L, index)};
    }
    if (lua_type(L, index) == LUA_TNUMBER) {
        double number = bind_number(L, index, "the value", -DBL_MAX, DBL_MAX);
        return (GameSetting){.type = GAME_SETTING_NUMBER, .number = number};
    }
    GameSetting value = {.type = GAME_SETTING_TEXT};
    snprintf(value.text, sizeof value.text, "%s", bind_string(L, index, "the value"));
    return value;
}

// native.change_setting(name, value): the caller has checked the value.
static int change_setting(lua_State *L) {
    const char *name = bind_string(L, 1, "the setting");
    GameSetting value = value_argument(L, 2);
    Settings *settings = bind_changing_settings(L);
    Setting setting = find_setting(name);
    Error error;
    if (setting < SETTING_COUNT) {
        settings_set(settings, setting, value.number);
    } else if (!game_settings_put(&settings->game, name, value, &error)) {
        // Raising would let what is in the player's file change the course of a tick.
        warn_at(assets_warner(script_of(L)->assets), "settings.json", 0, "'%s' is not kept: %s",
                name, error.text);
    }
    return 0;
}

static void open_settings(lua_State *L, Script *script) {
    ScriptSettings *settings = script->settings = calloc(1, sizeof *settings);
    if (!settings) {
        bind_out_of_memory(L);
    }
    settings->current = settings_defaults();
    if (script->options.save_folder) {
        Path path = settings_path(script);
        settings->current = settings_read(path.text, assets_warner(script->assets));
    }
    const GameSettings *given = script->options.starting_settings;
    settings->starting = given ? *given : settings->current.game;
    if (script->options.interactive && !system_can_quit()) {
        // The kit's menus leave out Quit. As a starting setting, that is part of a recording.
        // An input script gets the same menus on every system.
        GameSetting hidden = {.type = GAME_SETTING_BOOLEAN, .number = 1};
        Error ignored;
        game_settings_put(&settings->starting, "kit_hides_quit", hidden, &ignored);
    }
    bind_native(L, (const luaL_Reg[]){{"engine_settings", engine_settings},
                                      {"reading_settings", reading_settings},
                                      {"latest_setting", latest_setting},
                                      {"starting_setting", starting_setting},
                                      {"change_setting", change_setting},
                                      {NULL, NULL}});
}

static void close_settings(Script *script) {
    free(script->settings);
}

const Binding SETTINGS_BINDING = {
    .open = open_settings, .close = close_settings, .finish_effects = finish_changes};
