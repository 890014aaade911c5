// The live-editing tools of a window: the console, the overlay, and the keys that pause and rewind.
// On each frame, call tools_handle before the ticks, tools_prepare_view before the game is drawn,
// and tools_draw after it.
#pragma once

#include "devtools/console.h"
#include "devtools/explore/live_search.h"
#include "devtools/time_bar.h"
#include "devtools/transport.h"
#include "devtools/zone_editor.h"
#include "platform/window.h"
#include "script/inspector_calls.h"

// Starts zeroed but for its transport's session.
typedef struct Tools {
    Transport transport;
    ToolScreen screen;
    Console console;
    ZoneEditor editor;
    TimeBar time_bar;
    Inspection inspection;
    LiveSearch search;
    bool help, overlay, whole_room, screenshot_wanted;
    OverlayScene scene;
    bool scene_shown; // the overlay was on when the last frame was drawn
    Rect room_view;   // for `whole_room`; held still during a drag
    Rect usual_view;  // the camera's view
    Vec2 mouse;
    double draw_seconds;
    Buffer text;  // scratch
    Error notice; // shown for a moment
    double notice_until;
} Tools;

// Prints the drags that are not saved, so call it before the session closes.
void tools_close(Tools *tools);
// Acts on a frame's keys and mouse. Keys that it takes are kept from the game.
void tools_handle(Tools *tools, Window *window, const Events *events, const ActionMap *action_map);
// Shows the text for a few seconds, and prints it on standard error if `logged`.
void tools_notify(Tools *tools, const char *text, bool logged);

// Before the game is drawn: the part of the room to show, or a rectangle of no size for the usual.
Rect tools_prepare_view(Tools *tools);
// Returns the image to present: `picture` with the tools over it, or, if no tool is showing,
// `picture` itself, which may be NULL.
const Image *tools_draw(Tools *tools, const Image *picture, Rect view, int window_w, int window_h);
