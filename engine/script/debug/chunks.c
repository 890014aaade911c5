// Relates the files that an editor shows to the chunks that Lua runs.
#include "script/source.h"
#include "script/traceback.h"
#include "script/tracer.h"

#include <string.h>

static const char ENGINE_PREFIX[] = "corbel/";

bool chunk_is_game(const char *chunk) {
    return chunk[0] && strncmp(chunk, ENGINE_PREFIX, sizeof ENGINE_PREFIX - 1) != 0;
}

Path chunk_path(const Script *script, const char *chunk) {
    Path path = traceback_chunk_path(script, chunk);
    // The game's folder keeps the spelling that the editor gave, or the file would open twice.
    return chunk_is_game(chunk) && path_is_absolute(path.text) ? path : path_real(path.text);
}

static bool name_inside(Path folder, Path file, const char *prefix, Path *chunk) {
    size_t length = strlen(folder.text);
    if (strncmp(file.text, folder.text, length) != 0 || file.text[length] != '/') {
        return false;
    }
    *chunk = path_join(prefix, file.text + length + 1);
    return true;
}

bool chunk_of_path(const Script *script, const char *path, Path *chunk) {
    const char *game = script->options.game_folder;
    Path scripts = traceback_chunk_path(script, ENGINE_PREFIX);
    return name_inside(path_real(scripts.text), path_real(path), ENGINE_PREFIX, chunk) ||
           name_inside(path_join(".", game), path_join(".", path), ".", chunk) ||
           name_inside(path_real(game), path_real(path), ".", chunk);
}

const Buffer *chunk_text(Script *script, const char *chunk) {
    return source_text_of(script, chunk);
}

// Lua's API gives the lines of a function only once it has been made, so they are read from the
// file's bytecode, whose layout is that of ldump.c in Lua 5.4.
typedef struct Bytecode {
    const unsigned char *at;
    int wanted, found;
} Bytecode;

enum {
    HEADER_SIZE = 15 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    INSTRUCTION_SIZE = 4,
    UPVALUE_SIZE = 3,
    TYPE_BITS = 0x0F,
    ABSOLUTE_LINE = -0x80, // in place of a difference: the line is in the next list
};

static size_t read_size(Bytecode *code) {
    size_t size = 0;
    do {
        size = size << 7 | (*code->at & 0x7F);
    } while (!(*code->at++ & 0x80));
    return size;
}

static void skip_list(Bytecode *code, size_t item_size) {
    size_t count = read_size(code);
    code->at += count * item_size;
}

static void skip_string(Bytecode *code) {
    size_t size = read_size(code);
    code->at += size > 0 ? size - 1 : 0;
}

static void read_lines(Bytecode *code, int line, bool has_varargs) {
    size_t count = read_size(code);
    const signed char *differences = (const signed char *)code->at;
    code->at += count;
    read_size(code);
    for (size_t i = 0; i < count; i++) {
        if (differences[i] == ABSOLUTE_LINE) {
            read_size(code);
            line = (int)read_size(code);
        } else {
            line += differences[i];
        }
        // The instruction that gathers varargs runs before the hook does.
        if ((i > 0 || !has_varargs) && line >= code->wanted &&
            (!code->found || line < code->found)) {
            code->found = line;
        }
    }
}

static void read_function(Bytecode *code) {
    skip_string(code);
    int first_line = (int)read_size(code);
    read_size(code);
    bool has_varargs = code->at[1];
    code->at += 3;
    skip_list(code, INSTRUCTION_SIZE);
    for (size_t constants = read_size(code); constants > 0; constants--) {
        int type = *code->at++ & TYPE_BITS;
        if (type == LUA_TNUMBER) {
            code->at += sizeof(lua_Number);
        } else if (type == LUA_TSTRING) {
            skip_string(code);
        }
    }
    skip_list(code, UPVALUE_SIZE);
    for (size_t functions = read_size(code); functions > 0; functions--) {
        read_function(code);
    }
    read_lines(code, first_line, has_varargs);
    for (size_t locals = read_size(code); locals > 0; locals--) {
        skip_string(code);
        read_size(code);
        read_size(code);
    }
    for (size_t upvalues = read_size(code); upvalues > 0; upvalues--) {
        skip_string(code);
    }
}

static int append_bytecode(lua_State *L, const void *bytes, size_t size, void *buffer) {
    (void)L;
    buffer_append(buffer, bytes, size);
    return 0;
}

int chunk_next_code_line(const Buffer *text, int line) {
    size_t skipped = text->size > 0 && text->data[0] == '#' ? strcspn(text->data, "\r\n") : 0;
    lua_State *L = text->size > 0 ? luaL_newstate() : NULL;
    Buffer dump = {0};
    Bytecode code = {.wanted = line};
    if (L && luaL_loadbufferx(L, text->data + skipped, text->size - skipped, "", "t") == LUA_OK &&
        lua_dump(L, append_bytecode, &dump, false) == 0 && !dump.failed) {
        code.at = (const unsigned char *)dump.data + HEADER_SIZE;
        read_function(&code);
    }
    if (L) {
        lua_close(L);
    }
    buffer_free(&dump);
    return code.found;
}
