#include "input/action_map.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <ctype.h>
#include <string.h>

ActionMap action_map_defaults(void) {
    static const Action defaults[] = {
        {"left", {KEY_LEFT, KEY_A, PAD_LEFT, PAD_LEFT_X_MINUS}, 4},
        {"right", {KEY_RIGHT, KEY_D, PAD_RIGHT, PAD_LEFT_X_PLUS}, 4},
        {"up", {KEY_UP, KEY_W, PAD_UP, PAD_LEFT_Y_MINUS}, 4},
        {"down", {KEY_DOWN, KEY_S, PAD_DOWN, PAD_LEFT_Y_PLUS}, 4},
        {"jump", {KEY_SPACE, KEY_Z, PAD_A}, 3},
        {"dash", {KEY_C, KEY_LEFT_SHIFT, PAD_B, PAD_RIGHT_TRIGGER}, 4},
        {"grab", {KEY_V, KEY_LEFT_CTRL, PAD_LEFT_SHOULDER, PAD_LEFT_TRIGGER}, 4},
        {"attack", {KEY_X, KEY_J, MOUSE_LEFT, PAD_X}, 4},
        {"attack2", {KEY_F, KEY_K, MOUSE_RIGHT, PAD_RIGHT_SHOULDER}, 4},
        {"interact", {KEY_E, KEY_RETURN, PAD_Y}, 3},
        {"pause", {KEY_ESCAPE, KEY_P, PAD_START}, 3},
    };
    ActionMap action_map = {.count = COUNT_OF(defaults)};
    memcpy(action_map.actions, defaults, sizeof defaults);
    return action_map;
}

int action_map_find(const ActionMap *action_map, const char *name, Error *error) {
    for (int i = 0; i < action_map->count; i++) {
        if (strcmp(action_map->actions[i].name, name) == 0) {
            return i;
        }
    }
    if (error) {
        Suggestion suggestion = {.wrong = name};
        for (int i = 0; i < action_map->count; i++) {
            suggestion_offer(&suggestion, action_map->actions[i].name);
        }
        error_set(error, "there is no action named '%s'", name);
        suggestion_append(&suggestion, error);
    }
    return -1;
}

// Input scripts separate names with spaces, and start their lines with a number.
static bool is_good_name(const char *name) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_') {
        length++;
    }
    return isalpha((unsigned char)name[0]) && !name[length] && length < ACTION_NAME_SIZE;
}

int action_map_add(ActionMap *action_map, const char *name, Error *error) {
    int index = action_map_find(action_map, name, NULL);
    if (index >= 0) {
        return index;
    }
    if (!is_good_name(name)) {
        error_set(error,
                  "'%s' cannot name an action: use a letter, then up to %d letters, digits "
                  "or underscores",
                  name, ACTION_NAME_SIZE - 2);
        return -1;
    }
    if (action_map->count == ACTION_LIMIT) {
        error_set(error, "no room for the action '%s': the limit is %d", name, ACTION_LIMIT);
        return -1;
    }
    Action *action = &action_map->actions[action_map->count];
    *action = (Action){0};
    memcpy(action->name, name, strlen(name) + 1);
    return action_map->count++;
}

bool action_has(const Action *action, Control control) {
    for (int i = 0; i < action->control_count; i++) {
        if (action->controls[i] == control) {
            return true;
        }
    }
    return false;
}

bool action_bind(Action *action, Control control) {
    if (action_has(action, control)) {
        return true;
    }
    if (action->control_count == ACTION_CONTROL_LIMIT) {
        return false;
    }
    action->controls[action->control_count++] = control;
    return true;
}
