// Decoded image files, shared by all the levels and sprite sheets that use them. A file that has
// changed on disk is decoded again, and whoever took the older version keeps it. Release each image
// once for each time that it was taken; the last release frees it.
#pragma once

#include "gfx/image.h"
#include "os/thread.h"

// How a file's pixels are changed as they load.
typedef struct ImageOptions {
    Color key;       // made transparent, unless it is 0
    bool over_white; // translucent pixels are laid over white, as Tiled does before it tints them
} ImageOptions;

typedef struct CachedImage CachedImage;

// Starts zeroed.
typedef struct ImageCache {
    CachedImage *items;
    int count, capacity;
    Lock *lock; // set by an owner that shares the cache between threads; else NULL
} ImageCache;

// Returns NULL on failure.
const Image *image_cache_take(ImageCache *cache, const char *path, ImageOptions options,
                              Error *error);
// NULL is ignored.
void image_cache_release(ImageCache *cache, const Image *image);
// Makes the next take decode the file again. Two quick saves can leave a file's stamp unchanged.
void image_cache_invalidate(ImageCache *cache, const char *path);
// These two measure what is kept only for the sake of rewinding. First mark an image once for each
// taker that only the past needs. The count then covers the images whose takers are all marked, and
// those of invalidated files, and it clears the marks.
void image_cache_mark_past(ImageCache *cache, const Image *image);
size_t image_cache_count_past(ImageCache *cache);
// Every image must have been released.
void image_cache_free(ImageCache *cache);
