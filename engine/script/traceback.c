#include "script/traceback.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHOWN_FRAMES = 16, SEARCHED_FRAMES = 200 };

// The engine's chunks are named corbel/kit/... and corbel/runtime/...
static const char ENGINE_PREFIX[] = "corbel/";
static const char CONSOLE_CHUNK[] = "console";

static bool is_engine_chunk(const char *chunk) {
    return strncmp(chunk, ENGINE_PREFIX, sizeof ENGINE_PREFIX - 1) == 0;
}

Path traceback_chunk_path(const Script *script, const char *chunk) {
    if (is_engine_chunk(chunk)) {
        Path scripts = path_join(script->options.data_folder, "scripts");
        return path_join(scripts.text, chunk + sizeof ENGINE_PREFIX - 1);
    }
    return path_join(script->options.game_folder, chunk);
}

const char *traceback_message(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index)
                                             : "an error was raised with a value that is not text";
}

typedef struct Position {
    char chunk[LUA_IDSIZE];
    int line;
} Position;

// Reads a leading "chunk.lua:12: ", and returns the rest, or NULL.
static const char *read_position(const char *message, Position *position) {
    size_t length = strcspn(message, ":\n");
    if (message[length] != ':' || length < 4 || length >= sizeof position->chunk ||
        strncmp(message + length - 4, ".lua", 4) != 0) {
        return NULL;
    }
    char *rest;
    position->line = (int)strtol(message + length + 1, &rest, 10);
    snprintf(position->chunk, sizeof position->chunk, "%.*s", (int)length, message);
    return strncmp(rest, ": ", 2) == 0 ? rest + 2 : NULL;
}

static bool read_frame(lua_State *failed, int level, lua_Debug *frame) {
    return lua_getstack(failed, level, frame) && lua_getinfo(failed, "Sln", frame);
}

static bool find_game_position(lua_State *failed, Position *position) {
    lua_Debug frame;
    for (int level = 0; level < SEARCHED_FRAMES && read_frame(failed, level, &frame); level++) {
        if ((frame.source[0] == '@' && !is_engine_chunk(frame.short_src)) ||
            strcmp(frame.short_src, CONSOLE_CHUNK) == 0) {
            memcpy(position->chunk, frame.short_src, sizeof position->chunk);
            position->line = frame.currentline;
            return true;
        }
    }
    return false;
}

// Loaders' messages and a nested coroutine's start with a file's path already.
static bool names_a_file(const char *message) {
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s", (int)strcspn(message, ":\n"), message);
    return strchr(message, ':') && path_is_file(path.text);
}

static void describe_cause(const Script *script, lua_State *failed, const char *message,
                           Error *error) {
    Position position;
    const char *cause = read_position(message, &position);
    if (cause && !is_engine_chunk(position.chunk)) {
        Path path = traceback_chunk_path(script, position.chunk);
        cause = path_is_file(path.text) ? cause : NULL;
    }
    const char *text = cause ? cause : message;
    if (names_a_file(text) && (!cause || is_engine_chunk(position.chunk))) {
        error_set(error, "%s", text);
        return;
    }
    bool placed = cause != NULL;
    if (!placed || is_engine_chunk(position.chunk)) {
        placed |= find_game_position(failed, &position);
    }
    if (placed) {
        Path path = traceback_chunk_path(script, position.chunk);
        bool typed = strcmp(position.chunk, CONSOLE_CHUNK) == 0;
        error_at(error, typed ? CONSOLE_CHUNK : path.text, position.line, "%s", text);
    } else {
        error_set(error, "%s", text);
    }
}

static void describe_frame(const lua_Debug *frame, Error *error) {
    error_append(error, "\n\t%s:%d: in ", frame->short_src, frame->currentline);
    if (frame->name && frame->name[0] != '?') {
        error_append(error, "%s '%s'", frame->namewhat, frame->name);
    } else if (frame->linedefined == 0) {
        error_append(error, "the top level");
    } else {
        error_append(error, "the function at line %d", frame->linedefined);
    }
}

// A fault in a game's data has its own file and line, and the calls that found it explain nothing.
static bool is_about_data(const Script *script, lua_State *failed, const Error *error) {
    Position position;
    Path engine = path_join(script->options.data_folder, "scripts");
    return !find_game_position(failed, &position) && names_a_file(error->text) &&
           strncmp(error->text, engine.text, strlen(engine.text)) != 0;
}

void traceback_describe(const Script *script, lua_State *failed, const char *message,
                        Error *error) {
    static const char HEADING[] = "\nstack traceback:";
    describe_cause(script, failed, message, error);
    if (is_about_data(script, failed, error)) {
        return;
    }
    // A fault in a map or a sheet is no better explained by the kit's frames than by the runtime's.
    bool in_data = names_a_file(message) && !strstr(message, ".lua:");
    // The runtime's and the map loader's own frames say nothing about a fault in the game or the
    // kit.
    int shown = 0;
    lua_Debug frame;
    for (int level = 0; level < SEARCHED_FRAMES && read_frame(failed, level, &frame); level++) {
        bool runtime = strncmp(frame.short_src, "corbel/runtime/", 15) == 0 ||
                       strncmp(frame.short_src, "corbel/kit/level", 16) == 0 ||
                       (in_data && is_engine_chunk(frame.short_src));
        if (frame.currentline <= 0 || (runtime && level > 0)) {
            continue;
        }
        if (!strstr(error->text, HEADING)) {
            error_append(error, "%s", HEADING);
        }
        if (++shown > SHOWN_FRAMES) {
            error_append(error, "\n\t...");
            return;
        }
        describe_frame(&frame, error);
    }
}
