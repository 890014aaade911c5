// Decides whether a breakpoint stops the game: its place, its condition and its log message.
#include "devtools/debugger/state.h"

#include <string.h>

void hits_follow_epoch(Debugger *debugger) {
    Script *script = debugger->session->script;
    int epoch = script_epoch(script);
    if (epoch == debugger->placed_epoch) {
        return;
    }
    debugger->placed_epoch = epoch;
    breakpoints_place(&debugger->breakpoints, script);
    for (int i = 0; i < debugger->breakpoints.count && epoch > debugger->newest_epoch; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->live_line) {
            cJSON *body = message_with("reason", cJSON_CreateString("changed"));
            cJSON_AddItemToObject(
                body, "breakpoint",
                describe_breakpoint(debugger, breakpoint->id, breakpoint->live_line));
            link_event(&debugger->link, "breakpoint", body);
        }
    }
    debugger->newest_epoch = max_int(debugger->newest_epoch, epoch);
}

static cJSON *ask_here(Debugger *debugger, const char *function, const char *text, Error *error) {
    cJSON *question = message_with("expression", cJSON_CreateString(text));
    cJSON *answer = tracer_ask(debugger->tracer, function, question, 0, error);
    cJSON_Delete(question);
    return answer;
}

// A condition that fails stops the game, since the breakpoint would otherwise be silently dead.
static bool condition_holds(Debugger *debugger, const char *condition, Stop *stop) {
    Error error;
    cJSON *answer = condition ? ask_here(debugger, "holds", condition, &error) : NULL;
    if (condition && !answer) {
        snprintf(stop->text, sizeof stop->text, "the condition failed: %.400s", error.text);
    }
    bool holds = !cJSON_IsFalse(answer);
    cJSON_Delete(answer);
    return holds;
}

static void log_message(Debugger *debugger, const char *message) {
    Error error;
    cJSON *answer = ask_here(debugger, "log", message, &error);
    Buffer line = {0};
    buffer_printf(&line, "%s\n", cJSON_IsString(answer) ? answer->valuestring : error.text);
    tracer_show_printed(debugger->tracer);
    link_output(&debugger->link, "console", line.failed ? "" : line.data);
    buffer_free(&line);
    cJSON_Delete(answer);
}

bool hits_breakpoint(Debugger *debugger, int line, bool quietly, Stop *stop) {
    bool hit = false, looked = false;
    for (int i = 0; i < debugger->breakpoints.count && !hit; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->live_line != line || (breakpoint->message && quietly) ||
            strcmp(breakpoint->chunk, tracer_chunk(debugger->tracer)) != 0) {
            continue;
        }
        looked = true;
        *stop = (Stop){.reason = "breakpoint", .breakpoint_id = breakpoint->id};
        hit = condition_holds(debugger, breakpoint->condition, stop);
        if (hit && breakpoint->message && !stop->text[0]) {
            log_message(debugger, breakpoint->message);
            hit = false;
        }
    }
    // A condition in a long loop can make one tick last for minutes.
    if (looked && !hit) {
        debugger_keep_alive(debugger);
    }
    return hit;
}

bool hits_data_breakpoint(Debugger *debugger, const FieldChange *change, Stop *stop) {
    const DataBreakpoint *breakpoint = &debugger->data_breakpoints[change->field];
    *stop = (Stop){.reason = "data breakpoint", .breakpoint_id = breakpoint->id};
    snprintf(stop->text, sizeof stop->text, "%s changed %s from %s to %s",
             change->by_physics ? "physics" : "this line", breakpoint->key, change->before,
             change->after);
    return condition_holds(debugger, breakpoint->condition, stop);
}
