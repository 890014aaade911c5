#include "platform/pads.h"

#include "base/buffer.h"

#include <math.h>
#include <stdlib.h>

// Each limit is looser for letting go than for pressing, so that a stick resting on it does not
// chatter. The slopes make left, right, up and down wider than the diagonals: running with the
// stick a little low must not crouch.
static const double PRESS_TILT = 0.35, RELEASE_TILT = 0.25;
static const double PRESS_SLOPE = 0.6, RELEASE_SLOPE = 0.5;

static void set_held(Pads *pads, Pad *pad, Devices *devices, int control, bool held) {
    if (pad->held[control] == held) {
        return;
    }
    pad->held[control] = held;
    if (held) {
        devices_press(devices, (Control)control);
        return;
    }
    for (int i = 0; i < pads->count; i++) {
        if (pads->items[i].held[control]) {
            return;
        }
    }
    devices_release(devices, (Control)control);
}

static void set_tilt(Pads *pads, Pad *pad, Devices *devices, int control, double along,
                     double across) {
    bool was_held = pad->held[control];
    bool held = hypot(along, across) > (was_held ? RELEASE_TILT : PRESS_TILT) &&
                along > fabs(across) * (was_held ? RELEASE_SLOPE : PRESS_SLOPE);
    set_held(pads, pad, devices, control, held);
}

static void settle_axes(Pads *pads, Pad *pad, Devices *devices) {
    for (int stick = 0; stick < 2; stick++) {
        double x = pad->axes[SDL_CONTROLLER_AXIS_LEFTX + 2 * stick];
        double y = pad->axes[SDL_CONTROLLER_AXIS_LEFTY + 2 * stick];
        int first = PAD_LEFT_X_MINUS + 4 * stick;
        set_tilt(pads, pad, devices, first, -x, y);
        set_tilt(pads, pad, devices, first + 1, x, y);
        set_tilt(pads, pad, devices, first + 2, -y, x);
        set_tilt(pads, pad, devices, first + 3, y, x);
    }
    set_tilt(pads, pad, devices, PAD_LEFT_TRIGGER, pad->axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], 0);
    set_tilt(pads, pad, devices, PAD_RIGHT_TRIGGER, pad->axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], 0);
}

void pads_settle(Pads *pads, Devices *devices) {
    for (int i = 0; i < pads->count; i++) {
        settle_axes(pads, &pads->items[i], devices);
    }
}

static Pad *find(Pads *pads, SDL_JoystickID id) {
    for (int i = 0; i < pads->count; i++) {
        if (pads->items[i].id == id) {
            return &pads->items[i];
        }
    }
    return NULL;
}

static void plug(Pads *pads, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find(pads, id) ||
        !array_reserve(&pads->items, &pads->capacity, pads->count + 1, sizeof(Pad))) {
        return;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    if (controller) {
        pads->items[pads->count++] = (Pad){.controller = controller, .id = id};
    }
}

static void unplug(Pads *pads, Pad *pad, Devices *devices) {
    for (int control = PAD_A; control < CONTROL_COUNT; control++) {
        set_held(pads, pad, devices, control, false);
    }
    SDL_GameControllerClose(pad->controller);
    *pad = pads->items[--pads->count];
}

void pads_handle(Pads *pads, Devices *devices, const SDL_Event *event) {
    Pad *pad;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug(pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if ((pad = find(pads, event->cdevice.which))) {
            unplug(pads, pad, devices);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = find(pads, event->cbutton.which);
        if (pad && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            set_held(pads, pad, devices, PAD_A + event->cbutton.button, event->cbutton.state);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = find(pads, event->caxis.which);
        if (pad && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            pad->axes[event->caxis.axis] = (double)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        }
        break;
    default:
        break;
    }
}

void pads_close(Pads *pads) {
    for (int i = 0; i < pads->count; i++) {
        SDL_GameControllerClose(pads->items[i].controller);
    }
    free(pads->items);
    *pads = (Pads){0};
}
