// The live-editing tools of a window: their keys, and what they do to the session.
#pragma once

#include "devtools/console.h"
#include "devtools/transport.h"
#include "devtools/zone_editor.h"
#include "platform/window.h"

// Starts zeroed but for its transport's session.
typedef struct Tools {
    Transport transport;
    ToolCanvas tool_canvas;
    Console console;
    ZoneEditor editor;
    bool help, overlay, whole_room, screenshot_wanted;
    cJSON *scene;    // the overlay's, as last drawn
    Rect room_view;  // for `whole_room`; held still during a drag
    Rect usual_view; // the camera's
    Vec2 mouse;
    double draw_seconds;
    Buffer answer, status;
    Error notice; // shown for a moment
    double notice_until;
} Tools;

void tools_close(Tools *tools);
// Acts on a frame's keys and mouse. Keys that it takes are kept from the game.
void tools_handle(Tools *tools, Window *window, const Events *events, const ActionMap *action_map);
// For a short while on screen, and on standard error if `logged`.
void tools_notify(Tools *tools, const char *text, bool logged);

// Before the game is drawn: the part of the room to show, or a rectangle of no size for the usual.
Rect tools_prepare_view(Tools *tools);
// Returns what to present: `picture`, which may be NULL, or it with the tools over it.
const Image *tools_draw(Tools *tools, const Image *picture, Rect view, int window_w, int window_h);
