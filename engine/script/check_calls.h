// The calls that drive `corbel check`, whose rules are in scripts/dev/check.lua. On a Script that
// has not been started: begin, step until there are no more steps, then report. Each step is a call
// of its own, so that a script that never ends fails only that step.
#pragma once

#include "script/script.h"

bool script_check_begin(Script *script, Error *error);
// Sets `more` only if it succeeds. After a failure, the next call goes on with the next step.
bool script_check_step(Script *script, bool *more, Error *error);
// Gives each problem found so far to `warner`, which may be NULL, and adds their number to `count`.
bool script_check_report(Script *script, const Warner *warner, int *count, Error *error);
