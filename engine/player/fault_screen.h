// What a player sees when a shipped game stops at an error: the message, and where the report is.
// A shipped game often has no terminal, so without this it would simply vanish.
#pragma once

#include "platform/window.h"
#include "session/session.h"

// Shows the session's fault until the user quits or, with --ticks, until the run was due to end.
// With NULL for `window`, as when the game failed to start, it opens one.
void fault_screen_show(const Session *session, Window *window);
