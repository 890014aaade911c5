// Gamepads. Any number can be plugged in at any time, and all of them press the same controls.
// Private to this folder.
#pragma once

#include "input/devices.h"

#include <SDL.h>

typedef struct Pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    double axes[SDL_CONTROLLER_AXIS_MAX];
    bool held[CONTROL_COUNT];
} Pad;

// Starts zeroed.
typedef struct Pads {
    Pad *items;
    int count, capacity;
} Pads;

// Ignores events that are not about gamepads.
void pads_handle(Pads *pads, Devices *devices, const SDL_Event *event);
// Call it after a frame's events: a stick's two axes arrive apart, and mean nothing alone.
void pads_settle(Pads *pads, Devices *devices);
void pads_close(Pads *pads);
