// stb_image accepts some damaged files, and overruns memory on others. This check refuses those
// files before they are decoded. Private to this layer.
#pragma once

#include "base/error.h"

#include <stddef.h>

// Refuses a file of another format, past the size limit, damaged, or with far more or less data
// than its size calls for. It takes no memory in proportion to the picture.
bool image_check(const char *path, const unsigned char *bytes, size_t size, Error *error);
