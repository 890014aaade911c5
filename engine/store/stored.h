// Reads and writes the files that a game keeps for its player, which are JSON objects with a
// "version". A write replaces a file in one step, and an unreadable file is renamed, not
// overwritten.
#pragma once

#include "base/json.h"

// The rules for one kind of file.
typedef struct StoredFormat {
    int version;
    bool keeps_previous; // each write leaves the file that it replaces as PATH.previous
    // Validates the object's contents. May be NULL.
    bool (*check)(const cJSON *root, Error *error);
} StoredFormat;

// The caller frees the result with cJSON_Delete. `path` is for messages.
cJSON *stored_parse(const char *path, const Buffer *text, StoredFormat format, Error *error);

// Puts the file's text in `text`, and returns it parsed, or NULL if there is none. One that cannot
// be used is renamed to PATH.damaged with a warning, and the previous one takes its place.
cJSON *stored_read(const char *path, StoredFormat format, Buffer *text, const Warner *warner);

// Makes the folder if it is missing.
bool stored_write(const char *path, StoredFormat format, const Buffer *text, Error *error);
