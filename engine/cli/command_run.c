#include "cli/commands.h"
#include "devtools/player_hooks.h"
#include "player/run.h"

int command_run(char **arguments) {
    return run_game(arguments, &DEVTOOLS_HOOKS);
}
