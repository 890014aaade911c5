// The history as a bar along the bottom of the window, marked with rooms, deaths, errors and
// reloads. A click or a drag on it pauses the game and goes to that tick.
#pragma once

#include "devtools/tool_screen.h"
#include "devtools/transport.h"
#include "input/events.h"

// Starts zeroed.
typedef struct TimeBar {
    bool shown; // on the last frame
    bool dragging;
} TimeBar;

// In points: what other tools must leave free at the bottom.
enum { TIME_BAR_HEIGHT = 30 };

// Returns whether it took the frame's mouse.
bool time_bar_handle(TimeBar *bar, Transport *transport, const ToolScreen *screen,
                     const Events *events);
void time_bar_draw(const Transport *transport, ToolScreen *screen, Vec2 mouse);
