// The state of the keyboard, mouse and gamepads. The platform reports presses and releases as they
// happen, and the window's loop takes one TickInput from them for each tick.
#pragma once

#include "input/action_map.h"
#include "input/tick_input.h"

// Starts zeroed. It is not simulation state.
typedef struct Devices {
    bool held[CONTROL_COUNT];
    uint8_t unseen_presses[CONTROL_COUNT]; // presses that no tick has seen yet
    bool shown[CONTROL_COUNT];             // what the last tick saw
    bool capturing;   // set it to take the next press for rebinding, and not as an action
    Control captured; // that press; whoever set `capturing` clears it
    bool pad_used_last;
} Devices;

void devices_press(Devices *devices, Control control);
void devices_release(Devices *devices, Control control);
// Also forgets unseen presses. Call it for each frame in which a console has the keyboard.
void devices_release_all(Devices *devices);
// Forgets unseen presses and keeps what is held. Call it for each frame in which the game stands
// still or plays a recording, so that old presses do not fire when play goes on.
void devices_skip(Devices *devices);

// Call it once per tick. A press shorter than a tick lasts one tick, and a second press within a
// tick comes after a tick's gap. Nothing is held while capturing.
TickInput devices_take_input(Devices *devices, const ActionMap *action_map);
