// corbel-player: plays a game, and has no development tools. `corbel pack` ships a copy of it,
// which plays the game in the data/ folder beside it.
#include "player/program.h"
#include "player/run.h"

#include <stdio.h>
#include <string.h>

static void print_help(void) {
    puts(locate_is_packed()
             ? "Plays the game. It takes these flags:"
             : "corbel-player [GAME | MAP]  play as a packed game does, with no development tools");
    fputs(RUN_FLAGS_HELP, stdout);
}

static int run(char **arguments) {
    if (*arguments && strcmp(*arguments, "run") == 0) {
        arguments++;
    }
    return run_game(arguments, NULL);
}

int main(int count, char **arguments) {
    return program_main((Program){print_help, run}, count, arguments);
}
