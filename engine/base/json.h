// cJSON, with errors that give the line, and strings written so that they stay text.
#pragma once

#include "base/buffer.h"

#include <cjson/cJSON.h>

// `text` ends with a NUL after `size` bytes. The caller frees the result with cJSON_Delete.
cJSON *json_parse(const char *path, const char *text, size_t size, Error *error);
// The memory that cJSON_Delete would free.
size_t json_bytes_held(const cJSON *json);

// Appends a quoted string. Bytes that are not UTF-8 become U+FFFD, so the result always parses.
void json_append_string(Buffer *buffer, const char *text, size_t size);
// Appends a finite number so that it reads back exactly, and never as an integer.
void json_append_float(Buffer *buffer, double value);
