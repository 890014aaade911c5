// The requests that say where to stop: on lines, on changes to fields, and on errors.
#include "base/string.h"
#include "devtools/debugger/state.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

cJSON *describe_breakpoint(const Debugger *debugger, int id, int line) {
    cJSON *described = message_with("id", cJSON_CreateNumber(id));
    cJSON_AddBoolToObject(described, "verified", line > 0);
    if (line > 0) {
        cJSON_AddNumberToObject(described, "line", line - debugger->line_shift);
    } else {
        cJSON_AddStringToObject(described, "message",
                                "the file, as it is saved, has no Lua to run from this line on");
    }
    return described;
}

bool set_breakpoints(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    const char *path = message_text(cJSON_GetObjectItem(arguments, "source"), "path", NULL);
    const cJSON *list = cJSON_GetObjectItem(arguments, "breakpoints");
    list = list ? list : cJSON_GetObjectItem(arguments, "lines");
    if (!path || (list && !cJSON_IsArray(list))) {
        return error_set(error, "setBreakpoints needs a source with a path, and a list");
    }
    breakpoints_remove_file(&debugger->breakpoints, path);
    cJSON *results = cJSON_CreateArray();
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        int line = cJSON_IsNumber(item) ? item->valueint : message_number(item, "line", -1);
        Breakpoint *added = breakpoints_add(
            &debugger->breakpoints, path, min_int(line, INT_MAX - 1) + debugger->line_shift,
            message_text(item, "condition", ""), message_text(item, "logMessage", ""));
        int id = ++debugger->breakpoints_made;
        if (added) {
            added->id = id;
        }
        cJSON_AddItemToArray(results, describe_breakpoint(debugger, id, added ? added->line : 0));
    }
    if (debugger->tracer) {
        breakpoints_place(&debugger->breakpoints, debugger->session->script);
        debugger->placed_epoch = script_epoch(debugger->session->script);
    }
    *body = message_with("breakpoints", results);
    return true;
}

// Returns what is wrong with it, or NULL.
static const char *add_data_breakpoint(Debugger *debugger, const cJSON *item) {
    const char *field = message_text(item, "dataId", "");
    const char *condition = message_text(item, "condition", "");
    int index = debugger->tracer ? tracer_field_count(debugger->tracer) : 0;
    if (strcmp(message_text(item, "accessType", "write"), "write") != 0) {
        return "only writes can be watched";
    }
    if (!debugger->tracer || !tracer_watch_field(debugger->tracer, field)) {
        return index == WATCHED_FIELD_LIMIT ? "too many fields are watched"
                                            : "that is no field of the running game";
    }
    DataBreakpoint *breakpoint = &debugger->data_breakpoints[index];
    free(breakpoint->condition);
    breakpoint->id = debugger->breakpoints_made;
    breakpoint->condition = *condition ? string_copy(condition) : NULL;
    snprintf(breakpoint->key, sizeof breakpoint->key, "%s", strchr(field, ':') + strlen(":s:"));
    return NULL;
}

bool set_data_breakpoints(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    const cJSON *list = cJSON_GetObjectItem(arguments, "breakpoints");
    if (!cJSON_IsArray(list)) {
        return error_set(error, "setDataBreakpoints needs a list of breakpoints");
    }
    if (debugger->tracer) {
        tracer_forget_fields(debugger->tracer);
    }
    cJSON *results = cJSON_CreateArray();
    for (const cJSON *item = list->child; item; item = item->next) {
        cJSON *result = message_with("id", cJSON_CreateNumber(++debugger->breakpoints_made));
        const char *problem = add_data_breakpoint(debugger, item);
        cJSON_AddBoolToObject(result, "verified", !problem);
        if (problem) {
            cJSON_AddStringToObject(result, "message", problem);
        }
        cJSON_AddItemToArray(results, result);
    }
    *body = message_with("breakpoints", results);
    return true;
}

bool set_exception_breakpoints(Debugger *debugger, const cJSON *arguments, cJSON **body,
                               Error *error) {
    (void)body;
    const cJSON *filters = cJSON_GetObjectItem(arguments, "filters");
    if (!cJSON_IsArray(filters)) {
        return error_set(error, "setExceptionBreakpoints needs a list of filters");
    }
    debugger->stops_on_errors = filters->child != NULL;
    return true;
}
