#include "base/maths.h"
#include "base/path.h"
#include "base/suggest.h"
#include "cli/commands.h"
#include "os/system.h"
#include "session/arguments.h"
#include "session/locate.h"

#include <stdio.h>
#include <string.h>

static const char HELP_START[] =
    "Corbel, an engine for room-based 2D platformers.\n"
    "\n"
    "corbel [run] [GAME | MAP]  play a game folder, or a bare Tiled or LDtk map\n"
    "                           (default: this folder's game, else the demo)\n";

static const char HELP_FLAGS[] =
    "    --room ID              start in that room, or that level of a bare map\n"
    "    --solid LAYER          the layer of a bare map that collides\n"
    "    --headless             no window or sound, and as fast as it can\n"
    "    --ticks N              stop after N ticks, at 60 to the second\n"
    "    --input FILE           play an input script or a recording\n"
    "    --record FILE          write a recording\n"
    "    --trace FILE           write a line of JSON for each tick; - is standard output\n"
    "    --screenshot FILE      write the last frame as a PNG\n"
    "    --watch                with --headless: run in real time, and reload saved files\n"
    "    --seed N               for math.random; 0 when headless, else a new one each run\n"
    "    --save-dir DIR         where saves go; without it a headless run has none\n";

static const char HELP_REST[] =
    "corbel new DIR             make a small working game\n"
    "corbel check [GAME]        report every problem in a game's files, without playing\n"
    "corbel test [GAME]         run the game's tests/*.lua\n"
    "    --only TEXT            just those with TEXT in their file's name or their own\n"
    "corbel render MAP OUT.png  draw a map\n"
    "    --level NAME           which level of a project\n"
    "    --hide-layer NAME      leave out a layer; may be repeated\n"
    "    --show-layer NAME      draw only these layers; may be repeated\n"
    "corbel pack GAME OUT       make a folder and an archive that play on their own\n"
    "    --force                even if corbel check finds problems\n"
    "corbel --help | --version\n"
    "\n"
    "In the window, F1 lists the keys.\n"
    "Exit status: 0; 1 for a fault in the game or its files; 2 for a wrong command line.\n";

static const struct {
    const char *name;
    int (*run)(char **arguments);
} COMMANDS[] = {
    {"pack", command_pack}, {"run", command_run},   {"check", command_check},
    {"new", command_new},   {"test", command_test}, {"render", command_render},
};

// A packed program has no commands, and only plays its game.
static void print_help(void) {
    bool packed = locate_is_packed();
    fputs(packed ? "Plays the game. It takes these flags:\n" : HELP_START, stdout);
    fputs(HELP_FLAGS, stdout);
    fputs(packed ? "" : HELP_REST, stdout);
}

static int dispatch(char **arguments) {
    for (char **argument = arguments; *argument && strcmp(*argument, "--") != 0; argument++) {
        if (strcmp(*argument, "--help") == 0 || strcmp(*argument, "-h") == 0) {
            print_help();
            return EXIT_FINE;
        }
        if (strcmp(*argument, "--version") == 0) {
            puts("corbel " CORBEL_VERSION);
            return EXIT_FINE;
        }
    }
    if (locate_is_packed()) {
        return command_run(arguments + (*arguments && strcmp(*arguments, "run") == 0));
    }
    const char *word = *arguments ? *arguments : "";
    Suggestion suggestion = {.wrong = word};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(arguments + 1);
        }
        suggestion_offer(&suggestion, COMMANDS[i].name);
    }
    bool slip = suggestion.best && suggestion.distance <= 1 && !strpbrk(word, "-./");
    if (slip && !path_is_folder(word) && !path_is_file(word)) {
        Error error;
        error_set(&error, "unknown command '%s'", word);
        suggestion_append(&suggestion, &error);
        return (int)report_usage(&error);
    }
    return command_run(arguments);
}

int main(int count, char **arguments) {
    system_prepare();
    int status = dispatch(arguments + (count > 0));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("corbel: cannot write to standard output\n", stderr);
        return EXIT_FAULT;
    }
    return status;
}
