#include "base/maths.h"
#include "base/path.h"
#include "base/suggest.h"
#include "cli/commands.h"
#include "player/program.h"
#include "player/run.h"
#include "session/report.h"

#include <stdio.h>
#include <string.h>

static const char HELP_START[] =
    "Corbel, an engine for room-based 2D platformers.\n"
    "\n"
    "corbel [run] [GAME | MAP]  play a game folder, or a bare Tiled or LDtk map\n"
    "                           (default: this folder's game, else the demo)\n";

static const char HELP_REST[] =
    "corbel new DIR             make a small working game\n"
    "corbel check [GAME]        report every problem in a game's files, without playing\n"
    "corbel test [GAME]         run the game's tests/*.lua\n"
    "    --only TEXT            just those with TEXT in their file's name or their own\n"
    "corbel debug               be an editor's debugger, over the Debug Adapter Protocol\n"
    "corbel explore [GAME]      play a room by searching, and report what can be reached\n"
    "    --out DIR              where the report, pictures and recordings go; required\n"
    "    --room ID              which room; by default, the first of a new game\n"
    "    --all-rooms            go on through every room that opens up\n"
    "    --with ABILITY         start with this ability; may be repeated\n"
    "    --without ABILITY      start without it; may be repeated\n"
    "    --ticks N              how long to search each room\n"
    "    --seed N               for the search and the game; 0 by default\n"
    "corbel render MAP OUT.png  draw a map\n"
    "    --level NAME           which level of a project\n"
    "    --hide-layer NAME      leave out a layer; may be repeated\n"
    "    --show-layer NAME      draw only these layers; may be repeated\n"
    "corbel pack GAME OUT       make a folder and an archive that play on their own\n"
    "    --for SYSTEM           linux, windows or web; by default, this system\n"
    "    --force                even if corbel check finds problems\n"
    "corbel --help | --version\n"
    "\n"
    "In the window, F1 lists the keys.\n"
    "Exit status: 0; 1 for a fault in the game or its files; 2 for a wrong command line.\n";

static const struct {
    const char *name;
    int (*run)(char **arguments);
} COMMANDS[] = {
    {"debug", command_debug},     {"pack", command_pack},     {"run", command_run},
    {"check", command_check},     {"new", command_new},       {"test", command_test},
    {"explore", command_explore}, {"render", command_render},
};

static void print_help(void) {
    fputs(HELP_START, stdout);
    fputs(RUN_FLAGS_HELP, stdout);
    fputs(HELP_REST, stdout);
}

static int run_command(char **arguments) {
    const char *word = *arguments ? *arguments : "";
    Suggestion suggestion = {.wrong = word};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(arguments + 1);
        }
        suggestion_offer(&suggestion, COMMANDS[i].name);
    }
    bool typo = suggestion.best && suggestion.distance <= 1 && !strpbrk(word, "-./");
    if (typo && !path_is_folder(word) && !path_is_file(word)) {
        Error error;
        error_set(&error, "unknown command '%s'", word);
        suggestion_append(&suggestion, &error);
        return (int)report_usage(&error);
    }
    return command_run(arguments);
}

int main(int count, char **arguments) {
    return program_main((Program){print_help, run_command}, count, arguments);
}
