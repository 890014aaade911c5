// The fields of a Window, which window.c and poll.c share. Private to this folder.
#pragma once

#include "platform/layout.h"
#include "platform/pads.h"
#include "platform/screen.h"
#include "platform/window.h"

struct Window {
    Screen screen;
    Pads pads;
    Devices devices;
    Events events;
    const Control *text_keys; // see window_start_text_input_on
    bool quit_requested;
    bool presented, pads_started;
    double frame_ended, mouse_moved;
};
