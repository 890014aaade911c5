// The player's settings: volumes, shake, fullscreen and rebound controls. They are kept between
// runs in settings.json. The simulation never reads them, so a recording plays the same for
// everyone.
#pragma once

#include "input/action_map.h"

typedef enum Setting {
    SETTING_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_SOUND_VOLUME,
    SETTING_SHAKE,
    SETTING_FULLSCREEN, // 0 or 1; the rest are anywhere from 0 to 1
    SETTING_COUNT
} Setting;

// In that order, then NULL.
extern const char *const SETTING_NAMES[];

typedef struct Settings {
    double values[SETTING_COUNT];
    // Only the actions that the player has changed, so that the others follow the game's updates.
    ActionMap rebound;
} Settings;

Settings settings_defaults(void);
// Keeps the value in range and to thousandths, so that ten steps of 0.1 reach the end exactly.
void settings_set(Settings *settings, Setting setting, double value);

// The controls of one of the game's actions, after the player's changes.
const Action *settings_action(const Settings *settings, const Action *declared);
// Makes `control` the first of the action's controls on its device (the gamepad, or the keyboard
// and mouse), in place of the old first. Another action that had it loses it, and gets the old
// first instead if it would be left with none on that device.
void settings_rebind(Settings *settings, const ActionMap *declared, int action, Control control);

// With no file, or a bad one, the defaults stand. What is wrong is a warning, never a failure: a
// bad entry is skipped, and a file that cannot be used is kept aside.
Settings settings_read(const char *path, const Warner *warner);
bool settings_write(const Settings *settings, const char *path, Error *error);
