#include "assets/media.h"

#include "base/buffer.h"
#include "base/path.h"
#include "os/heap.h"

#include <stdio.h>
#include <stdlib.h>

// A sheet or a font, with the images that it has taken from the cache.
typedef struct Artwork {
    Sheet *sheet;
    Font *font;
    const Image **images;
    int image_count, image_capacity;
    Assets *assets;
} Artwork;

Path assets_use_file(Assets *assets, const char *path) {
    Path found = path_join("", path);
    assets_depend(assets, path);
    if (path_find_any_case(&found, assets_warner(assets))) {
        assets_depend(assets, found.text);
    }
    return found;
}

static const Image *take_image(void *user, const char *path, Error *error) {
    Artwork *artwork = user;
    if (!array_reserve(&artwork->images, &artwork->image_capacity, artwork->image_count + 1,
                       sizeof(Image *))) {
        error_out_of_memory(error);
        return NULL;
    }
    Path found = assets_use_file(artwork->assets, path);
    const Image *image =
        image_cache_take(assets_images(artwork->assets), found.text, (ImageOptions){0}, error);
    return artwork->images[artwork->image_count++] = image;
}

static void free_artwork(void *user) {
    Artwork *artwork = user;
    sheet_destroy(artwork->sheet);
    font_destroy(artwork->font);
    for (int i = 0; i < artwork->image_count; i++) {
        image_cache_release(assets_images(artwork->assets), artwork->images[i]);
    }
    free(artwork->images);
    free(artwork);
}

static Artwork *begin_artwork(Assets *assets, ImageSource *source, Error *error) {
    Artwork *artwork = calloc(1, sizeof *artwork);
    if (!artwork) {
        error_out_of_memory(error);
        return NULL;
    }
    artwork->assets = assets;
    *source = (ImageSource){take_image, artwork, assets_warner(assets)};
    return artwork;
}

static void *load_sheet(Assets *assets, const char *path, const char *options, Error *error) {
    ImageSource source;
    Artwork *artwork = begin_artwork(assets, &source, error);
    if (!artwork) {
        return NULL;
    }
    Path found = assets_use_file(assets, path);
    artwork->sheet = sheet_load(found.text, options, &source, error);
    if (!artwork->sheet) {
        free_artwork(artwork);
        return NULL;
    }
    return artwork;
}

const Sheet *assets_sheet(Assets *assets, AssetId id) {
    const Artwork *artwork = id ? assets_get(assets, &SHEET_ASSET, id) : NULL;
    return artwork ? artwork->sheet : NULL;
}

// The text is the size, negated for a preferred font.
FontAssetOptions font_asset_options(int size, bool preferred) {
    FontAssetOptions options;
    snprintf(options.text, sizeof options.text, "%d", preferred ? -size : size);
    return options;
}

static void *load_font(Assets *assets, const char *path, const char *options, Error *error) {
    ImageSource source;
    Artwork *artwork = begin_artwork(assets, &source, error);
    if (!artwork) {
        return NULL;
    }
    int size = (int)strtol(options, NULL, 10);
    Path found = assets_use_file(assets, path);
    artwork->font = font_load(found.text, abs(size), size < 0, &source, error);
    if (!artwork->font) {
        free_artwork(artwork);
        return NULL;
    }
    return artwork;
}

Font *assets_font(Assets *assets, AssetId id) {
    const Artwork *artwork = id ? assets_get(assets, &FONT_ASSET, id) : NULL;
    return artwork ? artwork->font : NULL;
}

static void *load_sound(Assets *assets, const char *path, const char *options, Error *error) {
    (void)options;
    Path found = assets_use_file(assets, path);
    return sound_load(found.text, assets_wav_decoder(assets), assets_warner(assets), error);
}

static void free_sound(void *sound) {
    sound_release(sound);
}

static size_t weigh_sound(const void *sound) {
    return sound_bytes_held(sound);
}

static size_t weigh_artwork(const void *asset) {
    const Artwork *artwork = asset;
    return heap_bytes(artwork) + heap_bytes(artwork->images) +
           (artwork->sheet ? sheet_bytes_held(artwork->sheet) : font_bytes_held(artwork->font));
}

const AssetType SHEET_ASSET = {.load = load_sheet, .free = free_artwork, .weigh = weigh_artwork};
const AssetType FONT_ASSET = {.load = load_font, .free = free_artwork, .weigh = weigh_artwork};
const AssetType SOUND_ASSET = {.load = load_sound, .free = free_sound, .weigh = weigh_sound};
