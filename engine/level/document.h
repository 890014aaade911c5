// Reads a map file, JSON or XML, into a cJSON tree in which every object records its line and byte
// offset. Tiled's XML is converted to the layout of its JSON, so that one loader serves both. A
// list of tile numbers is kept as text, which takes a twentieth of the memory of a node for each.
// Read the tree through level/node.h. Private to level/.
#pragma once

#include "level/node.h"

// The most that elements or brackets may nest: room for groups and properties at their limits.
enum { DOCUMENT_DEPTH_LIMIT = 5 * LEVEL_NESTING_LIMIT };

// Returns NULL on failure, which is reported at `holder` if that has a file.
// The caller frees the result.
// The levels of a large LDtk project keep their layers on disk; see document_read_deferred.
cJSON *document_read(Node holder, const char *path);
// Reads a list that document_read left on disk. `stub` is the object that it put in its place.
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
