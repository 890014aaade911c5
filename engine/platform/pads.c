#include "platform/pads.h"

#include "base/buffer.h"
#include "base/maths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Each limit is looser for letting go than for pressing, so that a stick resting on it does not
// chatter. The slopes make left, right, up and down wider than the diagonals: running with the
// stick a little low must not crouch.
static const double PRESS_TILT = 0.35, RELEASE_TILT = 0.25;
static const double PRESS_SLOPE = 0.6, RELEASE_SLOPE = 0.5;
// A value rises from 0 to 1 between these tilts, since few sticks rest at 0 or reach 1 all round.
static const double DEAD_TILT = 0.2, FULL_TILT = 0.95;

static PadFamily family_of(SDL_GameController *controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return PAD_FAMILY_NINTENDO;
    default:
        return PAD_FAMILY_XBOX;
    }
}

static void set_held(Pads *pads, Pad *pad, Devices *devices, int control, bool held) {
    if (pad->held[control] == held) {
        return;
    }
    pad->held[control] = held;
    if (held) {
        pads->in_use = pad->id;
        devices->pad_family = family_of(pad->controller);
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
    // The dead zone is a circle, so that it changes a stick's length and never its angle.
    if (along > 0) {
        double length = hypot(along, across);
        double value = fmin((length - DEAD_TILT) / (FULL_TILT - DEAD_TILT), 1) * along / length;
        devices->tilts[control] = fmax(devices->tilts[control], value);
    }
}

static void settle_axes(Pads *pads, Pad *pad, Devices *devices) {
    memset(pad->moved, 0, sizeof pad->moved);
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
    memset(devices->tilts, 0, sizeof devices->tilts);
    for (int i = 0; i < pads->count; i++) {
        settle_axes(pads, &pads->items[i], devices);
        // The console may have released a control that the player has held all along.
        for (int control = PAD_A; control < CONTROL_COUNT; control++) {
            if (pads->items[i].held[control]) {
                devices_keep_held(devices, (Control)control);
            }
        }
    }
}

static void move_axis(Pads *pads, Pad *pad, Devices *devices, int axis, int position) {
    // A second report in one frame may undo the first, which would lose a short press.
    if (pad->moved[axis]) {
        settle_axes(pads, pad, devices);
    }
    pad->moved[axis] = true;
    pad->axes[axis] = (double)position / SDL_JOYSTICK_AXIS_MAX;
}

static void let_go(Pads *pads, Pad *pad, Devices *devices) {
    memset(pad->axes, 0, sizeof pad->axes);
    for (int control = PAD_A; control < CONTROL_COUNT; control++) {
        set_held(pads, pad, devices, control, false);
    }
}

void pads_let_go(Pads *pads, Devices *devices) {
    for (int i = 0; i < pads->count; i++) {
        let_go(pads, &pads->items[i], devices);
    }
}

// SDL reports only changes, so what stayed put while the focus was away has to be asked for.
void pads_read_again(Pads *pads, Devices *devices) {
    for (int i = 0; i < pads->count; i++) {
        Pad *pad = &pads->items[i];
        for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
            move_axis(pads, pad, devices, axis, SDL_GameControllerGetAxis(pad->controller, axis));
        }
        for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; button++) {
            set_held(pads, pad, devices, PAD_A + button,
                     SDL_GameControllerGetButton(pad->controller, button));
        }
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
    let_go(pads, pad, devices);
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
            move_axis(pads, pad, devices, event->caxis.axis, event->caxis.value);
        }
        break;
    default:
        break;
    }
}

void pads_rumble(Pads *pads, Devices *devices) {
    Rumble rumble = devices->rumble;
    devices->rumble.requested = false;
    Pad *pad = find(pads, pads->in_use);
    if (!rumble.requested || !pad) {
        return;
    }
    // A pad that lies on the desk while the keyboard is in use stays still.
    bool shakes = devices->pad_used_last && rumble.seconds > 0;
    Uint16 strength = shakes ? (Uint16)(rumble.strength * UINT16_MAX) : 0;
    // To SDL, a duration of 0 means for ever.
    SDL_GameControllerRumble(pad->controller, strength, strength,
                             (Uint32)ceil(rumble.seconds * 1000));
}

void pads_close(Pads *pads) {
    for (int i = 0; i < pads->count; i++) {
        SDL_GameControllerClose(pads->items[i].controller);
    }
    free(pads->items);
    *pads = (Pads){0};
}
