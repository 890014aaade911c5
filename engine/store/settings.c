#include "store/settings.h"

#include "base/maths.h"
#include "store/stored.h"

#include <string.h>

static const StoredFormat FORMAT = {.version = 1};

#define SETTING_DEF(constant, name, initial, form) {name, initial, form},
const SettingDef SETTING_DEFS[SETTING_COUNT] = {EACH_SETTING(SETTING_DEF)};

Settings settings_defaults(void) {
    Settings settings = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = SETTING_DEFS[setting].initial;
    }
    return settings;
}

void settings_set(Settings *settings, Setting setting, double value) {
    double steps = SETTING_DEFS[setting].form == SETTING_SWITCH ? 1 : 1000;
    settings->values[setting] = maths_round(maths_clamp(value, 0, 1) * steps) / steps;
}

const Action *settings_action(const Settings *settings, const Action *declared) {
    int index = action_map_find(&settings->rebound, declared->name, NULL);
    return index < 0 ? declared : &settings->rebound.actions[index];
}

static Control first_on_device_of(const Action *action, Control control) {
    for (int i = 0; i < action->control_count; i++) {
        if (control_is_pad(action->controls[i]) == control_is_pad(control)) {
            return action->controls[i];
        }
    }
    return CONTROL_NONE;
}

// `first`, if it is a control, then all that the action has but `dropped`.
static Action rearranged(const Action *action, Control first, Control dropped) {
    Action result = *action;
    result.control_count = 0;
    if (first) {
        action_bind(&result, first);
    }
    for (int i = 0; i < action->control_count; i++) {
        if (action->controls[i] != dropped) {
            action_bind(&result, action->controls[i]);
        }
    }
    return result;
}

static void keep(Settings *settings, Action action) {
    Error ignored;
    int index = action_map_add(&settings->rebound, action.name, &ignored);
    if (index >= 0) {
        settings->rebound.actions[index] = action;
    }
}

// The kit's menus share their controls with the game's actions, and must never lose one.
static bool is_menu_action(const Action *action) {
    static const char prefix[] = "kit_menu_";
    return strncmp(action->name, prefix, sizeof prefix - 1) == 0;
}

void settings_rebind(Settings *settings, const ActionMap *declared, int action, Control control) {
    const Action *chosen = settings_action(settings, &declared->actions[action]);
    bool is_new = !action_has(chosen, control);
    Control replaced = is_new ? first_on_device_of(chosen, control) : CONTROL_NONE;
    keep(settings, rearranged(chosen, control, replaced));
    for (int i = 0; is_new && i < declared->count; i++) {
        const Action *other = settings_action(settings, &declared->actions[i]);
        if (i != action && action_has(other, control) && !is_menu_action(other)) {
            Action without = rearranged(other, CONTROL_NONE, control);
            bool left_without = !first_on_device_of(&without, control);
            keep(settings, left_without ? rearranged(other, replaced, control) : without);
        }
    }
}

static bool read_action(Settings *settings, const cJSON *list, Error *error) {
    if (!cJSON_IsArray(list)) {
        return error_set(error, "it is not a list");
    }
    Action action = {0};
    for (const cJSON *item = list->child; item; item = item->next) {
        Control control = control_parse(cJSON_IsString(item) ? item->valuestring : "", error);
        if (!control) {
            return false;
        }
        action_bind(&action, control);
    }
    int index = action_map_add(&settings->rebound, list->string, error);
    if (index >= 0) {
        memcpy(action.name, settings->rebound.actions[index].name, sizeof action.name);
        settings->rebound.actions[index] = action;
    }
    return index >= 0;
}

Settings settings_read(const char *path, const Warner *warner) {
    Settings settings = settings_defaults();
    Buffer text = {0};
    cJSON *root = stored_read(path, FORMAT, &text, warner);
    buffer_free(&text);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const cJSON *item = cJSON_GetObjectItemCaseSensitive(root, SETTING_DEFS[setting].name);
        if (cJSON_IsNumber(item) || cJSON_IsBool(item)) {
            settings_set(&settings, setting,
                         cJSON_IsBool(item) ? cJSON_IsTrue(item) : item->valuedouble);
        } else if (item) {
            warn_at(warner, path, 0, "'%s' is not a number, and is ignored", item->string);
        }
    }
    const cJSON *game = cJSON_GetObjectItemCaseSensitive(root, "game");
    for (cJSON *item = cJSON_IsObject(game) ? game->child : NULL; item; item = item->next) {
        Error error;
        if (!game_settings_put_json(&settings.game, item->string, item, &error)) {
            warn_at(warner, path, 0, "'%s' is ignored: %s", item->string, error.text);
        }
    }
    const cJSON *controls = cJSON_GetObjectItemCaseSensitive(root, "controls");
    for (cJSON *list = cJSON_IsObject(controls) ? controls->child : NULL; list; list = list->next) {
        Error error;
        if (!read_action(&settings, list, &error)) {
            warn_at(warner, path, 0, "the controls of '%s' are ignored: %s", list->string,
                    error.text);
        }
    }
    cJSON_Delete(root);
    return settings;
}

static void write_action(Buffer *text, const Action *action) {
    buffer_printf(text, "\n    \"%s\": [", action->name);
    for (int i = 0; i < action->control_count; i++) {
        const char *name = control_name(action->controls[i]);
        buffer_printf(text, "%s", i ? ", " : "");
        json_append_string(text, name, strlen(name));
    }
    buffer_printf(text, "]");
}

static void write_game_settings(Buffer *text, const GameSettings *game) {
    if (game->count == 0) {
        return;
    }
    buffer_printf(text, "  \"game\": {");
    for (int i = 0; i < game->count; i++) {
        buffer_printf(text, "%s\n    \"%s\": ", i ? "," : "", game->items[i].name);
        game_setting_write(text, &game->items[i]);
    }
    buffer_printf(text, "\n  },\n");
}

void settings_write(const Settings *settings, const char *path, StoreWriter *writer) {
    Buffer text = {0};
    buffer_printf(&text, "{\n  \"version\": %d,\n", FORMAT.version);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        double value = settings->values[setting];
        if (value == SETTING_UNSET) {
            continue;
        }
        buffer_printf(&text, "  \"%s\": ", SETTING_DEFS[setting].name);
        if (SETTING_DEFS[setting].form == SETTING_SWITCH) {
            buffer_printf(&text, "%s,\n", value != 0 ? "true" : "false");
        } else {
            buffer_printf(&text, "%g,\n", value);
        }
    }
    write_game_settings(&text, &settings->game);
    buffer_printf(&text, "  \"controls\": {");
    for (int i = 0; i < settings->rebound.count; i++) {
        buffer_printf(&text, "%s", i ? "," : "");
        write_action(&text, &settings->rebound.actions[i]);
    }
    buffer_printf(&text, "\n  }\n}\n");
    StoredFile file = {path_join(".", path), FORMAT, "the settings last only for this run"};
    store_writer_put(writer, &file, &text);
    buffer_free(&text);
}
