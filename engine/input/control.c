#include "input/control.h"

#include "base/string.h"
#include "base/suggest.h"

#include <stddef.h>
#include <string.h>

// clang-format off
static const char *const names[CONTROL_COUNT] = {
    [KEY_A] = "key:A", "key:B", "key:C", "key:D", "key:E", "key:F", "key:G", "key:H", "key:I",
    "key:J", "key:K", "key:L", "key:M", "key:N", "key:O", "key:P", "key:Q", "key:R", "key:S",
    "key:T", "key:U", "key:V", "key:W", "key:X", "key:Y", "key:Z",
    [KEY_1] = "key:1", "key:2", "key:3", "key:4", "key:5", "key:6", "key:7", "key:8", "key:9",
    "key:0",
    [KEY_RETURN] = "key:Return", "key:Escape", "key:Backspace", "key:Tab", "key:Space", "key:-",
    "key:=", "key:[", "key:]", "key:\\",
    [KEY_SEMICOLON] = "key:;", "key:'", "key:`", "key:,", "key:.", "key:/", "key:CapsLock",
    [KEY_F1] = "key:F1", "key:F2", "key:F3", "key:F4", "key:F5", "key:F6", "key:F7", "key:F8",
    "key:F9", "key:F10", "key:F11", "key:F12",
    [KEY_PRINT_SCREEN] = "key:PrintScreen", "key:ScrollLock", "key:Pause", "key:Insert", "key:Home",
    "key:PageUp", "key:Delete", "key:End", "key:PageDown",
    [KEY_RIGHT] = "key:Right", "key:Left", "key:Down", "key:Up", "key:Numlock", "key:Keypad /",
    "key:Keypad *", "key:Keypad -", "key:Keypad +",
    [KEY_KEYPAD_ENTER] = "key:Keypad Enter", "key:Keypad 1", "key:Keypad 2", "key:Keypad 3",
    "key:Keypad 4", "key:Keypad 5", "key:Keypad 6", "key:Keypad 7", "key:Keypad 8", "key:Keypad 9",
    "key:Keypad 0", "key:Keypad .", "key:<", "key:Application",
    [KEY_LEFT_CTRL] = "key:Left Ctrl", "key:Left Shift", "key:Left Alt", "key:Left GUI",
    "key:Right Ctrl", "key:Right Shift", "key:Right Alt", "key:Right GUI",

    [MOUSE_LEFT] = "mouse:left", "mouse:middle", "mouse:right", "mouse:x1", "mouse:x2",

    [PAD_A] = "pad:a", "pad:b", "pad:x", "pad:y", "pad:back", "pad:guide", "pad:start",
    "pad:leftstick", "pad:rightstick", "pad:leftshoulder", "pad:rightshoulder", "pad:dpup",
    "pad:dpdown", "pad:dpleft", "pad:dpright",
    [PAD_LEFT_X_MINUS] = "pad:leftx-", "pad:leftx+", "pad:lefty-", "pad:lefty+", "pad:rightx-",
    "pad:rightx+", "pad:righty-", "pad:righty+", "pad:lefttrigger", "pad:righttrigger",
};
// clang-format on

const char *control_name(Control control) {
    return control < CONTROL_COUNT ? names[control] : NULL;
}

Control control_parse(const char *name, Error *error) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (names[control] && string_equal_any_case(names[control], name)) {
            return (Control)control;
        }
    }
    Suggestion suggestion = {.wrong = name};
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (names[control]) {
            suggestion_offer(&suggestion, names[control]);
        }
    }
    error_set(error, "there is no control named '%s'", name);
    if (suggestion.best) {
        suggestion_append(&suggestion, error);
    } else {
        error_append(error, "; names look like 'key:Space', 'mouse:left' or 'pad:a'");
    }
    return CONTROL_NONE;
}
