// The values that the player has chosen for a game's own settings, by name. The game declares what
// they mean, in Lua; here each is only a boolean, a number or a short text. Values whose settings
// the game no longer declares are kept, so that trying an older build loses nothing.
#pragma once

#include "base/json.h"

enum { GAME_SETTING_LIMIT = 128, GAME_SETTING_NAME_SIZE = 32, GAME_SETTING_TEXT_SIZE = 64 };

typedef enum GameSettingType {
    GAME_SETTING_BOOLEAN,
    GAME_SETTING_NUMBER,
    GAME_SETTING_TEXT
} GameSettingType;

typedef struct GameSetting {
    char name[GAME_SETTING_NAME_SIZE];
    GameSettingType type;
    double number; // finite; 0 or 1 for a boolean
    char text[GAME_SETTING_TEXT_SIZE];
} GameSetting;

// Starts zeroed.
typedef struct GameSettings {
    GameSetting items[GAME_SETTING_LIMIT];
    int count;
} GameSettings;

// NULL if it has no value.
const GameSetting *game_settings_find(const GameSettings *settings, const char *name);
// Adds or replaces a value. Fails for a name that is not one short word, and when there is no room.
bool game_settings_put(GameSettings *settings, const char *name, GameSetting value, Error *error);
// The same from JSON, which may be NULL. Also fails for a value that no setting can have.
bool game_settings_put_json(GameSettings *settings, const char *name, const cJSON *value,
                            Error *error);
// Appends the value alone, as JSON.
void game_setting_write(Buffer *out, const GameSetting *setting);
