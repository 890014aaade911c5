// Runs each test in a game of its own. dev/tester.lua yields requests, served here.
#include "base/file.h"
#include "cli/commands.h"
#include "cli/screenshot_check.h"
#include "script/frame.h"
#include "session/arguments.h"
#include "session/locate.h"
#include "session/recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Suite {
    Location location;
    const char *only;
    int passed, failed;
} Suite;

typedef struct Trial {
    const Suite *suite;
    Script *script;
    Recording recording;
    Buffer request, answer, action_names;
    Image canvas;
} Trial;

// Leaves the names of the file's tests in `request`.
static bool trial_open(Trial *trial, const char *file, Error *error) {
    ScriptOptions options = location_options(&trial->suite->location);
    trial->script = script_create(&options, error);
    return trial->script &&
           script_ask(trial->script, PHASE_TICK, "tester.load", file, &trial->request, error);
}

static void trial_close(Trial *trial) {
    if (trial->script) {
        script_discard_effects(trial->script, stdout);
    }
    script_destroy(trial->script);
    recording_free(&trial->recording);
    buffer_free(&trial->request);
    buffer_free(&trial->answer);
    buffer_free(&trial->action_names);
    image_free(&trial->canvas);
}

static void answer_pixel(Trial *trial, const char *place) {
    char *rest;
    long x = strtol(place, &rest, 10);
    long y = strtol(rest, NULL, 10);
    if (x < trial->canvas.w && y < trial->canvas.h) {
        buffer_printf(&trial->answer, "#%06x", image_row(&trial->canvas, (int)y)[x] & 0xffffff);
    } else {
        buffer_printf(&trial->answer, "%ld, %ld is outside the screen", x, y);
    }
}

static const char *after(const char *text, const char *word) {
    return strncmp(text, word, strlen(word)) == 0 ? text + strlen(word) : NULL;
}

static bool serve(Trial *trial, Error *error) {
    const char *request = trial->request.data;
    const char *mask = after(request, "tick ");
    const char *room = after(request, "started ");
    const char *place = after(request, "pixel ");
    const char *file = after(request, "screenshot ");
    if (mask) {
        uint64_t actions = strtoull(mask, NULL, 16);
        recording_extend(&trial->recording, 1, actions);
        return script_tick(trial->script, actions, error);
    }
    if (room) {
        buffer_printf(&trial->recording.room, "%s", room);
        return script_ask(trial->script, PHASE_VIEW, "actions", "", &trial->action_names, error);
    }
    if (!frame_compose(trial->script, (FrameRequest){.fraction = 1}, &trial->canvas, error)) {
        return false;
    }
    Error difference;
    Path reference = path_join(trial->suite->location.game.text, file ? file : "");
    if (place) {
        answer_pixel(trial, place);
    } else if (file && !screenshot_check(&trial->canvas, reference.text, &difference)) {
        buffer_printf(&trial->answer, "%s", difference.text);
    }
    return true;
}

static bool trial_play(Trial *trial, const char *name, Error *error) {
    bool ok = script_ask(trial->script, PHASE_TICK, "tester.begin", name, NULL, error);
    buffer_clear(&trial->answer);
    while (ok && script_ask(trial->script, PHASE_TICK, "tester.step", trial->answer.data,
                            &trial->request, error)) {
        script_commit_effects(trial->script);
        if (strcmp(trial->request.data, "done") == 0) {
            return true;
        }
        buffer_clear(&trial->answer);
        ok = serve(trial, error);
    }
    return false;
}

static void leave_recording(const Trial *trial, const char *name) {
    Error error;
    Path stem;
    if (!trial->action_names.data || !locate_report(name, &stem, &error)) {
        return;
    }
    char path[sizeof stem.text + 8];
    snprintf(path, sizeof path, "%s.rec", stem.text);
    if (recording_write(&trial->recording, trial->action_names.data, path, &error)) {
        fprintf(stderr, "to watch it, run the game with --input %s\n", path);
    }
}

static void record_outcome(Suite *suite, const char *title, const Error *failure) {
    printf("%s  %s\n", failure ? "FAIL" : "ok  ", title);
    fflush(stdout);
    suite->passed += !failure;
    suite->failed += failure && report_fault(failure);
}

static void run_test(Suite *suite, const char *file, const char *name) {
    char title[2 * sizeof(Path)];
    snprintf(title, sizeof title, "%s: %s", file, name);
    if (suite->only && !strstr(title, suite->only)) {
        return;
    }
    Trial trial = {.suite = suite};
    Error error;
    bool ok = trial_open(&trial, file, &error) && trial_play(&trial, name, &error);
    record_outcome(suite, title, ok ? NULL : &error);
    if (!ok) {
        leave_recording(&trial, title);
    }
    trial_close(&trial);
}

static void run_file(Suite *suite, const char *file) {
    Trial listing = {.suite = suite};
    Error error;
    if (trial_open(&listing, file, &error)) {
        script_discard_effects(listing.script, NULL);
        for (char *name = listing.request.data, *end; (end = strchr(name, '\n')); name = end + 1) {
            *end = '\0';
            run_test(suite, file, name);
        }
    } else {
        record_outcome(suite, file, &error);
    }
    trial_close(&listing);
}

int command_test(char **arguments) {
    Suite suite = {0};
    const char *game = NULL;
    const Flag flags[] = {{"GAME", .text = &game}, {"--only", .text = &suite.only}, {0}};
    if (!arguments_parse(arguments, flags)) {
        return EXIT_USAGE;
    }
    Error error;
    if (!locate_game(game, &suite.location, &error)) {
        return (int)report_fault(&error);
    }
    Path folder = path_join(suite.location.game.text, "tests");
    FolderListing files = folder_list(folder.text);
    for (int i = 0; i < files.count; i++) {
        Path file = path_join("tests", files.names[i]);
        if (files.names[i][0] != '.' && path_ends_with(file.text, ".lua")) {
            run_file(&suite, file.text);
        }
    }
    folder_listing_free(&files);
    if (suite.passed + suite.failed == 0) {
        error_at(&error, folder.text, 0, "no tests%s", suite.only ? " match --only" : " here");
        return (int)report_fault(&error);
    }
    printf("%d passed, %d failed\n", suite.passed, suite.failed);
    return suite.failed ? EXIT_FAULT : EXIT_FINE;
}
