// The loop of a run in a window.
#pragma once

#include "app/session.h"

// After a longer stall the game slows down, and does not spiral.
enum { CATCH_UP_LIMIT = 5 };

// Returns when the session has finished or the window is closed.
void play_in_window(Session *session);
