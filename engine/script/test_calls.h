// The calls that drive `corbel test`, whose Lua half is scripts/dev/tester.lua. A test is a
// coroutine. It cannot run a tick or draw a frame from inside a call, so it stops with a request;
// the caller carries that out, and resumes the test with the reply. Each test needs a new Script.
#pragma once

#include "gfx/color.h"
#include "script/script.h"

typedef enum TestRequestKind {
    TEST_PASSED,       // the test has ended
    TEST_STARTED,      // it has started the game, in the room `text`; empty for the first room
    TEST_TICK,         // run one tick with `input`
    TEST_PIXEL,        // reply with the frame's colour at `x`, `y`
    TEST_SCREENSHOT,   // compare the frame with the file `text`, which is in the game's folder
    TEST_REACHES,      // search for `x` ticks with the seed `y`, and fail unless the goal is found
    TEST_CANNOT_REACH, // the same, but fail if it is; `text` names the goal in both
} TestRequestKind;

// Starts zeroed, and can be reused. The caller frees `text`.
typedef struct TestRequest {
    TestRequestKind kind;
    TickInput input;
    int64_t x, y; // 0 or more
    Buffer text;
} TestRequest;

typedef struct TestReply {
    const char *failure; // raised as an error at the test's own line; or NULL
    Color color;
} TestReply;

// Loads the game and a test file, such as "tests/jump.lua". Its tests are numbered from 0.
bool script_test_load(Script *script, const char *file, int *count, Error *error);
bool script_test_name(Script *script, int test, Buffer *name, Error *error);
// Chooses the test that script_test_resume runs.
bool script_test_begin(Script *script, int test, Error *error);
// Runs the test up to its next request. Returns false if the test fails.
bool script_test_resume(Script *script, TestReply reply, TestRequest *request, Error *error);
