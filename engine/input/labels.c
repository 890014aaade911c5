#include "input/labels.h"

#include <assert.h>
#include <string.h>

// For each PadFamily in turn. Where only the first is given, it serves for all.
static const char *const LABELS[CONTROL_COUNT][3] = {
    [MOUSE_LEFT] = {"Left Click"},
    [MOUSE_MIDDLE] = {"Middle Click"},
    [MOUSE_RIGHT] = {"Right Click"},
    [MOUSE_X1] = {"Mouse 4"},
    [MOUSE_X2] = {"Mouse 5"},
    [PAD_A] = {"A", "Cross", "B"},
    [PAD_B] = {"B", "Circle", "A"},
    [PAD_X] = {"X", "Square", "Y"},
    [PAD_Y] = {"Y", "Triangle", "X"},
    [PAD_BACK] = {"Back", "Share", "-"},
    [PAD_GUIDE] = {"Guide", "PS", "Home"},
    [PAD_START] = {"Start", "Options", "+"},
    [PAD_LEFT_STICK] = {"LS", "L3", "LS"},
    [PAD_RIGHT_STICK] = {"RS", "R3", "RS"},
    [PAD_LEFT_SHOULDER] = {"LB", "L1", "L"},
    [PAD_RIGHT_SHOULDER] = {"RB", "R1", "R"},
    [PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
    [PAD_UP] = {"D-pad Up"},
    [PAD_DOWN] = {"D-pad Down"},
    [PAD_LEFT] = {"D-pad Left"},
    [PAD_RIGHT] = {"D-pad Right"},
    [PAD_LEFT_X_MINUS] = {"L Stick Left"},
    [PAD_LEFT_X_PLUS] = {"L Stick Right"},
    [PAD_LEFT_Y_MINUS] = {"L Stick Up"},
    [PAD_LEFT_Y_PLUS] = {"L Stick Down"},
    [PAD_RIGHT_X_MINUS] = {"R Stick Left"},
    [PAD_RIGHT_X_PLUS] = {"R Stick Right"},
    [PAD_RIGHT_Y_MINUS] = {"R Stick Up"},
    [PAD_RIGHT_Y_PLUS] = {"R Stick Down"},
};

const char *control_label(Control control, const Devices *devices) {
    assert(control_name(control));
    const char *const *labels = LABELS[control];
    if (labels[0]) {
        return devices && labels[devices->pad_family] ? labels[devices->pad_family] : labels[0];
    }
    if (devices && devices->key_labels[control][0]) {
        return devices->key_labels[control];
    }
    return control_name(control) + strlen("key:");
}
