#include "app/arguments.h"
#include "app/check.h"
#include "app/commands.h"
#include "app/locate.h"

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
            more = script_ask(script, PHASE_VIEW, "title", "", NULL, &error);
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

int command_check(char **arguments) {
    const char *game = NULL;
    if (!arguments_parse(arguments, (const Flag[]){{"GAME", .text = &game}, {0}})) {
        return EXIT_USAGE;
    }
    Error error;
    Location location;
    if (!locate_game(game, &location, &error)) {
        return (int)report_fault(&error);
    }
    ScriptOptions options = location_options(&location);
    Script *script = script_create(&options, &error);
    if (!script) {
        return (int)report_fault(&error);
    }
    int count = check_game(script);
    script_destroy(script);
    if (count == 0) {
        puts("no problems found");
    } else {
        printf("%d problem%s\n", count, count == 1 ? "" : "s");
    }
    return count ? EXIT_FAULT : EXIT_FINE;
}
