// A game's own JSON and text files. Each is checked as it loads, so that the asset store keeps the
// last good version of a file that is saved broken.
#include "base/file.h"
#include "base/json.h"
#include "base/utf8.h"
#include "os/heap.h"
#include "script/bind.h"

#include <stdlib.h>

typedef struct DataFile {
    Buffer text;
    cJSON *root; // NULL for plain text
} DataFile;

// cJSON keeps neither lines nor the digits of a number. A cursor finds both, by stepping over the
// text's strings and numbers in the order that a walk of the tree meets them.
typedef struct Cursor {
    const char *token, *next;
    int line;
    bool has_nul; // the token is a string with \u0000 in it, at which cJSON cuts it short
} Cursor;

static void cursor_step(Cursor *cursor) {
    const char *at = cursor->next;
    for (; *at && !strchr("\"-0123456789", *at); at++) {
        cursor->line += *at == '\n';
    }
    cursor->token = at;
    cursor->has_nul = false;
    if (*at != '"') {
        cursor->next = at + strspn(at, "+-.0123456789eE");
        return;
    }
    for (at++; *at != '"'; at += *at == '\\' ? 2 : 1) {
        cursor->line += *at == '\n';
        cursor->has_nul |= strncmp(at, "\\u0000", 6) == 0;
    }
    cursor->next = at + 1;
}

typedef struct Key {
    const char *name;
    int line;
} Key;

static int compare_keys(const void *left, const void *right) {
    const Key *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->line - b->line;
}

static bool check_value(const cJSON *value, Cursor *cursor, const char *path, Error *error);

static bool check_token(Cursor *cursor, const char *path, Error *error) {
    cursor_step(cursor);
    if (cursor->has_nul) {
        return error_at(error, path, cursor->line, "a string cannot hold \\u0000");
    }
    if (*cursor->token != '"' && !isfinite(strtod(cursor->token, NULL))) {
        return error_at(error, path, cursor->line, "the number is too large");
    }
    return true;
}

// Of two members with one key, a Lua table would silently keep only one.
static bool check_object(const cJSON *object, Cursor *cursor, const char *path, Error *error) {
    Key *keys = calloc((size_t)cJSON_GetArraySize(object) + 1, sizeof *keys);
    if (!keys) {
        return error_out_of_memory(error);
    }
    size_t count = 0;
    bool ok = true;
    for (const cJSON *item = object->child; item && ok; item = item->next) {
        ok = check_token(cursor, path, error);
        keys[count++] = (Key){item->string, cursor->line};
        ok = ok && check_value(item, cursor, path, error);
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count && ok; i++) {
        if (strcmp(keys[i].name, keys[i - 1].name) == 0) {
            ok = error_at(error, path, keys[i].line, "the key '%s' is given on line %d already",
                          keys[i].name, keys[i - 1].line);
        }
    }
    free(keys);
    return ok;
}

static bool check_value(const cJSON *value, Cursor *cursor, const char *path, Error *error) {
    if (cJSON_IsObject(value)) {
        return check_object(value, cursor, path, error);
    }
    if (cJSON_IsString(value) || cJSON_IsNumber(value)) {
        return check_token(cursor, path, error);
    }
    for (const cJSON *item = value->child; item; item = item->next) {
        if (!check_value(item, cursor, path, error)) {
            return false;
        }
    }
    return true;
}

// Makes every line end with "\n", and refuses what is not UTF-8.
static bool clean_text(Buffer *text, const char *path, Error *error) {
    char *out = text->data;
    int line = 1;
    for (const char *at = text->data, *end = at + text->size; at < end;) {
        const char *start = at;
        uint32_t code = utf8_next(&at, end);
        if (code == 0 || (code == UTF8_REPLACEMENT && at - start == 1)) {
            return error_at(error, path, line, "this is not UTF-8 text; save the file as UTF-8");
        }
        if (code == '\r' || code == '\n') {
            at += code == '\r' && *at == '\n';
            *out++ = '\n';
            line++;
        } else {
            memmove(out, start, (size_t)(at - start));
            out += at - start;
        }
    }
    *out = '\0';
    text->size = (size_t)(out - text->data);
    return true;
}

static void free_data(void *asset) {
    DataFile *file = asset;
    buffer_free(&file->text);
    cJSON_Delete(file->root);
    free(file);
}

static size_t weigh_data(const void *asset) {
    const DataFile *file = asset;
    return heap_bytes(file) + heap_bytes(file->text.data) + json_bytes_held(file->root);
}

// The options are "json" or "text".
static void *load_data(Assets *assets, const char *path, const char *options, Error *error) {
    DataFile *file = calloc(1, sizeof *file);
    if (!file) {
        error_out_of_memory(error);
        return NULL;
    }
    Path found = path_join(".", path);
    path_find_any_case(&found, assets_warner(assets));
    assets_depend(assets, found.text);
    bool ok = file_read_text(found.text, &file->text, error) &&
              clean_text(&file->text, found.text, error);
    if (ok && strcmp(options, "json") == 0) {
        Cursor cursor = {.next = file->text.data, .line = 1};
        file->root = json_parse(found.text, file->text.data, file->text.size, error);
        ok = file->root && check_value(file->root, &cursor, found.text, error);
    }
    if (!ok) {
        free_data(file);
        return NULL;
    }
    return file;
}

static const AssetType DATA_ASSET = {.load = load_data, .free = free_data, .weigh = weigh_data};

// Links are followed, so that one cannot lead out of the game.
static bool leads_outside(const char *folder, Path path) {
    if (!path_find_any_case(&path, NULL)) {
        return false;
    }
    Path root = path_real(folder), real = path_real(path.text);
    size_t length = strlen(root.text);
    length -= root.text[length - 1] == '/';
    return strncmp(real.text, root.text, length) != 0 ||
           (real.text[length] != '/' && real.text[length] != '\0');
}

static const DataFile *file_argument(lua_State *L, const char *format) {
    Script *script = script_of(L);
    const char *folder = script->options.game_folder, *given = bind_string(L, 1, "the file");
    Path name = path_join(".", given), path = path_join(folder, name.text);
    bool absolute = name.text[0] == '/' || (name.text[0] && name.text[1] == ':');
    bool climbs = strcmp(name.text, "..") == 0 || strncmp(name.text, "../", 3) == 0;
    if (absolute || climbs || leads_outside(folder, path)) {
        bind_fail(L, "'%s' is outside the game's folder; name a file inside it, such as '%s'",
                  given, "data/items.json");
    }
    Error error;
    AssetId id = assets_load(script->assets, &DATA_ASSET, path.text, format, &error);
    if (!id && !assets_file_was_missing(script->assets, &DATA_ASSET, path.text, format)) {
        bind_raise(L, &error);
    }
    if (!id) {
        bind_fail(L, "%s", error.text);
    }
    return assets_get(script->assets, &DATA_ASSET, id);
}

// With `as_lines`, each string, number or boolean is replaced by the line that it is on.
static void push_value(lua_State *L, const cJSON *value, Cursor *cursor, bool as_lines) {
    luaL_checkstack(L, 4, NULL);
    if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        lua_newtable(L);
        lua_Integer position = 0;
        for (const cJSON *item = value->child; item; item = item->next) {
            if (item->string) {
                cursor_step(cursor);
                lua_pushstring(L, item->string);
            } else {
                lua_pushinteger(L, ++position);
            }
            push_value(L, item, cursor, as_lines);
            lua_rawset(L, -3);
        }
        return;
    }
    if (cJSON_IsString(value) || cJSON_IsNumber(value)) {
        cursor_step(cursor);
    }
    if (as_lines) {
        lua_pushinteger(L, cursor->line);
    } else if (cJSON_IsNumber(value)) {
        // Lua reads the digits, so that 3 is an integer and 3.0 is not.
        if (!lua_stringtonumber(
                L, lua_pushlstring(L, cursor->token, (size_t)(cursor->next - cursor->token)))) {
            lua_pushnumber(L, value->valuedouble);
        }
        lua_remove(L, -2);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(L, cJSON_IsTrue(value));
    } else {
        lua_pushstring(L, cJSON_GetStringValue(value));
    }
}

static int push_json(lua_State *L, bool as_lines) {
    const DataFile *file = file_argument(L, "json");
    push_value(L, file->root, &(Cursor){.next = file->text.data, .line = 1}, as_lines);
    return 1;
}

static int data_json(lua_State *L) {
    return push_json(L, false);
}

// native.data_lines(file): the shape that data_json gives, with a line in place of each value.
static int data_lines(lua_State *L) {
    return push_json(L, true);
}

static int data_text(lua_State *L) {
    const DataFile *file = file_argument(L, "text");
    lua_pushlstring(L, file->text.data, file->text.size);
    return 1;
}

static void open_data(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"data_json", data_json},
                                      {"data_lines", data_lines},
                                      {"data_text", data_text},
                                      {NULL, NULL}});
}

const Binding DATA_BINDING = {.open = open_data};
