#include "gfx/image_cache.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "os/disk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct CachedImage {
    uint64_t path_hash;
    FileStamp stamp;
    ImageOptions options;
    bool outdated;
    int users;
    Image *image;
};

static uint64_t hash_path(const char *path) {
    return hash_bytes(0, path, strlen(path));
}

static bool can_stand_for(const CachedImage *item, const CachedImage *wanted) {
    return item->path_hash == wanted->path_hash && !item->outdated &&
           file_stamps_equal(item->stamp, wanted->stamp) &&
           item->options.key == wanted->options.key &&
           item->options.over_white == wanted->options.over_white;
}

static void lay_over_white(Image *image) {
    for (int i = 0; i < image->w * image->h; i++) {
        uint32_t alpha = image->pixels[i] >> 24;
        image->pixels[i] = pixel_scale(pixel_over(image->pixels[i], COLOR_WHITE), alpha);
    }
}

const Image *image_cache_take(ImageCache *cache, const char *path, ImageOptions options,
                              Error *error) {
    CachedImage wanted = {hash_path(path), file_stamp(path), options, .users = 1};
    for (int i = 0; i < cache->count; i++) {
        if (can_stand_for(&cache->items[i], &wanted)) {
            cache->items[i].users++;
            return cache->items[i].image;
        }
    }
    if (!array_reserve(&cache->items, &cache->capacity, cache->count + 1, sizeof wanted)) {
        error_out_of_memory(error);
        return NULL;
    }
    wanted.image = image_load(path, options.key ? &options.key : NULL, error);
    if (!wanted.image) {
        return NULL;
    }
    if (options.over_white) {
        lay_over_white(wanted.image);
    }
    cache->items[cache->count++] = wanted;
    return wanted.image;
}

void image_cache_release(ImageCache *cache, const Image *image) {
    for (int i = 0; i < cache->count; i++) {
        CachedImage *item = &cache->items[i];
        if (item->image == image) {
            if (--item->users == 0) {
                image_destroy(item->image);
                *item = cache->items[--cache->count];
            }
            return;
        }
    }
    assert(!image && "the image was not taken from this cache");
}

void image_cache_invalidate(ImageCache *cache, const char *path) {
    uint64_t path_hash = hash_path(path);
    for (int i = 0; i < cache->count; i++) {
        cache->items[i].outdated |= cache->items[i].path_hash == path_hash;
    }
}

void image_cache_free(ImageCache *cache) {
    assert(cache->count == 0);
    free(cache->items);
    *cache = (ImageCache){0};
}
