// corbel.settings, and the half of corbel.input that knows of devices. A tick may change these but
// not read them, and draw the reverse, so no player's choice can reach the simulation.
#include "script/bind.h"
#include "script/peripherals.h"

#include <stdlib.h>

typedef struct ScriptSettings {
    ActionMap *declared; // in the arena, so that a failed reload takes its actions away with it
    Settings current;
    Settings pending; // with this tick's changes, if `changed`
    bool changed, warned;
    int rebinding, pending_rebinding; // an action, or -1
    Devices *devices;
} ScriptSettings;

static Path settings_path(const Script *script) {
    return path_join(script->options.save_folder, "settings.json");
}

static void store(Script *script) {
    if (!script_may_store(script)) {
        return;
    }
    ScriptSettings *settings = script->settings;
    Path path = settings_path(script);
    Error error;
    bool written = settings_write(&settings->current, path.text, &error);
    if (!written && !settings->warned) {
        warn_at(assets_warner(script->assets), path.text, 0,
                "the settings last only for this run: %s", error.text);
    }
    settings->warned = !written;
}

double script_setting(const Script *script, Setting setting) {
    return script->settings->current.values[setting];
}

void script_change_setting(Script *script, Setting setting, double value) {
    settings_set(&script->settings->current, setting, value);
    store(script);
}

const ActionMap *script_actions(const Script *script) {
    return script->settings->declared;
}

ActionMap script_action_map(const Script *script) {
    ActionMap action_map = *script->settings->declared;
    for (int i = 0; i < action_map.count; i++) {
        Action declared = action_map.actions[i];
        action_map.actions[i] = *settings_action(&script->settings->current, &declared);
    }
    return action_map;
}

void script_update_devices(Script *script, Devices *devices) {
    ScriptSettings *settings = script->settings;
    settings->devices = devices;
    int action = settings->rebinding;
    if (action < 0 || devices->capturing) {
        return;
    }
    settings->rebinding = -1;
    // Escape cancels, unless it is this action's own key being given back.
    const Action *declared = &settings->declared->actions[action];
    if (action < settings->declared->count &&
        (devices->captured != KEY_ESCAPE || action_has(declared, KEY_ESCAPE))) {
        settings_rebind(&settings->current, settings->declared, action, devices->captured);
        store(script);
    }
    devices->captured = CONTROL_NONE;
}

static void finish_changes(Script *script, bool commit) {
    ScriptSettings *settings = script->settings;
    if (commit && settings->changed) {
        settings->current = settings->pending;
        store(script);
    }
    if (commit && settings->pending_rebinding >= 0 && settings->devices) {
        settings->rebinding = settings->pending_rebinding;
        settings->devices->capturing = true;
    }
    settings->changed = false;
    settings->pending_rebinding = -1;
}

static Settings *for_changing(lua_State *L) {
    ScriptSettings *settings = bind_changing(L)->settings;
    if (!settings->changed) {
        settings->pending = settings->current;
        settings->changed = true;
    }
    return &settings->pending;
}

static const ScriptSettings *for_reading(lua_State *L) {
    if (script_of(L)->phase != PHASE_VIEW) {
        bind_fail(L, "the player's settings and devices can be read only in draw, so that a "
                     "recording plays the same for everyone");
    }
    return script_of(L)->settings;
}

static Setting setting_argument(lua_State *L) {
    return (Setting)bind_choice(L, 1, "setting", SETTING_NAMES);
}

static int get(lua_State *L) {
    Setting setting = setting_argument(L);
    double value = for_reading(L)->current.values[setting];
    if (setting == SETTING_FULLSCREEN) {
        lua_pushboolean(L, value != 0);
    } else {
        bind_push_number(L, value);
    }
    return 1;
}

static int set(lua_State *L) {
    Setting setting = setting_argument(L);
    if (setting == SETTING_FULLSCREEN && !lua_isboolean(L, 2)) {
        bind_fail(L, "fullscreen must be true or false");
    }
    double value = setting == SETTING_FULLSCREEN ? lua_toboolean(L, 2)
                                                 : bind_number(L, 2, SETTING_NAMES[setting], 0, 1);
    settings_set(for_changing(L), setting, value);
    return 0;
}

static int adjust(lua_State *L) {
    Setting setting = setting_argument(L);
    double step = bind_number(L, 2, "the step", -1, 1);
    Settings *settings = for_changing(L);
    double value = settings->values[setting];
    settings_set(settings, setting, setting == SETTING_FULLSCREEN ? value == 0 : value + step);
    return 0;
}

static int action_argument(lua_State *L) {
    Error error;
    int action =
        action_map_find(script_of(L)->settings->declared, bind_string(L, 1, "the action"), &error);
    if (action < 0) {
        bind_fail(L, "%s", error.text);
    }
    return action;
}

static int rebind(lua_State *L) {
    int action = action_argument(L);
    bind_changing(L)->settings->pending_rebinding = action;
    return 0;
}

static int reset_controls(lua_State *L) {
    for_changing(L)->rebound.count = 0;
    return 0;
}

static int rebinding(lua_State *L) {
    const ScriptSettings *settings = for_reading(L);
    int action = settings->rebinding;
    lua_pushstring(L, action < 0 ? NULL : settings->declared->actions[action].name);
    return 1;
}

// Those on the device that the player used last come first, so the first is the one to show.
static int controls(lua_State *L) {
    const ScriptSettings *settings = for_reading(L);
    const Action *declared = &settings->declared->actions[action_argument(L)];
    const Action *action = settings_action(&settings->current, declared);
    bool pad_first = settings->devices && settings->devices->pad_used_last;
    lua_createtable(L, action->control_count, 0);
    for (int pass = 0, count = 0; pass < 2; pass++) {
        for (int i = 0; i < action->control_count; i++) {
            if ((control_is_pad(action->controls[i]) == pad_first) == (pass == 0)) {
                lua_pushstring(L, control_name(action->controls[i]));
                lua_rawseti(L, -2, ++count);
            }
        }
    }
    return 1;
}

// native.action_names(): a list in which action i is bit i - 1 of a tick's actions.
static int action_names(lua_State *L) {
    const ActionMap *declared = script_of(L)->settings->declared;
    lua_createtable(L, declared->count, 0);
    for (int i = 0; i < declared->count; i++) {
        lua_pushstring(L, declared->actions[i].name);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// native.reset_actions(): back to the built-in controls. A game's own actions keep their places.
static int reset_actions(lua_State *L) {
    ActionMap *declared = script_of(L)->settings->declared, defaults = action_map_defaults();
    for (int i = 0; i < declared->count; i++) {
        defaults.count = i + 1;
        memcpy(defaults.actions[i].name, declared->actions[i].name, ACTION_NAME_SIZE);
    }
    *declared = defaults;
    return 0;
}

static bool set_controls(lua_State *L, ActionMap *declared, Error *error) {
    int index = action_map_add(declared, bind_string(L, 1, "the action"), error);
    if (index < 0) {
        return false;
    }
    if (lua_isnoneornil(L, 2)) {
        return true;
    }
    bind_table(L, 2, "the controls");
    Action *action = &declared->actions[index];
    action->control_count = 0;
    for (int i = 1; lua_rawgeti(L, 2, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        Control control = control_parse(luaL_tolstring(L, -1, NULL), error);
        lua_pop(L, 1);
        if (!control) {
            return false;
        }
        if (!action_bind(action, control)) {
            return error_set(error, "an action can have at most %d controls", ACTION_CONTROL_LIMIT);
        }
    }
    return true;
}

// native.bind_action(name, controls): adds the action if it is new, and gives it the controls
// if there are any. Returns what is wrong, or nil.
static int bind_action(lua_State *L) {
    Error error;
    bool good = set_controls(L, script_of(L)->settings->declared, &error);
    lua_pushstring(L, good ? NULL : error.text);
    return 1;
}

static void open_settings(lua_State *L, Script *script) {
    ScriptSettings *settings = script->settings = malloc(sizeof *settings);
    if (!settings) {
        bind_out_of_memory(L);
    }
    *settings =
        (ScriptSettings){.current = settings_defaults(), .rebinding = -1, .pending_rebinding = -1};
    settings->declared = bind_alloc(L, sizeof(ActionMap));
    *settings->declared = action_map_defaults();
    if (script->options.save_folder) {
        Path path = settings_path(script);
        settings->current = settings_read(path.text, assets_warner(script->assets));
    }
    bind_native(L, (const luaL_Reg[]){{"settings_get", get},
                                      {"settings_set", set},
                                      {"settings_adjust", adjust},
                                      {"input_controls", controls},
                                      {"input_rebind", rebind},
                                      {"input_rebinding", rebinding},
                                      {"input_reset_controls", reset_controls},
                                      {"reset_actions", reset_actions},
                                      {"action_names", action_names},
                                      {"bind_action", bind_action},
                                      {NULL, NULL}});
}

static void close_settings(Script *script) {
    free(script->settings);
}

const Binding SETTINGS_BINDING = {
    .open = open_settings, .close = close_settings, .finish_effects = finish_changes};
