// The records of a BMFont file, whose text and XML forms hold the same ones. Private to gfx/.
#pragma once

#include "base/buffer.h"

typedef struct BmfontRecord {
    const char *tag;           // such as "common" or "char"
    const char *const *fields; // a name, its value, the next name, and so on to a NULL
    int line;
} BmfontRecord;

// Returns false, with the error set, to stop.
typedef bool BmfontVisitor(void *user, const BmfontRecord *record);

// Whether the file begins as either form does.
bool bmfont_is_file(const Buffer *file);
// Visits each record in turn. It may change the file's bytes.
bool bmfont_visit_records(const char *path, Buffer *file, BmfontVisitor *visit, void *user,
                          Error *error);
