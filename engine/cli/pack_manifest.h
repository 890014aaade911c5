// Each pack lists its files and their hashes in a manifest, so that the next one can tell them from
// the user's. Only the entries of OUT that the manifest names are replaced, and only while all in
// them is as it was packed. Other entries stay, and go into the archive.
#pragma once

#include "base/file.h"
#include "cli/pack.h"

bool pack_is_pack_folder(const char *path);
bool pack_is_pack_archive(const char *path);
// Lists all that is in the draft.
bool pack_write_manifest(const Pack *pack, Error *error);

// What is in OUT now.
typedef struct EarlierPack {
    FolderListing entries;
    Buffer manifest; // empty if there is none
    Buffer program;  // the name of the program, in a pack with no manifest
} EarlierPack;

// Fails if replacing the pack in OUT would lose anything. Free `earlier` after a failure too.
bool pack_read_earlier(const Pack *pack, EarlierPack *earlier, Error *error);
// Whether the entry of OUT with this name is the earlier pack's own, and not the user's.
bool pack_earlier_made(const EarlierPack *earlier, const char *name);
void pack_free_earlier(EarlierPack *earlier);
