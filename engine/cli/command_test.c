// `corbel test`: runs each test in a game of its own, and carries out the test's requests.
#include "base/file.h"
#include "cli/commands.h"
#include "cli/screenshot_check.h"
#include "devtools/explore/reach.h"
#include "platform/wav.h"
#include "player/arguments.h"
#include "script/frame.h"
#include "script/test_calls.h"
#include "session/locate.h"
#include "session/report.h"
#include "session/tick_loop.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Suite {
    Location location;
    const char *only;
    int passed, failed;
} Suite;

// One test and its game.
typedef struct TestRun {
    const Suite *suite;
    Script *script;
    int test_count; // in the file
    bool started;
    Recording recording;
    TestRequest request;
    TestReply reply;
    Error mismatch; // holds the text of `reply.failure`
    Image canvas;
} TestRun;

static bool test_run_open(TestRun *run, const char *file, Error *error) {
    ScriptOptions options = location_options(&run->suite->location, wav_decode);
    run->script = script_create(&options, error);
    return run->script && script_test_load(run->script, file, &run->test_count, error);
}

static void test_run_close(TestRun *run) {
    if (run->script) {
        script_discard_effects(run->script, stdout);
    }
    script_destroy(run->script);
    recording_free(&run->recording);
    buffer_free(&run->request.text);
    image_free(&run->canvas);
}

static bool play_tick(TestRun *run, Error *error) {
    // A search that failed leaves its route here, and the test may have caught that failure.
    recording_truncate(&run->recording, script_ticks_done(run->script));
    if (!recording_extend(&run->recording, 1, run->request.input)) {
        return error_out_of_memory(error);
    }
    TickLoop loop = {.script = run->script, .input = &run->recording};
    return tick_loop_run(&loop, recording_length(&run->recording), error);
}

static void read_pixel(TestRun *run) {
    int64_t x = run->request.x, y = run->request.y;
    if (x < run->canvas.w && y < run->canvas.h) {
        run->reply.color = image_row(&run->canvas, (int)y)[x];
    } else {
        error_set(&run->mismatch, "%" PRId64 ", %" PRId64 " is outside the screen", x, y);
        run->reply.failure = run->mismatch.text;
    }
}

static void compare_screenshot(TestRun *run) {
    Path reference = path_join(run->suite->location.game.text, run->request.text.data);
    if (!screenshot_check(&run->canvas, reference.text, &run->mismatch)) {
        error_prepend(&run->mismatch, "the screenshot does not match: ");
        run->reply.failure = run->mismatch.text;
    }
}

static bool search_for_goal(TestRun *run, Error *error) {
    const TestRequest *request = &run->request;
    bool wanted = request->kind == TEST_REACHES;
    int64_t played = script_ticks_done(run->script);
    recording_truncate(&run->recording, played);
    Reach reach = {request->x, (uint64_t)request->y, .recording = &run->recording};
    if (!reach_goal(run->script, &reach, error)) {
        return false;
    }
    if (reach.found == wanted) {
        recording_truncate(&run->recording, played);
        return true;
    }
    if (wanted) {
        error_set(&run->mismatch, "no way to %s was found in %" PRId64 " ticks", request->text.data,
                  request->x);
    } else {
        error_set(&run->mismatch, "%s can be reached, in %d ticks", request->text.data,
                  reach.route_ticks);
    }
    run->reply.failure = run->mismatch.text;
    return true;
}

static bool serve_request(TestRun *run, Error *error) {
    TestRequestKind kind = run->request.kind;
    run->reply = (TestReply){0};
    if (kind == TEST_TICK) {
        return play_tick(run, error);
    }
    if (kind == TEST_REACHES || kind == TEST_CANNOT_REACH) {
        return search_for_goal(run, error);
    }
    if (kind == TEST_STARTED) {
        run->started = true;
        buffer_printf(&run->recording.room, "%s", run->request.text.data);
        return true;
    }
    if (!frame_compose(run->script, (FrameRequest){.fraction = 1}, &run->canvas, error)) {
        return false;
    }
    if (kind == TEST_PIXEL) {
        read_pixel(run);
    } else {
        compare_screenshot(run);
    }
    return true;
}

static bool test_run_play(TestRun *run, int test, Error *error) {
    bool ok = script_test_begin(run->script, test, error);
    while (ok && script_test_resume(run->script, run->reply, &run->request, error)) {
        script_commit_effects(run->script);
        if (run->request.kind == TEST_PASSED) {
            return true;
        }
        ok = serve_request(run, error);
    }
    return false;
}

static void leave_recording(const TestRun *run, const char *name) {
    Error error;
    Path stem;
    if (!run->started || !locate_report(&run->suite->location, name, &stem, &error)) {
        return;
    }
    char path[sizeof stem.text + 8];
    snprintf(path, sizeof path, "%s.rec", stem.text);
    if (recording_write(&run->recording, script_actions(run->script), path, &error)) {
        fprintf(stderr, "to watch it, run the game with --input %s\n", path);
    }
}

static void record_outcome(Suite *suite, const char *title, const Error *failure) {
    printf("%s  %s\n", failure ? "FAIL" : "ok  ", title);
    fflush(stdout);
    if (failure) {
        report_fault(failure);
        suite->failed++;
    } else {
        suite->passed++;
    }
}

static void run_test(Suite *suite, const char *file, int test, const char *name) {
    char title[2 * sizeof(Path)];
    snprintf(title, sizeof title, "%s: %s", file, name);
    if (suite->only && !strstr(title, suite->only)) {
        return;
    }
    TestRun run = {.suite = suite};
    Error error;
    bool ok = test_run_open(&run, file, &error) && test_run_play(&run, test, &error);
    record_outcome(suite, title, ok ? NULL : &error);
    if (!ok) {
        leave_recording(&run, title);
    }
    test_run_close(&run);
}

static void run_file(Suite *suite, const char *file) {
    TestRun listing = {.suite = suite};
    Buffer name = {0};
    Error error;
    bool ok = test_run_open(&listing, file, &error);
    if (ok) {
        script_discard_effects(listing.script, NULL);
    }
    for (int test = 0; ok && test < listing.test_count; test++) {
        ok = script_test_name(listing.script, test, &name, &error);
        if (ok) {
            run_test(suite, file, test, name.data);
        }
    }
    if (!ok) {
        record_outcome(suite, file, &error);
    }
    buffer_free(&name);
    test_run_close(&listing);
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
