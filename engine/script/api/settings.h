// The state that api/settings.c and api/controls.c share. Changes wait for the end of the tick.
#pragma once

#include "script/bind.h"
#include "script/peripherals.h"

typedef struct ScriptSettings {
    ActionMap *declared; // in the arena, so that a failed reload takes its actions away with it
    Settings current;
    Settings pending;      // with this tick's changes, if `changed`
    GameSettings starting; // as the run began; settings that affect play start from these
    bool changed;
    int rebinding, pending_rebinding; // an action, or -1
    Rumble pending_rumble;
    Devices *devices; // NULL without a window
} ScriptSettings;

// Each raises if the current phase does not allow it.
Settings *bind_changing_settings(lua_State *L);
const ScriptSettings *bind_reading_settings(lua_State *L);

// Writes the current settings to disk, if this run may.
void script_store_settings(Script *script);
