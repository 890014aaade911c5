// One number for every key, mouse button, gamepad button and stick direction, and its name:
// "key:Space", "mouse:left", "pad:a", "pad:leftx-".
#pragma once

#include "base/error.h"

#include <stdint.h>

// A key is its USB usage number, which means a place on the keyboard: KEY_W is above KEY_S in every
// layout.
typedef uint16_t Control;

// clang-format off
enum {
    CONTROL_NONE,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_RETURN, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH,
    KEY_SEMICOLON = 51, KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_CAPS_LOCK,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12, KEY_PRINT_SCREEN, KEY_SCROLL_LOCK, KEY_PAUSE, KEY_INSERT, KEY_HOME, KEY_PAGE_UP,
    KEY_DELETE, KEY_END, KEY_PAGE_DOWN, KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT, KEY_LEFT_ALT, KEY_LEFT_GUI,
    KEY_RIGHT_CTRL, KEY_RIGHT_SHIFT, KEY_RIGHT_ALT, KEY_RIGHT_GUI,

    MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_X1, MOUSE_X2,

    PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_GUIDE, PAD_START, PAD_LEFT_STICK, PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
    PAD_LEFT_X_MINUS, PAD_LEFT_X_PLUS, PAD_LEFT_Y_MINUS, PAD_LEFT_Y_PLUS,
    PAD_RIGHT_X_MINUS, PAD_RIGHT_X_PLUS, PAD_RIGHT_Y_MINUS, PAD_RIGHT_Y_PLUS,
    PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER,
    CONTROL_COUNT
};
// clang-format on

static inline bool control_is_pad(Control control) {
    return control >= PAD_A;
}

// NULL for a number that is no control.
const char *control_name(Control control);
// In any letter case. Returns CONTROL_NONE for an unknown name.
Control control_parse(const char *name, Error *error);
