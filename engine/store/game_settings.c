#include "store/game_settings.h"

#include "base/utf8.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

const GameSetting *game_settings_find(const GameSettings *settings, const char *name) {
    for (int i = 0; i < settings->count; i++) {
        if (strcmp(settings->items[i].name, name) == 0) {
            return &settings->items[i];
        }
    }
    return NULL;
}

// JSON would write each invalid byte as three bytes, and the text might then be too long to read
// again.
static void replace_invalid_bytes(char *text) {
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        const char *start = at;
        if (utf8_next(&at, end) == UTF8_REPLACEMENT && at == start + 1) {
            text[start - text] = '?';
        }
    }
}

bool game_settings_put(GameSettings *settings, const char *name, GameSetting value, Error *error) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_') {
        length++;
    }
    if (length == 0 || name[length] || length >= sizeof value.name) {
        return error_set(error, "a setting's name is up to %d letters, digits or underscores",
                         GAME_SETTING_NAME_SIZE - 1);
    }
    const GameSetting *old = game_settings_find(settings, name);
    if (!old && settings->count == GAME_SETTING_LIMIT) {
        return error_set(error, "a game can keep at most %d settings", GAME_SETTING_LIMIT);
    }
    memcpy(value.name, name, length + 1);
    replace_invalid_bytes(value.text);
    settings->items[old ? old - settings->items : settings->count++] = value;
    return true;
}

bool game_settings_put_json(GameSettings *settings, const char *name, const cJSON *value,
                            Error *error) {
    GameSetting setting = {.type = GAME_SETTING_TEXT};
    if (value && cJSON_IsBool(value)) {
        setting = (GameSetting){.type = GAME_SETTING_BOOLEAN, .number = cJSON_IsTrue(value)};
    } else if (value && cJSON_IsNumber(value) && isfinite(value->valuedouble)) {
        setting = (GameSetting){.type = GAME_SETTING_NUMBER, .number = value->valuedouble};
    } else if (value && cJSON_IsString(value) && strlen(value->valuestring) < sizeof setting.text) {
        memcpy(setting.text, value->valuestring, strlen(value->valuestring));
    } else {
        return error_set(error,
                         "a setting is true, false, a number, or up to %d bytes of text in double "
                         "quotes",
                         GAME_SETTING_TEXT_SIZE - 1);
    }
    return game_settings_put(settings, name, setting, error);
}

void game_setting_write(Buffer *out, const GameSetting *setting) {
    if (setting->type == GAME_SETTING_TEXT) {
        json_append_string(out, setting->text, strlen(setting->text));
    } else if (setting->type == GAME_SETTING_NUMBER) {
        json_append_float(out, setting->number);
    } else {
        buffer_printf(out, "%s", setting->number != 0 ? "true" : "false");
    }
}
