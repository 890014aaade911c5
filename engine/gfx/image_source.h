// How a sheet or a font gets the images that its file names, so that the caller can share them
// and watch them for changes.
#pragma once

#include "gfx/image.h"

typedef struct ImageSource {
    // The image must outlive the sheet or the font. Returns NULL on failure.
    const Image *(*load_image)(void *user, const char *path, Error *error);
    void *user;
    const Warner *warner;
} ImageSource;

// Loads the image that the file `holder` calls `name`. That is often a path on the artist's
// machine, so an image of the same name beside `holder` will do.
const Image *image_source_load(const ImageSource *source, const char *holder, const char *name,
                               Error *error);
