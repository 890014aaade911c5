// Once a frame, applies the game's music and the player's settings to the speaker, the window and
// the controls, and finishes a rebinding whose key has been pressed.
#pragma once

#include "platform/speaker.h"
#include "platform/window.h"
#include "session/session.h"

// Starts zeroed.
typedef struct Peripherals {
    ActionMap action_map; // for this frame's ticks
    Speaker *speaker;
    int frames;
    bool fullscreen; // as the window and the setting last agreed
} Peripherals;

// Once a frame, after window_poll.
void peripherals_update(Peripherals *peripherals, Session *session, Window *window);
void peripherals_close(Peripherals *peripherals);
