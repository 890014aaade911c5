// The files that a game keeps for its player: JSON objects with a "version". None is ever half
// written, and none is overwritten for being unreadable.
#pragma once

#include "base/json.h"

// What one kind of file must be like.
typedef struct StoredFormat {
    int version;
    bool keeps_previous; // each write leaves the file that it replaces as PATH.previous
    // Judges what the object holds. May be NULL.
    bool (*check)(const cJSON *root, Error *error);
} StoredFormat;

// The caller frees the result with cJSON_Delete. `path` is for messages.
cJSON *stored_parse(const char *path, const Buffer *text, StoredFormat format, Error *error);

// Puts the file's text in `text`, and returns it parsed, or NULL if there is none. One that cannot
// be used is renamed to PATH.damaged with a warning, and the previous one takes its place.
cJSON *stored_read(const char *path, StoredFormat format, Buffer *text, const Warner *warner);

// Makes the folder if it is missing.
bool stored_write(const char *path, StoredFormat format, const Buffer *text, Error *error);
