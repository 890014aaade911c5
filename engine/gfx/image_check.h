// stb_image accepts some damaged files, and overruns memory on others. This check refuses those
// files before they are decoded. Private to gfx/.
#pragma once

#include "base/error.h"

#include <stddef.h>

// Whether it begins as a PNG, JPEG, BMP or GIF does.
bool image_has_known_format(const void *bytes, size_t size);
// Refuses a file of another format, past the size limit, damaged, or with far more or less data
// than its size calls for. It takes no memory in proportion to the picture.
bool image_check(const char *path, const unsigned char *bytes, size_t size, Error *error);
