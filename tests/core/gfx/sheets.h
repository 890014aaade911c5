// Loads sheets for tests, with the images that they use.
#pragma once

#include "pictures.h"

#include "gfx/animation.h"

typedef struct LoadedSheet {
    Sheet *sheet; // NULL after a failure
    Image *image, *second_image;
    Error error, warnings;
} LoadedSheet;

// Single quotes stand for double ones in `settings` and `json`.
LoadedSheet sheet_from_file(const char *path, const char *settings);
// Saves the picture as art.png and, unless it is NULL, the JSON as art.json beside it.
LoadedSheet sheet_from_text(const char *rows, const char *json, const char *settings);
void loaded_sheet_free(LoadedSheet *loaded);
