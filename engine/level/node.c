#include "level/node.h"

#include "level/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool node_fail(Node node, const char *format, ...) {
    if (!node.loader->failed) {
        char text[sizeof(Error)];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        error_at(node.loader->error, node.file, document_line(node.json), "%s", text);
        node.loader->failed = true;
    }
    return false;
}

void node_warn(Node node, const char *format, ...) {
    // After a failure the values are only fallbacks, and a load for the bounds alone would repeat
    // what the full load says.
    if (node.loader->failed || node.loader->options->bounds_only) {
        return;
    }
    char text[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    warn_at(node.loader->options->warner, node.file, document_line(node.json), "%s", text);
}

const cJSON *node_field(Node node, const char *key) {
    const cJSON *field = cJSON_GetObjectItemCaseSensitive(node.json, key);
    return cJSON_IsNull(field) ? NULL : field;
}

bool node_require(Node node, const char *key) {
    if (!node_field(node, key)) {
        return node_fail(node, "'%s' is missing", key);
    }
    return true;
}

Node node_with(Node node, const cJSON *json) {
    return (Node){node.loader, node.file, json};
}

Node node_member(Node node, const char *key) {
    const cJSON *field = node_field(node, key);
    if (field && !cJSON_IsObject(field)) {
        node_fail(node, "'%s' should be an object", key);
        field = NULL;
    }
    return node_with(node, field);
}

Node node_first(Node node, const char *key) {
    const cJSON *list = node_field(node, key);
    bool sound = !list || cJSON_IsArray(list) || cJSON_IsObject(list);
    const cJSON *first = list ? list->child : NULL;
    for (const cJSON *item = first; item; item = item->next) {
        sound = sound && cJSON_IsObject(item);
    }
    if (!sound) {
        node_fail(node, "'%s' should be a list of objects", key);
    }
    return node_with(node, node.loader->failed ? NULL : first);
}

Node node_next(Node node) {
    return node_with(node, node.loader->failed ? NULL : node.json->next);
}

const char *node_text(Node node, const char *key, const char *fallback) {
    const cJSON *field = node_field(node, key);
    if (field && cJSON_IsString(field)) {
        return field->valuestring;
    }
    if (field) {
        node_fail(node, "'%s' should be text", key);
    }
    return fallback;
}

bool node_text_is(Node node, const char *key, const char *text) {
    const char *value = cJSON_GetStringValue(node_field(node, key));
    return value && strcmp(value, text) == 0;
}

bool node_flag(Node node, const char *key, bool fallback) {
    const cJSON *field = node_field(node, key);
    if (cJSON_IsBool(field)) {
        return cJSON_IsTrue(field);
    }
    if (node_text_is(node, key, "true") || node_text_is(node, key, "false")) {
        return node_text_is(node, key, "true");
    }
    return node_int(node, key, fallback, 0, 1);
}

double value_number(const cJSON *field) {
    if (!cJSON_IsString(field)) {
        return cJSON_IsNumber(field) ? field->valuedouble : NAN;
    }
    char *end;
    double value = strtod(field->valuestring, &end);
    return end > field->valuestring && !end[strspn(end, " \t\r\n")] ? value : NAN;
}

static double checked_number(Node node, const char *key, const cJSON *field, double fallback,
                             double low, double high) {
    double value = field ? value_number(field) : NAN;
    if (value >= low && value <= high) {
        return value;
    }
    if (field && isnan(value)) {
        node_fail(node, "'%s' should be a number", key);
    } else if (field) {
        node_fail(node, "'%s' is %.15g, but should be from %.15g to %.15g", key, value, low, high);
    }
    return fallback;
}

double node_number(Node node, const char *key, double fallback, double low, double high) {
    return checked_number(node, key, node_field(node, key), fallback, low, high);
}

int64_t node_whole(Node node, const char *key, int64_t fallback, int64_t low, int64_t high) {
    double value = node_number(node, key, (double)fallback, (double)low, (double)high);
    if (value != floor(value)) {
        node_fail(node, "'%s' is %.15g, but should be a whole number", key, value);
    }
    return (int64_t)value;
}

int node_int(Node node, const char *key, int fallback, int low, int high) {
    return (int)node_whole(node, key, fallback, low, high);
}

double node_pixels(Node node, const char *key, double fallback) {
    return node_number(node, key, fallback, -LEVEL_REACH, LEVEL_REACH);
}

double node_list_number(Node node, const char *key, int index, double fallback) {
    const cJSON *list = node_field(node, key);
    const cJSON *item = cJSON_GetArrayItem(list, index);
    if (list && !item) {
        node_fail(node, "'%s' should be a list of at least %d numbers", key, index + 1);
    }
    return checked_number(node, key, item, fallback, -LEVEL_REACH, LEVEL_REACH);
}

Color node_color(Node node, const char *key, Color fallback) {
    const char *text = node_text(node, key, "");
    const char *digits = text + (*text == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (!digits[count] && (count == 6 || count == 8)) {
        return (Color)strtoul(digits, NULL, 16) | (count == 6 ? COLOR_BLACK : 0);
    }
    if (!digits[count] && count == 3) {
        Color rgb = (Color)strtoul(digits, NULL, 16);
        return COLOR_BLACK | ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    }
    if (*text) {
        node_warn(node, "'%s' is '%.40s', but should be a colour such as #ff8800; it is ignored",
                  key, text);
    }
    return fallback;
}

void value_add(Loader *loader, cJSON *holder, const char *name, cJSON *value) {
    bool added = cJSON_IsArray(holder) ? cJSON_AddItemToArray(holder, value)
                                       : cJSON_AddItemToObject(holder, name, value);
    if (!loader_had_memory(loader, added)) {
        cJSON_Delete(value);
    }
}

cJSON *value_from_color(Color color) {
    char text[10];
    snprintf(text, sizeof text, "#%06x%02x", color & 0xFFFFFF, color >> 24);
    return cJSON_CreateString(text);
}
