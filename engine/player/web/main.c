#include "player/web/main.h"

#include "os/page.h"
#include "player/program.h"
#include "player/run.h"
#include "session/report.h"

#include <stdio.h>

// These outlive main, which only parses the flags.
static RunOptions options;
static bool has_options;
static int parse_status;
static Run run;

static void print_help(void) {
    puts("Plays the game. It takes these flags, URL-encoded, after index.html?args=");
    fputs(RUN_FLAGS_HELP, stdout);
}

static int parse(char **arguments) {
    has_options = run_parse(arguments, NULL, &options);
    return has_options ? EXIT_FINE : EXIT_USAGE;
}

int main(int count, char **arguments) {
    parse_status = program_main((Program){print_help, parse}, count, arguments);
    return 0;
}

int web_parse_status(void) {
    return parse_status;
}

bool web_has_run(void) {
    return has_options;
}

bool web_is_headless(void) {
    return options.headless;
}

const char *web_own_save_folder(void) {
    static Path folder;
    Location location;
    bool found = locate_playable(NULL, &location, &(Error){0}) && locate_saves(&location, &folder);
    return found ? folder.text : "";
}

const char *web_save_folder(void) {
    if (options.save_dir) {
        return options.save_dir;
    }
    return options.headless || options.input ? "" : web_own_save_folder();
}

void web_open(void) {
    const char *outputs[] = {options.record, options.screenshot, options.trace, options.profile};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (outputs[i]) {
            page_offer_file(outputs[i]);
        }
    }
    run_open(&run, &options, NULL);
}

// The page shows a fault itself, as text that can be copied, so a failed run has no more steps.
bool web_step(void) {
    return run.session.state != SESSION_FAILED && run_step(&run);
}

int web_close(void) {
    int status = run_close(&run);
    fflush(stdout);
    return status;
}

const char *web_report(void) {
    return run.session.report.text;
}
