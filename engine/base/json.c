#include "base/json.h"

#include "base/utf8.h"
#include "os/heap.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The two mistakes that people make when they edit JSON by hand. cJSON stops at or just after each.
static const char *likely_cause(const char *text, const char *stop) {
    for (const char *at = stop > text ? stop - 1 : stop; at <= stop; at++) {
        const char *before = at;
        while (before > text && strchr(" \t\r\n", before[-1])) {
            before--;
        }
        if ((*at == '}' || *at == ']') && before > text && before[-1] == ',') {
            return ": remove the comma after the last item";
        }
        if (*at == '/' && (at[1] == '/' || at[1] == '*')) {
            return ": JSON cannot have comments";
        }
    }
    return "";
}

cJSON *json_parse(const char *path, const char *text, size_t size, Error *error) {
    const char *stop = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, size + 1, &stop, true);
    if (root) {
        return root;
    }
    int line = 1;
    const char *line_start = text;
    for (const char *at = text; at < stop; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    const char *cause = likely_cause(text, stop);
    if (stop >= text + size && !*cause) {
        error_at(error, path, line, "malformed JSON: the file ends too soon");
    } else {
        error_at(error, path, line, "malformed JSON at column %td%s", stop - line_start + 1, cause);
    }
    return NULL;
}

void json_append_string(Buffer *buffer, const char *text, size_t size) {
    buffer_append(buffer, "\"", 1);
    for (const char *end = text + size; text < end;) {
        const char *start = text;
        uint32_t code = utf8_next(&text, end);
        if (code < ' ' || code == UTF8_REPLACEMENT) {
            buffer_printf(buffer, "\\u%04x", code);
        } else if (code == '"' || code == '\\') {
            buffer_printf(buffer, "\\%c", *start);
        } else {
            buffer_append(buffer, start, (size_t)(text - start));
        }
    }
    buffer_append(buffer, "\"", 1);
}

size_t json_bytes_held(const cJSON *json) {
    if (!json) {
        return 0;
    }
    size_t bytes =
        heap_bytes(json) + (json->type & cJSON_StringIsConst ? 0 : heap_bytes(json->string));
    if (json->type & cJSON_IsReference) {
        return bytes;
    }
    for (const cJSON *child = json->child; child; child = child->next) {
        bytes += json_bytes_held(child);
    }
    return bytes + heap_bytes(json->valuestring);
}

void json_append_float(Buffer *buffer, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.15g", value);
    if (strtod(text, NULL) != value) {
        snprintf(text, sizeof text, "%.17g", value);
    }
    buffer_printf(buffer, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}
