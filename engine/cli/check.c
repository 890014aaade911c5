#include "cli/check.h"

#include "session/arguments.h"

#include <stdio.h>
#include <string.h>

int check_game(Script *script) {
    Buffer answer = {0};
    Error error;
    int count = 0;
    if (!script_ask(script, PHASE_TICK, "check.begin", "", NULL, &error)) {
        count += report_fault(&error) == EXIT_FAULT;
    }
    // A step that overruns fails its whole call, and the next call goes on with the next step.
    for (bool more = true; more;) {
        if (script_ask(script, PHASE_TICK, "check.step", "", &answer, &error)) {
            more = answer.size > 0;
        } else {
            count += report_fault(&error) == EXIT_FAULT;
            // Unless the checker itself cannot run, when every step would fail alike.
            more = script_ask(script, PHASE_VIEW, "check.results", "", NULL, &error);
        }
    }
    if (script_ask(script, PHASE_VIEW, "check.results", "", &answer, &error)) {
        fputs(answer.data, stderr);
        for (const char *line = answer.data; (line = strchr(line, '\n')); line++) {
            count++;
        }
    }
    buffer_free(&answer);
    return count;
}
