// One frame's raw keyboard and mouse input, for tools such as the console. Games use actions.
#pragma once

#include "base/maths.h"
#include "input/control.h"

typedef enum EventKind {
    EVENT_PRESS,   // a key or a mouse button
    EVENT_RELEASE, // also sent for whatever is held when the window loses focus
    EVENT_TEXT,
    EVENT_MOUSE_MOVE,
    EVENT_WHEEL,
} EventKind;

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2, MODIFIER_ALT = 4 };

typedef struct Event {
    EventKind kind;
    Control control;
    // For shortcuts such as Ctrl-Z: what the key says in the user's layout, or on a US keyboard if
    // the layout has no such letter; or 0.
    char letter;
    bool repeat;  // a press made by holding the key down
    bool rebinds; // a press that the game has taken for rebinding, so no tool may act on it
    int modifiers;
    Vec2 mouse;    // in canvas pixels; outside the canvas over the letterbox
    double wheel;  // notches away from the user
    char text[32]; // UTF-8
} Event;

enum { EVENT_LIMIT = 128 };

typedef struct Events {
    Event items[EVENT_LIMIT]; // more than these wait for the next frame
    int count;
    bool mouse_reported; // the mouse moved or was clicked in this frame
    Vec2 mouse;          // this and the rest are as they stand after the last event
    int modifiers;
    bool held[CONTROL_COUNT]; // keys and mouse buttons
} Events;
