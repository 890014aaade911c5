// The requests that look at the game: its stack, its variables, and the value of an expression.
#include "base/file.h"
#include "devtools/debugger/state.h"

#include <string.h>

enum { FRAME_LIMIT = 500 }; // endless recursion leaves far more, and they are all alike

static bool is_as_on_disk(const Buffer *text, const char *path) {
    Buffer saved = {0};
    Error ignored;
    bool same = file_read_text(path, &saved, &ignored) && saved.size == text->size &&
                (text->size == 0 || memcmp(saved.data, text->data, text->size) == 0);
    buffer_free(&saved);
    return same;
}

static int refer_to_source(Debugger *debugger, const char *text) {
    int number = 1;
    for (const cJSON *known = debugger->old_sources->child; known; known = known->next, number++) {
        if (strcmp(known->valuestring, text) == 0) {
            return number;
        }
    }
    cJSON_AddItemToArray(debugger->old_sources, cJSON_CreateString(text));
    return number;
}

// Code from before the last save is no longer on disk, so the editor is told to ask for it.
static cJSON *describe_source(Debugger *debugger, const char *chunk) {
    Script *script = debugger->session->script;
    Path path = chunk_path(script, chunk);
    cJSON *source = message_with("name", cJSON_CreateString(path_base_name(chunk)));
    cJSON_AddStringToObject(source, "path", path.text);
    const Buffer *text = chunk_text(script, chunk);
    if (text && text->size > 0 && !is_as_on_disk(text, path.text)) {
        cJSON_AddNumberToObject(source, "sourceReference", refer_to_source(debugger, text->data));
        cJSON_AddStringToObject(source, "origin", "as it was before it was saved");
    }
    return source;
}

static cJSON *describe_frame(Debugger *debugger, int index, const TraceFrame *frame) {
    cJSON *described = message_with("id", cJSON_CreateNumber(index + 1));
    cJSON_AddStringToObject(described, "name", frame->name);
    cJSON_AddNumberToObject(described, "line", frame->line - debugger->line_shift);
    cJSON_AddNumberToObject(described, "column", 1 - debugger->column_shift);
    cJSON *source = frame->chunk[0] ? describe_source(debugger, frame->chunk) : NULL;
    cJSON_AddItemToObject(described, "source", source);
    if (!chunk_is_game(frame->chunk)) {
        cJSON_AddStringToObject(described, "presentationHint", "subtle");
    }
    // An editor opens the first frame that is not de-emphasised. That suits an error which the kit
    // raised for a game's line, but not a stop that was asked for in the kit.
    if (!chunk_is_game(frame->chunk) && (index > 0 || debugger->fault)) {
        cJSON_AddStringToObject(source, "presentationHint", "deemphasize");
    }
    return described;
}

bool inspect_stack(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    (void)error;
    int first = max_int(message_number(arguments, "startFrame", 0), 0);
    int wanted = message_number(arguments, "levels", 0), count = 0;
    cJSON *frames = cJSON_CreateArray();
    for (TraceFrame frame; count < FRAME_LIMIT && tracer_frame(debugger->tracer, count, &frame);
         count++) {
        if (count >= first && (wanted <= 0 || count - first < wanted)) {
            cJSON_AddItemToArray(frames, describe_frame(debugger, count, &frame));
        }
    }
    *body = message_with("stackFrames", frames);
    cJSON_AddNumberToObject(*body, "totalFrames", count);
    return true;
}

bool inspect_source(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    int number = message_number(cJSON_GetObjectItem(arguments, "source"), "sourceReference",
                                message_number(arguments, "sourceReference", 0));
    const cJSON *text = number > 0 ? cJSON_GetArrayItem(debugger->old_sources, number - 1) : NULL;
    if (!text) {
        return error_set(error, "there is no source %d", number);
    }
    *body = message_with("content", cJSON_Duplicate(text, false));
    return true;
}

// A new question for dev/debugger.lua, about the frame that `arguments` names, if it names one.
static cJSON *question_in_frame(const Debugger *debugger, const cJSON *arguments, Error *error) {
    int id = message_number(arguments, "frameId", 0);
    TraceFrame frame;
    if (id != 0 &&
        (id < 0 || !debugger->stopped || !tracer_frame(debugger->tracer, id - 1, &frame))) {
        error_set(error, "there is no frame %d", id);
        return NULL;
    }
    return message_with("frame", cJSON_CreateNumber(id - 1));
}

// Takes the question. References last only while the game is stopped; 0 is none.
static int refer_to(Debugger *debugger, cJSON *question) {
    if (!cJSON_AddItemToArray(debugger->references, question)) {
        cJSON_Delete(question);
        return 0;
    }
    return cJSON_GetArraySize(debugger->references);
}

static const cJSON *referred_to(const Debugger *debugger, const cJSON *arguments, Error *error) {
    int number = message_number(arguments, "variablesReference", 0);
    const cJSON *question =
        number > 0 ? cJSON_GetArrayItem(debugger->references, number - 1) : NULL;
    if (!question) {
        error_set(error, "there is no variablesReference %d at this stop", number);
    }
    return question;
}

static cJSON *ask(Debugger *debugger, const char *function, const cJSON *question, Error *error) {
    return tracer_ask(debugger->tracer, function, question, message_number(question, "frame", -1),
                      error);
}

bool inspect_scopes(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    static const char *const SCOPES[][2] = {
        {"Locals", "locals"}, {"Upvalues", "upvalues"}, {"Game", "game"}};
    cJSON *in_frame = question_in_frame(debugger, arguments, error);
    if (!in_frame) {
        return false;
    }
    cJSON *scopes = cJSON_CreateArray();
    for (int i = 0; i < COUNT_OF(SCOPES); i++) {
        cJSON *question = cJSON_Duplicate(in_frame, true);
        cJSON_AddStringToObject(question, "scope", SCOPES[i][1]);
        cJSON *scope = message_with("name", cJSON_CreateString(SCOPES[i][0]));
        cJSON_AddNumberToObject(scope, "variablesReference", refer_to(debugger, question));
        cJSON_AddBoolToObject(scope, "expensive", false);
        if (i == 0) {
            cJSON_AddStringToObject(scope, "presentationHint", "locals");
        }
        cJSON_AddItemToArray(scopes, scope);
    }
    cJSON_Delete(in_frame);
    *body = message_with("scopes", scopes);
    return true;
}

// Turns the `opens` and `position` of an answer into a variablesReference.
static void add_reference(Debugger *debugger, cJSON *variable, const cJSON *parent) {
    int reference = 0, position = message_number(variable, "position", 0);
    if (cJSON_IsTrue(cJSON_GetObjectItem(variable, "opens"))) {
        cJSON *question = cJSON_Duplicate(parent, true);
        cJSON *path = cJSON_GetObjectItem(question, "path");
        if (position > 0) {
            cJSON_AddItemToArray(path ? path : cJSON_AddArrayToObject(question, "path"),
                                 cJSON_CreateNumber(position));
        }
        reference = refer_to(debugger, question);
    }
    cJSON_DeleteItemFromObject(variable, "opens");
    cJSON_DeleteItemFromObject(variable, "position");
    cJSON_AddNumberToObject(variable, "variablesReference", reference);
}

bool inspect_variables(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    const cJSON *container = referred_to(debugger, arguments, error);
    if (!container) {
        return false;
    }
    cJSON *question = cJSON_Duplicate(container, true);
    cJSON_AddNumberToObject(question, "start", message_number(arguments, "start", 0));
    cJSON_AddNumberToObject(question, "count", message_number(arguments, "count", 0));
    cJSON_AddStringToObject(question, "filter", message_text(arguments, "filter", ""));
    cJSON *variables = ask(debugger, "variables", question, error);
    cJSON_Delete(question);
    if (!variables) {
        return false;
    }
    for (cJSON *variable = variables->child; variable; variable = variable->next) {
        add_reference(debugger, variable, container);
    }
    *body = message_with("variables", variables);
    return true;
}

bool inspect_expression(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    const char *expression = message_text(arguments, "expression", NULL);
    if (!expression) {
        return error_set(error, "evaluate needs an expression");
    }
    cJSON *question = question_in_frame(debugger, arguments, error);
    cJSON_AddStringToObject(question, "expression", expression);
    *body = question ? ask(debugger, "evaluate", question, error) : NULL;
    if (*body) {
        cJSON_AddItemToObject(*body, "result", cJSON_DetachItemFromObject(*body, "value"));
        add_reference(debugger, *body, question);
    }
    cJSON_Delete(question);
    return *body != NULL;
}

bool inspect_field(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    cJSON *question = message_number(arguments, "variablesReference", 0)
                          ? cJSON_Duplicate(referred_to(debugger, arguments, error), true)
                          : question_in_frame(debugger, arguments, error);
    if (!question) {
        return false;
    }
    cJSON_AddStringToObject(question, "name", message_text(arguments, "name", ""));
    cJSON *field = ask(debugger, "field", question, error);
    const char *id = message_text(field, "id", NULL);
    *body = message_with("dataId", id ? cJSON_CreateString(id) : cJSON_CreateNull());
    cJSON_AddStringToObject(*body, "description", message_text(field, "description", error->text));
    cJSON_AddItemToObject(*body, "accessTypes",
                          cJSON_CreateStringArray((const char *[]){"write"}, 1));
    cJSON_Delete(field);
    cJSON_Delete(question);
    return true;
}

bool inspect_fault(Debugger *debugger, const cJSON *arguments, cJSON **body, Error *error) {
    (void)arguments;
    if (!debugger->fault) {
        return error_set(error, "the game is not stopped at an error");
    }
    Error message = *debugger->fault;
    message.text[strcspn(message.text, "\n")] = '\0';
    *body = message_with("exceptionId", cJSON_CreateString("error"));
    cJSON_AddStringToObject(*body, "description", message.text);
    cJSON_AddStringToObject(*body, "breakMode", "unhandled");
    cJSON_AddItemToObject(*body, "details",
                          message_with("stackTrace", cJSON_CreateString(debugger->fault->text)));
    return true;
}
