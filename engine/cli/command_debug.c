#include "cli/commands.h"
#include "devtools/debugger/debugger.h"
#include "player/arguments.h"
#include "session/report.h"

int command_debug(char **arguments) {
    return arguments_parse(arguments, (const Flag[]){{0}}) ? debugger_serve() : EXIT_USAGE;
}
