#include "cli/check.h"
#include "cli/commands.h"
#include "platform/wav.h"
#include "player/arguments.h"
#include "session/locate.h"
#include "session/report.h"

#include <stdio.h>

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
    ScriptOptions options = location_options(&location, wav_decode);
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
