// Changes that the console and the zone editor make to a watching session, between two ticks. A
// change that fails is undone. One that succeeds drops whatever history lay ahead of it.
#pragma once

#include "script/dev_calls.h"
#include "session/session.h"

// As script_evaluate, script_move_zone and script_save_zones.
bool session_evaluate(Session *session, const char *line, Buffer *output, Error *error);
bool session_move_zone(Session *session, const ZoneId *zone, Rect to, Error *error);
bool session_save_zones(Session *session, Buffer *report, Error *error);
// Gives the numbers of each drag that is not saved, a line for each, even if the game has been
// rewound to before it.
bool session_describe_unsaved_zones(Session *session, Buffer *lines, Error *error);
