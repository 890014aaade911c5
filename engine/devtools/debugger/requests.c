// The table of requests, and those that start, pause and end a run.
#include "devtools/debugger/state.h"
#include "devtools/player_hooks.h"

#include <string.h>

enum { ARGUMENT_LIMIT = 64 };

static const char CAPABILITIES[] =
    "{\"supportsConfigurationDoneRequest\":true,\"supportsConditionalBreakpoints\":true,"
    "\"supportsLogPoints\":true,\"supportsEvaluateForHovers\":true,\"supportsStepBack\":true,"
    "\"supportsDataBreakpoints\":true,\"supportsExceptionInfoRequest\":true,"
    "\"supportsTerminateRequest\":true,\"supportsDelayedStackTraceLoading\":true,"
    "\"exceptionBreakpointFilters\":[{\"filter\":\"error\",\"label\":\"Errors\",\"default\":true}]"
    "}";

static bool initialize(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    if (strcmp(message_text(arguments, "pathFormat", "path"), "path") != 0) {
        return error_set(error, "only the pathFormat \"path\" is supported");
    }
    debugger->line_shift = cJSON_IsFalse(cJSON_GetObjectItem(arguments, "linesStartAt1"));
    debugger->column_shift = cJSON_IsFalse(cJSON_GetObjectItem(arguments, "columnsStartAt1"));
    *body = cJSON_Parse(CAPABILITIES);
    return true;
}

static bool read_launch(Debugger *debugger, cJSON *launch, Error *error) {
    const cJSON *game = cJSON_GetObjectItem(launch, "game");
    const cJSON *list = cJSON_GetObjectItem(launch, "args");
    if (!cJSON_IsString(game)) {
        return error_set(error, "launch needs \"game\", the game's folder");
    }
    char *arguments[ARGUMENT_LIMIT + 1] = {game->valuestring};
    int count = 1;
    const cJSON *item = list ? list->child : NULL;
    for (; item && cJSON_IsString(item) && count < ARGUMENT_LIMIT; item = item->next) {
        arguments[count++] = item->valuestring;
    }
    if (item || (list && !cJSON_IsArray(list))) {
        return error_set(error,
                         "\"args\" must be a short list of strings: the flags of corbel run");
    }
    RunOptions *options = &debugger->options;
    if (!run_parse(arguments, &DEVTOOLS_HOOKS, options)) {
        link_take_errors(&debugger->link, error);
        return false;
    }
    options->input = message_text(launch, "recording", options->input);
    Location location;
    Recording recording = {0};
    bool ok = locate_playable(options->target, &location, error) &&
              (!options->input || recording_read(options->input, &recording, error));
    recording_free(&recording);
    return ok;
}

static bool launch(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    (void)body;
    if (debugger->launch) {
        return error_set(error, "a game has already been launched");
    }
    cJSON *kept = cJSON_Duplicate(arguments, true);
    if (!read_launch(debugger, kept, error)) {
        cJSON_Delete(kept);
        return false;
    }
    debugger->launch = kept;
    debugger->never_stops = cJSON_IsTrue(cJSON_GetObjectItem(kept, "noDebug"));
    if (cJSON_IsTrue(cJSON_GetObjectItem(kept, "stopOnEntry"))) {
        motion_begin(debugger, MOTION_PAUSE, "entry");
    }
    return true;
}

static bool list_threads(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    (void)debugger, (void)arguments, (void)error;
    cJSON *thread = message_with("id", cJSON_CreateNumber(THREAD_ID));
    cJSON_AddStringToObject(thread, "name", "game");
    *body = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(*body, "threads"), thread);
    return true;
}

static bool pause_game(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    (void)arguments, (void)body;
    if (debugger->stopped || debugger->motion == MOTION_ARRIVE) {
        return true;
    }
    if (debugger->session->state != SESSION_PLAYING) {
        return error_set(error, "the game is waiting for its error to be fixed");
    }
    motion_begin(debugger, MOTION_PAUSE, "pause");
    return true;
}

typedef enum Need { NEEDS_NOTHING, NEEDS_GAME, NEEDS_STOP, NEEDS_STOP_IN_TICK } Need;

typedef struct Request {
    const char *command;
    Need need;
    RequestHandler *handler; // or NULL
    bool moves;
    Motion motion;
} Request;

static const Request REQUESTS[] = {
    {"initialize", .handler = initialize},
    {"launch", .handler = launch},
    {"configurationDone", .handler = NULL},
    {"terminate", .handler = NULL},
    {"disconnect", .handler = NULL},
    {"setBreakpoints", .handler = set_breakpoints},
    {"setDataBreakpoints", .handler = set_data_breakpoints},
    {"setExceptionBreakpoints", .handler = set_exception_breakpoints},
    {"threads", .handler = list_threads},
    {"source", .handler = inspect_source},
    {"pause", NEEDS_GAME, .handler = pause_game},
    {"evaluate", NEEDS_GAME, .handler = inspect_expression},
    {"dataBreakpointInfo", NEEDS_GAME, .handler = inspect_field},
    {"stackTrace", NEEDS_STOP, .handler = inspect_stack},
    {"scopes", NEEDS_STOP, .handler = inspect_scopes},
    {"variables", NEEDS_STOP, .handler = inspect_variables},
    {"exceptionInfo", NEEDS_STOP, .handler = inspect_fault},
    {"continue", NEEDS_STOP, .moves = true, .motion = MOTION_RUN},
    {"next", NEEDS_STOP, .moves = true, .motion = MOTION_STEP_OVER},
    {"stepIn", NEEDS_STOP, .moves = true, .motion = MOTION_STEP_IN},
    {"stepOut", NEEDS_STOP, .moves = true, .motion = MOTION_STEP_OUT},
    {"stepBack", NEEDS_STOP_IN_TICK, .moves = true, .motion = MOTION_STEP_BACK},
    {"reverseContinue", NEEDS_STOP_IN_TICK, .moves = true, .motion = MOTION_REVERSE},
};

static bool check_need(const Debugger *debugger, Need need, Error *error) {
    if (need >= NEEDS_GAME && !debugger->tracer) {
        return error_set(error, "no game is running");
    }
    if (need >= NEEDS_STOP && !debugger->stopped) {
        return error_set(error, "notStopped");
    }
    if (need == NEEDS_STOP_IN_TICK && debugger->call != CALL_TICK) {
        return error_set(error, "only a tick can run backward, and the game is loading or drawing");
    }
    return true;
}

static bool carry_out(Debugger *debugger, const char *command, const cJSON *arguments, cJSON **body,
                      Error *error) {
    const Request *request = REQUESTS;
    while (strcmp(request->command, command) != 0) {
        if (++request == REQUESTS + COUNT_OF(REQUESTS)) {
            return error_set(error, "the request '%s' is not supported", command);
        }
    }
    if (!check_need(debugger, request->need, error)) {
        return false;
    }
    if (request->moves) {
        motion_begin(debugger, request->motion, "step");
    }
    if (request->moves && request->motion == MOTION_RUN) {
        *body = message_with("allThreadsContinued", cJSON_CreateTrue());
    }
    debugger->configured |= strcmp(command, "configurationDone") == 0;
    debugger->quitting |= strcmp(command, "terminate") == 0;
    debugger->disconnected |= strcmp(command, "disconnect") == 0;
    return !request->handler || request->handler(debugger, arguments, body, error);
}

void requests_answer(Debugger *debugger, const cJSON *request) {
    const char *command = message_text(request, "command", "");
    cJSON *body = NULL;
    Error error;
    if (!carry_out(debugger, command, cJSON_GetObjectItem(request, "arguments"), &body, &error)) {
        link_refuse(&debugger->link, request, error.text);
        return;
    }
    link_respond(&debugger->link, request, body);
    if (strcmp(command, "initialize") == 0) {
        link_event(&debugger->link, "initialized", NULL);
    }
}
