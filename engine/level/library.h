// The inside of a LevelLibrary, for the loaders.
#pragma once

#include "level/level.h"
#include "os/disk.h"

// How a file's pixels are changed as they load.
typedef struct ImageFinish {
    Color key;  // made transparent, unless it is 0
    bool paled; // translucent pixels are laid over white, as Tiled does before it tints them
} ImageFinish;

// Each image taken is released once, and is freed with its last release.
const Image *library_take_image(LevelLibrary *library, const char *path, ImageFinish finish,
                                Error *error);
void library_release_image(LevelLibrary *library, const Image *image);

typedef struct FolderSurvey {
    bool is_game;
    char tiled_project[256]; // the first one's name, or empty
} FolderSurvey;

// Lists a folder only if it has changed, so that loading a map costs no more among thousands.
const FolderSurvey *library_survey_folder(LevelLibrary *library, const char *folder);

// The document kept for that version of the file, or NULL.
const cJSON *library_document(LevelLibrary *library, const char *path, FileStamp stamp);
// Takes `root` over. It stays good until the next call.
void library_keep_document(LevelLibrary *library, const char *path, FileStamp stamp, cJSON *root);
