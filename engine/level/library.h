// What the loaders keep between one level and the next, so that they need not read it again:
// images, parsed LDtk projects, and what each folder holds. level/level.h creates and destroys a
// library.
#pragma once

#include "level/level.h"
#include "os/disk.h"

ImageCache *library_images(const LevelLibrary *library);

typedef struct FolderSummary {
    bool is_game;
    char tiled_project[256]; // the first one's name, or empty
} FolderSummary;

// Lists a folder only if it has changed, so that loading a map costs no more among thousands.
const FolderSummary *library_folder_summary(LevelLibrary *library, const char *folder);

// The document kept for that version of the file, or NULL.
const cJSON *library_document(LevelLibrary *library, const char *path, FileStamp stamp);
// Takes `root` over. It stays good until the next call.
void library_keep_document(LevelLibrary *library, const char *path, FileStamp stamp, cJSON *root);
