// The player's settings: the engine's, such as the volumes; the game's own; and rebound controls.
// They are kept between runs in settings.json. The simulation reads none but those of the game's
// own that affect play, and a recording holds these, so it plays the same for everyone.
#pragma once

#include "input/action_map.h"
#include "store/game_settings.h"
#include "store/writer.h"

// The value of a setting whose default is the edition's, until the player chooses. It is not
// stored.
enum { SETTING_UNSET = -1 };

// A row here is all that the engine needs for a new setting: its constant, its name, its default,
// and whether it is a switch (0 or 1) or a slider (anywhere from 0 to 1).
#define EACH_SETTING(X)                                                                            \
    X(SETTING_VOLUME, "volume", 1, SETTING_SLIDER)                                                 \
    X(SETTING_MUSIC_VOLUME, "music_volume", 1, SETTING_SLIDER)                                     \
    X(SETTING_SOUND_VOLUME, "sound_volume", 1, SETTING_SLIDER)                                     \
    X(SETTING_SHAKE, "shake", 1, SETTING_SLIDER)                                                   \
    X(SETTING_FLASHES, "flashes", 1, SETTING_SLIDER)                                               \
    X(SETTING_RUMBLE, "rumble", 1, SETTING_SLIDER)                                                 \
    X(SETTING_FULLSCREEN, "fullscreen", 0, SETTING_SWITCH)                                         \
    X(SETTING_SMOOTH_SCROLLING, "smooth_scrolling", SETTING_UNSET, SETTING_SWITCH)

#define SETTING_CONSTANT(constant, name, initial, form) constant,
typedef enum Setting { EACH_SETTING(SETTING_CONSTANT) SETTING_COUNT } Setting;

typedef enum SettingForm { SETTING_SLIDER, SETTING_SWITCH } SettingForm;

typedef struct SettingDef {
    const char *name;
    double initial;
    SettingForm form;
} SettingDef;

extern const SettingDef SETTING_DEFS[SETTING_COUNT];

typedef struct Settings {
    double values[SETTING_COUNT];
    GameSettings game;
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
// A failure is a warning from `writer`.
void settings_write(const Settings *settings, const char *path, StoreWriter *writer);
