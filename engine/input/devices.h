// The state of the keyboard, mouse and gamepads. The platform reports presses, releases and tilts
// as they happen, and the window's loop takes one TickInput from them for each tick. Rumble goes
// the other way: the game leaves a request here, and the platform carries it out.
#pragma once

#include "input/action_map.h"
#include "input/tick_input.h"

// Decides what a gamepad's buttons are called. A pad of no known make is taken for an Xbox's.
typedef enum PadFamily { PAD_FAMILY_XBOX, PAD_FAMILY_PLAYSTATION, PAD_FAMILY_NINTENDO } PadFamily;

typedef struct Rumble {
    bool requested;
    double strength; // from 0 to 1
    double seconds;
} Rumble;

enum { KEY_LABEL_SIZE = 8 };

// Starts zeroed. It is not simulation state.
typedef struct Devices {
    bool held[CONTROL_COUNT];
    uint8_t unseen_presses[CONTROL_COUNT]; // presses that no tick has seen yet
    bool shown[CONTROL_COUNT];             // what the last tick saw
    bool spent[CONTROL_COUNT];   // was down when a rebinding ended, and has not been let go since
    double tilts[CONTROL_COUNT]; // of stick directions and triggers: 0 to 1, past the dead zone
    Pointer pointer;
    double wheel; // notches that no tick has seen yet; a touchpad gives fractions

    bool capturing;   // set it to take the next press for rebinding, and not as an action
    Control captured; // that press; whoever set `capturing` clears it

    bool pad_used_last;
    PadFamily pad_family; // of the pad that was used last
    // What the player's layout prints on each key, in UTF-8; empty where its name will do.
    char key_labels[CONTROL_COUNT][KEY_LABEL_SIZE];
    Rumble rumble;
} Devices;

void devices_press(Devices *devices, Control control);
// For a control that is still down after devices_release_all. It is never captured.
void devices_keep_held(Devices *devices, Control control);
void devices_release(Devices *devices, Control control);
// Also forgets tilts and unseen presses. Call it for each frame in which a console has the
// keyboard.
void devices_release_all(Devices *devices);
// Forgets unseen presses and keeps what is held. Call it for each frame in which the game stands
// still or plays a recording, so that old presses do not fire when play goes on.
void devices_skip(Devices *devices);

// Call it once per tick. A press shorter than a tick lasts one tick, and a second press within a
// tick comes after a tick's gap. Nothing is held while capturing.
TickInput devices_take_input(Devices *devices, const ActionMap *action_map);
