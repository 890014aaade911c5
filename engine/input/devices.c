#include "input/devices.h"

#include <string.h>

// Presses beyond these would be played too long after they were made.
enum { UNSEEN_PRESS_LIMIT = 2 };

void devices_press(Devices *devices, Control control) {
    if (!control_name(control) || devices->held[control]) {
        return;
    }
    devices->pad_used_last = control_is_pad(control);
    if (devices->capturing) {
        devices->capturing = false;
        devices->captured = control;
        devices_release_all(devices);
        return;
    }
    devices->held[control] = true;
    devices->unseen_presses[control] += devices->unseen_presses[control] < UNSEEN_PRESS_LIMIT;
}

void devices_release(Devices *devices, Control control) {
    if (control < CONTROL_COUNT) {
        devices->held[control] = false;
    }
}

void devices_release_all(Devices *devices) {
    memset(devices->held, 0, sizeof devices->held);
    devices_skip(devices);
}

void devices_skip(Devices *devices) {
    memset(devices->unseen_presses, 0, sizeof devices->unseen_presses);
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

TickInput devices_take_input(Devices *devices, const ActionMap *action_map) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        advance(devices, control);
    }
    TickInput input = {0};
    for (int i = 0; i < action_map->count && !devices->capturing; i++) {
        const Action *action = &action_map->actions[i];
        for (int j = 0; j < action->control_count; j++) {
            input.actions |= (ActionSet)devices->shown[action->controls[j]] << i;
        }
    }
    return input;
}
