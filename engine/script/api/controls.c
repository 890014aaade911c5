// The game's actions, and the half of corbel.input that knows of devices. A tick may ask for a
// rebinding or a rumble, but only draw may learn what the player's devices and controls are.
#include "input/labels.h"
#include "input/tick_input_text.h"
#include "script/api/settings.h"

static int action_argument(lua_State *L) {
    Error error;
    int action =
        action_map_find(script_of(L)->settings->declared, bind_string(L, 1, "the action"), &error);
    if (action < 0) {
        bind_fail(L, "%s", error.text);
    }
    return action;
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
        script_store_settings(script);
    }
    devices->captured = CONTROL_NONE;
}

static void finish_requests(Script *script, bool commit) {
    ScriptSettings *settings = script->settings;
    Devices *devices = commit ? settings->devices : NULL;
    if (devices && settings->pending_rebinding >= 0) {
        settings->rebinding = settings->pending_rebinding;
        devices->capturing = true;
    }
    if (devices && settings->pending_rumble.requested) {
        devices->rumble = settings->pending_rumble;
        devices->rumble.strength *= script_setting(script, SETTING_RUMBLE);
    }
    settings->pending_rebinding = -1;
    settings->pending_rumble = (Rumble){0};
}

// The strongest of a tick's requests wins.
static int rumble(lua_State *L) {
    Rumble *pending = &bind_changing(L)->settings->pending_rumble;
    double strength = bind_number(L, 1, "the strength", 0, 1);
    double seconds = lua_isnoneornil(L, 2) ? 0.2 : bind_number(L, 2, "the seconds", 0, 60);
    if (strength >= pending->strength) {
        *pending = (Rumble){true, strength, seconds};
    }
    return 0;
}

static int rebind(lua_State *L) {
    int action = action_argument(L);
    bind_changing(L)->settings->pending_rebinding = action;
    return 0;
}

static int reset_controls(lua_State *L) {
    bind_changing_settings(L)->rebound.count = 0;
    return 0;
}

static int rebinding(lua_State *L) {
    const ScriptSettings *settings = bind_reading_settings(L);
    int action = settings->rebinding;
    lua_pushstring(L, action < 0 ? NULL : settings->declared->actions[action].name);
    return 1;
}

// The action's controls, with those on the device that the player used last in front.
static Action controls_in_order(lua_State *L) {
    const ScriptSettings *settings = bind_reading_settings(L);
    const Action *declared = &settings->declared->actions[action_argument(L)];
    const Action *action = settings_action(&settings->current, declared);
    bool pad_first = settings->devices && settings->devices->pad_used_last;
    Action ordered = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < action->control_count; i++) {
            if ((control_is_pad(action->controls[i]) == pad_first) == (pass == 0)) {
                action_bind(&ordered, action->controls[i]);
            }
        }
    }
    return ordered;
}

static int controls(lua_State *L) {
    Action action = controls_in_order(L);
    lua_createtable(L, action.control_count, 0);
    for (int i = 0; i < action.control_count; i++) {
        lua_pushstring(L, control_name(action.controls[i]));
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// Takes a control or an action. Returns the label and the control, or "" if the action has none.
static int label(lua_State *L) {
    const Devices *devices = bind_reading_settings(L)->devices;
    const char *name = bind_string(L, 1, "the action or control");
    Error error;
    Control control;
    if (!strchr(name, ':')) {
        control = controls_in_order(L).controls[0];
    } else if (!(control = control_parse(name, &error))) {
        bind_fail(L, "%s", error.text);
    }
    lua_pushstring(L, control ? control_label(control, devices) : "");
    lua_pushstring(L, control_name(control));
    return 2;
}

static int device(lua_State *L) {
    static const char *const FAMILIES[] = {"xbox", "playstation", "nintendo"};
    const Devices *devices = bind_reading_settings(L)->devices;
    lua_pushstring(L, devices && devices->pad_used_last ? "pad" : "keyboard");
    lua_pushstring(L, FAMILIES[devices ? devices->pad_family : PAD_FAMILY_XBOX]);
    return 2;
}

static int find_action(void *actions, const char *name, Error *error) {
    return action_map_find(actions, name, error);
}

// native.parse_input(words): the bytes of the TickInput that a list of words describes.
static int parse_input(lua_State *L) {
    bind_table(L, 1, "the words");
    TickInput input = {0};
    Error error;
    for (int i = 1; lua_rawgeti(L, 1, i) == LUA_TSTRING; i++, lua_pop(L, 1)) {
        if (!tick_input_read_word(&input, lua_tostring(L, -1), find_action,
                                  script_of(L)->settings->declared, &error)) {
            bind_fail(L, "%s", error.text);
        }
    }
    lua_pushlstring(L, (const char *)&input, sizeof input);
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

static void open_controls(lua_State *L, Script *script) {
    ScriptSettings *settings = script->settings;
    settings->rebinding = settings->pending_rebinding = -1;
    settings->declared = bind_alloc(L, sizeof(ActionMap));
    *settings->declared = action_map_defaults();
    bind_native(L, (const luaL_Reg[]){{"input_controls", controls},
                                      {"input_device", device},
                                      {"input_label", label},
                                      {"input_rebind", rebind},
                                      {"input_rebinding", rebinding},
                                      {"input_reset_controls", reset_controls},
                                      {"input_rumble", rumble},
                                      {"parse_input", parse_input},
                                      {"reset_actions", reset_actions},
                                      {"action_names", action_names},
                                      {"bind_action", bind_action},
                                      {NULL, NULL}});
}

// It opens after SETTINGS_BINDING, which owns the state.
const Binding CONTROLS_BINDING = {.open = open_controls, .finish_effects = finish_requests};
