// Gamepads. Any number can be plugged in at any time, and all of them press the same controls.
// Private to this folder.
#pragma once

#include "input/devices.h"

#include <SDL.h>

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    double axes[SDL_CONTROLLER_AXIS_MAX];
    bool moved[SDL_CONTROLLER_AXIS_MAX]; // since the axes last became presses
    bool held[CONTROL_COUNT];
} Pad;

// Starts zeroed.
typedef struct Pads {
    Pad *items;
    int count, capacity;
    SDL_JoystickID in_use; // the last to press anything
} Pads;

// Ignores events that are not about gamepads.
void pads_handle(Pads *pads, Devices *devices, const SDL_Event *event);
// Call it after a frame's events: a stick's two axes arrive apart, and mean nothing alone.
void pads_settle(Pads *pads, Devices *devices);
// For when the window loses the focus, and for when it has it again.
void pads_let_go(Pads *pads, Devices *devices);
void pads_read_again(Pads *pads, Devices *devices);
// Carries out the request in `devices`, if there is one.
void pads_rumble(Pads *pads, Devices *devices);
void pads_close(Pads *pads);
