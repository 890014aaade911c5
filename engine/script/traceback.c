#include "script/traceback.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHOWN_FRAMES = 16, SEARCHED_FRAMES = 200 };

// The engine's chunks are named corbel/kit/... and corbel/runtime/...
static const char ENGINE_PREFIX[] = "corbel/";
static const char CONSOLE_CHUNK[] = "console";

// In the registry: the coroutine that raised the last error, the text of the last error that was an
// object, and a table from the name that Lua shows for a long chunk to its whole name.
static const char FAILED[] = "failed", OBJECT_TEXT[] = "object text", LONG_CHUNKS[] = "long chunks";
// Lua shows a chunk's name as this and its end, if the whole would not fit in LUA_IDSIZE.
static const char SHORTENED[] = "...";

void traceback_open(lua_State *L) {
    // The slot is made now, so that filling it after an error needs no memory.
    lua_pushboolean(L, false);
    lua_rawsetp(L, LUA_REGISTRYINDEX, FAILED);
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, LONG_CHUNKS);
}

void traceback_note_chunk(lua_State *L, const char *chunk) {
    size_t length = strlen(chunk), shown = LUA_IDSIZE - sizeof SHORTENED;
    if (length >= LUA_IDSIZE) {
        lua_rawgetp(L, LUA_REGISTRYINDEX, LONG_CHUNKS);
        lua_pushfstring(L, "%s%s", SHORTENED, chunk + length - shown);
        lua_pushstring(L, chunk);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
}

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

static int keep_text_of_object(lua_State *L) {
    if (lua_type(L, 1) == LUA_TNUMBER) {
        lua_tostring(L, 1);
    } else if (!luaL_callmeta(L, 1, "__tostring") || lua_type(L, -1) != LUA_TSTRING) {
        return 0;
    }
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, OBJECT_TEXT);
    return 1;
}

// `L` may be dead, so __tostring runs on the main thread, which is idle during a call.
static const char *text_of_object(lua_State *L, int index) {
    lua_State *idle = script_of(L)->sim->lua;
    if (!lua_checkstack(L, 1) || !lua_checkstack(idle, 2)) {
        return NULL;
    }
    lua_pushvalue(L, index);
    lua_xmove(L, idle, 1);
    lua_pushcfunction(idle, keep_text_of_object);
    lua_insert(idle, -2);
    Watchdog *watchdog = &script_of(L)->watchdog;
    lua_State *running = watchdog->running;
    watchdog->running = idle;
    const char *text = lua_pcall(idle, 1, 1, 0) == LUA_OK ? lua_tostring(idle, -1) : NULL;
    watchdog->running = running;
    lua_sethook(idle, NULL, 0, 0);
    lua_pop(idle, 1);
    return text;
}

const char *traceback_message(lua_State *L, int index) {
    const char *text =
        lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : text_of_object(L, index);
    return text ? text : "an error was raised with a value that is not text";
}

typedef struct Position {
    char chunk[sizeof(Path)];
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

static const char *chunk_of(const lua_Debug *frame) {
    return frame->source[0] == '@' ? frame->source + 1 : frame->short_src;
}

// Two long names may end alike, so a chunk that is on the stack is preferred.
static void restore_long_name(lua_State *failed, Position *position) {
    if (strncmp(position->chunk, SHORTENED, sizeof SHORTENED - 1) != 0) {
        return;
    }
    const char *whole = NULL;
    lua_Debug frame;
    for (int level = 0; !whole && level < SEARCHED_FRAMES && read_frame(failed, level, &frame);
         level++) {
        whole = strcmp(frame.short_src, position->chunk) == 0 ? chunk_of(&frame) : NULL;
    }
    if (!whole && lua_checkstack(failed, 3)) {
        // Looking the name up would make a string, and `failed` cannot raise for want of memory.
        lua_rawgetp(failed, LUA_REGISTRYINDEX, LONG_CHUNKS);
        for (lua_pushnil(failed); lua_next(failed, -2); lua_pop(failed, 1)) {
            if (strcmp(lua_tostring(failed, -2), position->chunk) == 0) {
                whole = lua_tostring(failed, -1);
            }
        }
        lua_pop(failed, 1);
    }
    if (whole) {
        snprintf(position->chunk, sizeof position->chunk, "%s", whole);
    }
}

static bool find_game_position(lua_State *failed, Position *position) {
    lua_Debug frame;
    for (int level = 0; level < SEARCHED_FRAMES && read_frame(failed, level, &frame); level++) {
        if ((frame.source[0] == '@' && !is_engine_chunk(chunk_of(&frame))) ||
            strcmp(frame.short_src, CONSOLE_CHUNK) == 0) {
            snprintf(position->chunk, sizeof position->chunk, "%s", chunk_of(&frame));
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
    if (cause) {
        restore_long_name(failed, &position);
    }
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
    error_append(error, "\n\t%s:%d: in ", chunk_of(frame), frame->currentline);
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

// An error that is passed on is raised again by a C function, which has no variables to look at.
static void remember_failed(lua_State *failed) {
    lua_Debug frame;
    if (read_frame(failed, 0, &frame) && frame.currentline > 0 && lua_checkstack(failed, 1)) {
        lua_pushthread(failed);
        lua_rawsetp(failed, LUA_REGISTRYINDEX, FAILED);
    }
}

// Pushes the variable's value onto `failed`. Of two locals with one name, the later is in scope.
static bool find_variable(lua_State *failed, lua_Debug *frame, const char *wanted) {
    int local = 0;
    const char *name;
    for (int i = 1; (name = lua_getlocal(failed, frame, i)); i++, lua_pop(failed, 1)) {
        local = strcmp(name, wanted) == 0 ? i : local;
    }
    if (local) {
        return lua_getlocal(failed, frame, local) != NULL;
    }
    lua_getinfo(failed, "f", frame);
    for (int i = 1; (name = lua_getupvalue(failed, -1, i)); i++, lua_pop(failed, 1)) {
        if (strcmp(name, wanted) == 0) {
            lua_remove(failed, -2);
            return true;
        }
    }
    lua_pop(failed, 1);
    return false;
}

bool traceback_push_variable(lua_State *L, const char *name) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, FAILED);
    lua_State *failed = lua_tothread(L, -1);
    lua_pop(L, 1);
    lua_Debug frame;
    if (!failed || !lua_getstack(failed, 0, &frame) || !lua_checkstack(failed, 2) ||
        !find_variable(failed, &frame, name)) {
        return false;
    }
    lua_xmove(failed, L, 1);
    return true;
}

void traceback_describe(const Script *script, lua_State *failed, const char *message,
                        Error *error) {
    static const char HEADING[] = "\nstack traceback:";
    describe_cause(script, failed, message, error);
    remember_failed(failed);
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
