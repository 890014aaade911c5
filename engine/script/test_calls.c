#include "script/test_calls.h"

#include "script/host.h"

#include <string.h>

typedef struct Loading {
    const char *file;
    int *count;
} Loading;

static int push_file(lua_State *L, void *user) {
    lua_pushstring(L, ((Loading *)user)->file);
    return 1;
}

static void take_count(lua_State *L, void *user) {
    *((Loading *)user)->count = (int)luaL_checkinteger(L, 1);
}

bool script_test_load(Script *script, const char *file, int *count, Error *error) {
    Loading loading = {file, count};
    Call call = {"tester.load", PHASE_TICK, push_file, take_count, &loading};
    return script_call(script, &call, error);
}

typedef struct Choice {
    int test;
    Buffer *name;
} Choice;

static int push_test(lua_State *L, void *user) {
    lua_pushinteger(L, ((Choice *)user)->test + 1);
    return 1;
}

static void take_name(lua_State *L, void *user) {
    call_take_text(L, 1, ((Choice *)user)->name);
}

bool script_test_name(Script *script, int test, Buffer *name, Error *error) {
    Choice choice = {test, name};
    Call call = {"tester.name", PHASE_VIEW, push_test, take_name, &choice};
    return script_call(script, &call, error);
}

bool script_test_begin(Script *script, int test, Error *error) {
    Choice choice = {.test = test};
    Call call = {"tester.begin", PHASE_TICK, push_test, NULL, &choice};
    return script_call(script, &call, error);
}

typedef struct Exchange {
    TestReply reply;
    TestRequest *request;
} Exchange;

static int push_reply(lua_State *L, void *user) {
    const TestReply *reply = &((Exchange *)user)->reply;
    lua_pushstring(L, reply->failure);
    lua_pushinteger(L, reply->color);
    return 2;
}

static void take_request(lua_State *L, void *user) {
    static const char *const KINDS[] = {
        [TEST_PASSED] = "passed",
        [TEST_STARTED] = "started",
        [TEST_TICK] = "tick",
        [TEST_PIXEL] = "pixel",
        [TEST_SCREENSHOT] = "screenshot",
        [TEST_REACHES] = "reaches",
        [TEST_CANNOT_REACH] = "cannot_reach",
        NULL,
    };
    TestRequest *request = ((Exchange *)user)->request;
    request->kind = (TestRequestKind)luaL_checkoption(L, 1, NULL, KINDS);
    switch (request->kind) {
    case TEST_PASSED:
        break;
    case TEST_TICK:
        luaL_argcheck(L, lua_rawlen(L, 2) == sizeof(TickInput), 2, "not from parse_input");
        memcpy(&request->input, luaL_checkstring(L, 2), sizeof(TickInput));
        break;
    case TEST_REACHES:
    case TEST_CANNOT_REACH:
        call_take_text(L, 4, &request->text);
        request->x = luaL_checkinteger(L, 2);
        request->y = luaL_checkinteger(L, 3);
        break;
    case TEST_PIXEL:
        request->x = luaL_checkinteger(L, 2);
        request->y = luaL_checkinteger(L, 3);
        break;
    case TEST_STARTED:
    case TEST_SCREENSHOT:
        call_take_text(L, 2, &request->text);
        break;
    }
}

bool script_test_resume(Script *script, TestReply reply, TestRequest *request, Error *error) {
    Exchange exchange = {reply, request};
    Call call = {"tester.resume", PHASE_TICK, push_reply, take_request, &exchange};
    return script_call(script, &call, error);
}
