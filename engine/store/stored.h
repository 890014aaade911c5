// Reads and writes the files that a game keeps for its player, which are JSON objects with a
// "version". A write replaces a file in one step. A damaged file is kept under another name, and
// one that the system cannot read is left alone, since the error may pass.
#pragma once

#include "base/json.h"
#include "base/path.h"

// The rules for one kind of file.
typedef struct StoredFormat {
    int version;
    bool keeps_previous; // each write leaves the file that it replaces as PATH.previous
    // Validates the object's contents. May be NULL.
    bool (*check)(const cJSON *root, Error *error);
} StoredFormat;

// The caller frees the result with cJSON_Delete. `path` is for messages.
cJSON *stored_parse(const char *path, const Buffer *text, StoredFormat format, Error *error);

// Puts the file's text in `text`, and returns it parsed, or NULL if there is none that can be used.
// A damaged file is kept as PATH.damaged with a warning, and the previous one takes its place.
cJSON *stored_read(const char *path, StoredFormat format, Buffer *text, const Warner *warner);

// Makes the folder if it is missing. Refuses to replace a file that cannot be read.
bool stored_write(const char *path, StoredFormat format, const Buffer *text, Error *error);
// Renames the file to PATH.previous, where stored_read does not look for a file that is missing.
bool stored_remove(const char *path, Error *error);

// The first of PATH.ENDING, PATH.ENDING-2 and so on that does not exist.
Path stored_unused_name(const char *path, const char *ending);
