#include "level/library.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_DOCUMENTS = 4, KEPT_SURVEYS = 16 };

typedef struct KeptDocument {
    uint64_t version;
    cJSON *root;
} KeptDocument;

typedef struct KeptSurvey {
    uint64_t version;
    FolderSurvey survey;
} KeptSurvey;

struct LevelLibrary {
    ImageCache *images;
    KeptDocument documents[KEPT_DOCUMENTS];
    int oldest_document;
    KeptSurvey surveys[KEPT_SURVEYS];
    int oldest_survey;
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

const FolderSurvey *library_survey_folder(LevelLibrary *library, const char *folder) {
    uint64_t version = version_of(folder, file_stamp(folder));
    for (int i = 0; i < KEPT_SURVEYS; i++) {
        if (library->surveys[i].version == version) {
            return &library->surveys[i].survey;
        }
    }
    KeptSurvey *kept = &library->surveys[library->oldest_survey];
    library->oldest_survey = (library->oldest_survey + 1) % KEPT_SURVEYS;
    *kept = (KeptSurvey){.version = version};
    FolderSurvey *survey = &kept->survey;
    FolderListing listing = folder_list(folder);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        survey->is_game |= strcmp(name, "game.lua") == 0;
        if (!survey->tiled_project[0] && name[0] != '.' && path_ends_with(name, ".tiled-project") &&
            path_is_file(path_join(folder, name).text)) {
            snprintf(survey->tiled_project, sizeof survey->tiled_project, "%s", name);
        }
    }
    folder_listing_free(&listing);
    return survey;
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
