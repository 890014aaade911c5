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
    int users, past_users;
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

static void enter(ImageCache *cache) {
    if (cache->lock) {
        lock_acquire(cache->lock);
    }
}

static void leave(ImageCache *cache) {
    if (cache->lock) {
        lock_release(cache->lock);
    }
}

static const Image *take_cached(ImageCache *cache, const CachedImage *wanted) {
    const Image *found = NULL;
    enter(cache);
    for (int i = 0; i < cache->count && !found; i++) {
        if (can_stand_for(&cache->items[i], wanted)) {
            cache->items[i].users++;
            found = cache->items[i].image;
        }
    }
    leave(cache);
    return found;
}

// Decoding does not hold the lock. Two threads may then decode one file, and each keeps its copy.
const Image *image_cache_take(ImageCache *cache, const char *path, ImageOptions options,
                              Error *error) {
    CachedImage wanted = {hash_path(path), file_stamp(path), options, .users = 1};
    const Image *cached = take_cached(cache, &wanted);
    if (cached) {
        return cached;
    }
    wanted.image = image_load(path, options.key ? &options.key : NULL, error);
    if (!wanted.image) {
        return NULL;
    }
    if (options.over_white) {
        lay_over_white(wanted.image);
    }
    enter(cache);
    bool has_room = array_reserve(&cache->items, &cache->capacity, cache->count + 1, sizeof wanted);
    if (has_room) {
        cache->items[cache->count++] = wanted;
    }
    leave(cache);
    if (!has_room) {
        image_destroy(wanted.image);
        error_out_of_memory(error);
        return NULL;
    }
    return wanted.image;
}

void image_cache_release(ImageCache *cache, const Image *image) {
    if (!image) {
        return;
    }
    enter(cache);
    int i = 0;
    while (i < cache->count && cache->items[i].image != image) {
        i++;
    }
    assert(i < cache->count && "the image was not taken from this cache");
    if (i < cache->count && --cache->items[i].users == 0) {
        image_destroy(cache->items[i].image);
        cache->items[i] = cache->items[--cache->count];
    }
    leave(cache);
}

void image_cache_invalidate(ImageCache *cache, const char *path) {
    uint64_t path_hash = hash_path(path);
    enter(cache);
    for (int i = 0; i < cache->count; i++) {
        cache->items[i].outdated |= cache->items[i].path_hash == path_hash;
    }
    leave(cache);
}

void image_cache_mark_past(ImageCache *cache, const Image *image) {
    enter(cache);
    for (int i = 0; i < cache->count; i++) {
        cache->items[i].past_users += cache->items[i].image == image;
    }
    leave(cache);
}

size_t image_cache_count_past(ImageCache *cache) {
    size_t bytes = 0;
    enter(cache);
    for (int i = 0; i < cache->count; i++) {
        CachedImage *item = &cache->items[i];
        if (item->outdated || item->past_users == item->users) {
            bytes += image_bytes_held(item->image);
        }
        item->past_users = 0;
    }
    leave(cache);
    return bytes;
}

void image_cache_free(ImageCache *cache) {
    assert(cache->count == 0);
    free(cache->items);
    *cache = (ImageCache){0};
}
