// Plays a session in a window. Open a Player, call player_frame until it returns false, then close
// it. A Player has no loop of its own, so the caller can be a `while` or a browser's frame
// callback.
#pragma once

#include "platform/window.h"
#include "script/frame.h"
#include "session/session.h"

// Where the development tools join a frame, in the order of the calls. All must be set. `tools` is
// what `open` returned.
typedef struct PlayerHooks {
    // Returns NULL if memory runs out.
    void *(*open)(Session *session, Window *window);
    // Sees the frame's keys and mouse before the game does.
    void (*handle_events)(void *tools, const Events *events, const ActionMap *action_map);
    // Runs the frame's ticks, in place of the Player.
    void (*advance)(void *tools, double seconds, const ActionMap *action_map);
    // May change the request. The two draw hooks are skipped while the window is minimised.
    void (*before_draw)(void *tools, FrameRequest *request);
    // Returns the image to show. `picture` is NULL if the game has not been drawn yet.
    const Image *(*after_draw)(void *tools, const FrameRequest *request, const Image *picture);
    void (*close)(void *tools);
} PlayerHooks;

typedef struct Player Player;

// `hooks` may be NULL. It and the session must outlive the Player. Returns NULL on failure.
Player *player_open(Session *session, const PlayerHooks *hooks, Error *error);
// Reads the devices, runs the ticks that are due, draws, and waits for the display. Returns false,
// having done nothing, once the session has finished or the user has asked to quit.
bool player_frame(Player *player);
Window *player_window(Player *player);
// What the hooks' `open` returned.
void *player_tools(Player *player);
// Stops the sound for good. Only player_window and player_close may follow.
void player_fall_silent(Player *player);
// Closes the window, and leaves the session open.
void player_close(Player *player);
