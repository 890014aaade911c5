#include "input/devices.h"

#include "base/maths.h"

#include <string.h>

// Presses beyond these would be played too long after they were made.
enum { UNSEEN_PRESS_LIMIT = 2 };
enum { TILT_STEPS = 100 };

void devices_press(Devices *devices, Control control) {
    if (!control_name(control) || devices->held[control]) {
        return;
    }
    devices->pad_used_last = control_is_pad(control);
    if (devices->capturing) {
        devices->capturing = false;
        devices->captured = control;
        memcpy(devices->spent, devices->held, sizeof devices->spent);
        devices->spent[control] = true;
        devices_release_all(devices);
        return;
    }
    devices->held[control] = true;
    devices->spent[control] = false;
    devices->unseen_presses[control] += devices->unseen_presses[control] < UNSEEN_PRESS_LIMIT;
}

void devices_keep_held(Devices *devices, Control control) {
    devices->held[control] = !devices->spent[control];
}

void devices_release(Devices *devices, Control control) {
    if (control < CONTROL_COUNT) {
        devices->held[control] = devices->spent[control] = false;
    }
}

void devices_release_all(Devices *devices) {
    memset(devices->held, 0, sizeof devices->held);
    memset(devices->tilts, 0, sizeof devices->tilts);
    devices_skip(devices);
}

void devices_skip(Devices *devices) {
    memset(devices->unseen_presses, 0, sizeof devices->unseen_presses);
    devices->wheel = 0;
}

static void advance(Devices *devices, int control) {
    if (devices->unseen_presses[control] == 0) {
        devices->shown[control] = devices->held[control];
    } else if (devices->shown[control]) {
        devices->shown[control] = false;
    } else {
        devices->shown[control] = true;
        devices->unseen_presses[control]--;
    }
}

// A key, a button, and a trigger that was tapped between two ticks have no tilt, and count in full.
static double value_of(const Devices *devices, Control control) {
    if (devices->tilts[control] > 0 && !devices->spent[control]) {
        return devices->tilts[control];
    }
    return devices->shown[control];
}

static void take_action(const Devices *devices, const Action *action, int index, TickInput *input) {
    bool held = false;
    double value = 0;
    for (int i = 0; i < action->control_count; i++) {
        held |= devices->shown[action->controls[i]];
        value = fmax(value, value_of(devices, action->controls[i]));
    }
    // A stick at rest still jitters, and finer steps would give a recording a line for each tick.
    int steps = (int)maths_round(value * TILT_STEPS);
    tick_input_set_action(input, index, held, max_int(steps, held) * (FULL_VALUE / TILT_STEPS));
}

TickInput devices_take_input(Devices *devices, const ActionMap *action_map) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        advance(devices, control);
    }
    int notches = (int)maths_clamp(devices->wheel, -WHEEL_LIMIT, WHEEL_LIMIT);
    devices->wheel -= trunc(devices->wheel);
    TickInput input = {.pointer = devices->pointer};
    if (devices->capturing) {
        return input;
    }
    input.wheel = (int8_t)notches;
    for (int i = 0; i < action_map->count; i++) {
        take_action(devices, &action_map->actions[i], i, &input);
    }
    return input;
}
