// Reads a map file into a cJSON tree in which every object knows its place in the file. Tiled's
// XML is given the shape of its JSON, so one loader serves both. A list of tile numbers is kept as
// its text, a twentieth of the size of a node for each.
#pragma once

#include "level/node.h"

// The most that elements or brackets may nest: room for groups and properties at their limits.
enum { DOCUMENT_DEPTH_LIMIT = 5 * LEVEL_NESTING_LIMIT };

// NULL on failure, which is blamed on `holder` if it has a file. The caller frees the result.
// The levels of a large LDtk project keep their layers on disk; see document_read_deferred.
cJSON *document_read(Node holder, const char *path);
// The list that `stub`, an object standing where the list was, refers to.
cJSON *document_read_deferred(Node stub);

// cJSON leaves an object's number fields unused, so they hold its place.
static inline void document_mark(cJSON *object, int line, size_t offset) {
    object->valueint = line;
    object->valuedouble = (double)offset;
}

static inline int document_line(const cJSON *object) {
    return cJSON_IsObject(object) ? object->valueint : 0;
}

static inline size_t document_offset(const cJSON *object) {
    return (size_t)object->valuedouble;
}

// A document's root has no use for an offset, and holds the level_text_version there.
static inline int64_t document_version(const cJSON *root) {
    return root ? (int64_t)root->valuedouble : 0;
}

cJSON *tiled_xml_parse(const char *path, const char *text, size_t size, Error *error);
