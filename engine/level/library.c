#include "level/library.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_DOCUMENTS = 4, KEPT_SUMMARIES = 16 };

typedef struct KeptDocument {
    uint64_t version;
    cJSON *root;
} KeptDocument;

typedef struct KeptSummary {
    uint64_t version;
    FolderSummary summary;
} KeptSummary;

struct LevelLibrary {
    ImageCache *images;
    KeptDocument documents[KEPT_DOCUMENTS];
    int oldest_document;
    KeptSummary summaries[KEPT_SUMMARIES];
    int oldest_summary;
};

static uint64_t version_of(const char *path, FileStamp stamp) {
    uint64_t hash = hash_int(hash_bytes(0, path, strlen(path)), stamp.size);
    return hash_int(hash, (int64_t)stamp.version);
}

LevelLibrary *level_library_create(ImageCache *images) {
    LevelLibrary *library = calloc(1, sizeof *library);
    if (library) {
        library->images = images;
    }
    return library;
}

void level_library_destroy(LevelLibrary *library) {
    if (!library) {
        return;
    }
    for (int i = 0; i < KEPT_DOCUMENTS; i++) {
        cJSON_Delete(library->documents[i].root);
    }
    free(library);
}

ImageCache *library_images(const LevelLibrary *library) {
    return library->images;
}

const FolderSummary *library_folder_summary(LevelLibrary *library, const char *folder) {
    uint64_t version = version_of(folder, file_stamp(folder));
    for (int i = 0; i < KEPT_SUMMARIES; i++) {
        if (library->summaries[i].version == version) {
            return &library->summaries[i].summary;
        }
    }
    KeptSummary *kept = &library->summaries[library->oldest_summary];
    library->oldest_summary = (library->oldest_summary + 1) % KEPT_SUMMARIES;
    *kept = (KeptSummary){.version = version};
    FolderSummary *summary = &kept->summary;
    FolderListing listing = folder_list(folder);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        summary->is_game |= strcmp(name, "game.lua") == 0;
        if (!summary->tiled_project[0] && name[0] != '.' &&
            path_ends_with(name, ".tiled-project") && path_is_file(path_join(folder, name).text)) {
            snprintf(summary->tiled_project, sizeof summary->tiled_project, "%s", name);
        }
    }
    folder_listing_free(&listing);
    return summary;
}

const cJSON *library_document(LevelLibrary *library, const char *path, FileStamp stamp) {
    uint64_t version = version_of(path, stamp);
    for (int i = 0; i < KEPT_DOCUMENTS; i++) {
        if (library->documents[i].version == version) {
            return library->documents[i].root;
        }
    }
    return NULL;
}

void library_keep_document(LevelLibrary *library, const char *path, FileStamp stamp, cJSON *root) {
    KeptDocument *slot = &library->documents[library->oldest_document];
    library->oldest_document = (library->oldest_document + 1) % KEPT_DOCUMENTS;
    cJSON_Delete(slot->root);
    *slot = (KeptDocument){version_of(path, stamp), root};
}
