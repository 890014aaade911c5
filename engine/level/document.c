#include "level/document.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/json.h"
#include "level/library.h"
#include "os/disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFERRING_FILE_SIZE = 1 << 20, STUB_SIZE = 64 };

#define SPACES " \t\r\n"

// A place in JSON text that ends with a NUL.
typedef struct Cursor {
    char *text, *at;
    int line;
    size_t first_offset; // of the text in its file
} Cursor;

static char *closing_quote(char *at) {
    for (at++; *at && *at != '"'; at++) {
        at += *at == '\\' && at[1];
    }
    return at;
}

// NULL if the text ends first.
static char *closing_bracket(char *at) {
    for (int depth = 0; *(at += strcspn(at, "\"[]")); at++) {
        if (*at == '"' && !*(at = closing_quote(at))) {
            break;
        }
        depth += (*at == '[') - (*at == ']');
        if (depth == 0) {
            return at;
        }
    }
    return NULL;
}

// If the text at `at` is `key` with a list as its value, returns the list's bracket.
static char *list_of_key(char *at, const char *key) {
    if (strncmp(at, key, strlen(key)) != 0) {
        return NULL;
    }
    at += strlen(key);
    at += strspn(at, SPACES);
    if (*at != ':') {
        return NULL;
    }
    at += 1 + strspn(at + 1, SPACES);
    return *at == '[' ? at : NULL;
}

static void quote_numbers(char *list) {
    char *end = list + 1 + strspn(list + 1, "0123456789," SPACES);
    if (*end == ']') {
        *list = *end = '"';
    }
}

// Lines and offsets stay as they were: the stub's letters go where no line ends.
static void defer_list(char *list, size_t offset) {
    char *end = closing_bracket(list);
    if (!end) {
        return;
    }
    int room = 0;
    for (char *at = list; at <= end && room < STUB_SIZE; at++) {
        room += *at != '\n';
    }
    if (room < STUB_SIZE) {
        return;
    }
    int lines = 0;
    for (char *at = list; at <= end; at++) {
        lines += *at == '\n';
    }
    size_t size = (size_t)(end - list) + 1;
    size_t used = (size_t)snprintf(list, STUB_SIZE, "{\"at\":%zu,\"size\":%zu}", offset, size);
    memset(list + used, ' ', size - used);
    memset(list + used, '\n', (size_t)lines);
}

// `file_offset` is where the text lies in the file's bytes.
static bool prepare(char *text, bool defer, size_t file_offset) {
    int depth = 0;
    for (char *at = text; *(at += strcspn(at, "\"[]{}")); at++) {
        char *list;
        if (*at != '"') {
            depth += *at == '[' || *at == '{' ? 1 : -1;
        } else if ((list = list_of_key(at, "\"data\"")) ||
                   (list = list_of_key(at, "\"intGridCsv\""))) {
            quote_numbers(list);
        } else if (defer && depth > 1 && (list = list_of_key(at, "\"layerInstances\""))) {
            defer_list(list, file_offset + (size_t)(list - text));
        }
        if (depth > DOCUMENT_DEPTH_LIMIT) {
            return false;
        }
        if (*at == '"' && !*(at = closing_quote(at))) {
            break;
        }
    }
    return true;
}

// Objects come in the tree in the order of their opening braces in the text.
static void mark_objects(cJSON *json, Cursor *cursor) {
    if (cJSON_IsObject(json)) {
        char *brace = cursor->at;
        while (*(brace += strcspn(brace, "\"{")) == '"') {
            brace = closing_quote(brace) + 1;
        }
        for (; cursor->at < brace; cursor->at++) {
            cursor->line += *cursor->at == '\n';
        }
        document_mark(json, cursor->line, cursor->first_offset + (size_t)(brace - cursor->text));
        cursor->at++;
    }
    for (cJSON *child = json->child; child; child = child->next) {
        mark_objects(child, cursor);
    }
}

static cJSON *parse_json(const char *path, Buffer *text, bool defer, size_t first_offset,
                         size_t file_offset, Error *error) {
    if (strlen(text->data) < text->size) {
        error_at(error, path, 0, "malformed JSON: byte %zu is a NUL", strlen(text->data));
        return NULL;
    }
    if (!prepare(text->data, defer, file_offset)) {
        error_at(error, path, 0, "it nests deeper than the limit of %d", LEVEL_NESTING_LIMIT);
        return NULL;
    }
    cJSON *root = json_parse(path, text->data, text->size, error);
    if (root) {
        mark_objects(root, &(Cursor){text->data, text->data, 1, first_offset});
    }
    return root;
}

static cJSON *parse(const char *path, Buffer *text, Error *error) {
    char first = text->data[strspn(text->data, SPACES)];
    if (first == '<') {
        return tiled_xml_parse(path, text->data, text->size, error);
    }
    if (first == '{') {
        size_t mark_size = file_stamp(path).size == (int64_t)text->size + 3 ? 3 : 0;
        return parse_json(path, text, text->size >= DEFERRING_FILE_SIZE, 0, mark_size, error);
    }
    error_at(error, path, 1, "%s",
             text->size ? "not a Tiled or LDtk file: it is neither XML nor a JSON object"
                        : "the file is empty");
    return NULL;
}

// A word at a time, because a project may run to many megabytes.
int64_t level_text_version(const char *text, size_t size) {
    uint64_t hash = 0;
    int64_t word;
    for (; size >= sizeof word; text += sizeof word, size -= sizeof word) {
        memcpy(&word, text, sizeof word);
        hash = hash_int(hash, word);
    }
    return (int64_t)(hash_bytes(hash, text, size) >> 11);
}

cJSON *document_read(Node holder, const char *path) {
    Loader *loader = holder.loader;
    if (loader->failed) {
        return NULL;
    }
    Buffer text = {0};
    Error cause;
    bool was_read = file_read_text(path, &text, &cause);
    int64_t version = level_text_version(text.data, text.size); // before parsing changes the text
    cJSON *root = was_read ? parse(path, &text, &cause) : NULL;
    if (root) {
        root->valuedouble = (double)version;
    }
    buffer_free(&text);
    if (!was_read && holder.file) {
        node_fail(holder, "%s", cause.text);
    } else if (!root) {
        *loader->error = cause;
        loader->failed = true;
    }
    return root;
}

static bool read_part(const char *path, long offset, char *bytes, size_t size) {
    int64_t file_size;
    FILE *file = disk_open_to_read(path, &file_size);
    bool ok = file && fseek(file, offset, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size;
    if (file) {
        fclose(file);
    }
    return ok;
}

cJSON *document_read_deferred(Node stub) {
    size_t size = (size_t)node_int(stub, "size", 0, 0, FILE_SIZE_LIMIT);
    long offset = node_int(stub, "at", 0, 0, FILE_SIZE_LIMIT);
    // Blank lines in front make the parser count lines as the whole file does.
    size_t lines = (size_t)document_line(stub.json) - 1;
    Buffer text = {.data = calloc(lines + size + 1, 1), .size = lines + size};
    cJSON *root = NULL;
    if (loader_had_memory(stub.loader, text.data) && !stub.loader->failed) {
        memset(text.data, '\n', lines);
        if (size > 0 && read_part(stub.file, offset, text.data + lines, size)) {
            root = parse_json(stub.file, &text, false, document_offset(stub.json) - lines, 0,
                              stub.loader->error);
            stub.loader->failed = !root;
        } else {
            node_fail(stub, "cannot read the level's layers");
        }
    }
    buffer_free(&text);
    return root;
}
