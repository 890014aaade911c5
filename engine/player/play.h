// The loop of a run in a window.
#pragma once

#include "session/session.h"

// Returns when the session has finished or the window is closed.
void play_in_window(Session *session);
