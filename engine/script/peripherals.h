// The player's side of a running game: sound, controls, settings and the save file.
#pragma once

#include "input/devices.h"
#include "script/script.h"
#include "store/settings.h"

// Once a frame: gives the mixer the music and volumes wanted now, so that they follow a rewind.
void script_update_sound(Script *script);
// Once a frame: finishes a rebinding whose press has come. Until the first call, none can begin.
void script_update_devices(Script *script, Devices *devices);

// The game's actions, with the controls that the player has chosen.
ActionMap script_action_map(const Script *script);

double script_setting(const Script *script, Setting setting);
// For a change made outside the game's menus. It is written to disk at once.
void script_change_setting(Script *script, Setting setting, double value);
// The game's own settings as they were when it started, for a recording.
const GameSettings *script_starting_settings(const Script *script);

// The save slots that the game started from, as text for a recording; "" for none.
const char *script_starting_save(const Script *script);
