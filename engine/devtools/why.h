// The console's `why(player, "hp")`. It finds the last changes of a field by simulating the history
// again, so play pays nothing for it. `why(player, "hp", 2)` goes back to the second in that list.
#pragma once

#include "devtools/transport.h"

// Whether a console line is a call of `why`.
bool why_is_asked(const char *line);
// Replaces the contents of `answer`, and prints it too, since a terminal can open a file at a line.
bool why_answer(Transport *transport, const char *line, Buffer *answer, Error *error);
