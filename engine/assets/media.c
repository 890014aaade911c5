#include "assets/media.h"

#include "base/path.h"
#include "gfx/text.h"

#include <stdio.h>
#include <stdlib.h>

// A sheet, with the image that it has taken from the cache.
typedef struct SheetAsset {
    Sheet *sheet;
    const Image *image;
    Assets *assets;
} SheetAsset;

// Finds the file in any letter case, and makes the asset that is loading depend on it.
static Path use_file(Assets *assets, const char *path) {
    Path found = path_join("", path);
    assets_depend(assets, path);
    if (path_find_any_case(&found, assets_warner(assets))) {
        assets_depend(assets, found.text);
    }
    return found;
}

static const Image *take_image(void *user, const char *path, Error *error) {
    SheetAsset *asset = user;
    Path found = use_file(asset->assets, path);
    asset->image =
        image_cache_take(assets_images(asset->assets), found.text, (ImageOptions){0}, error);
    return asset->image;
}

static void free_sheet(void *user) {
    SheetAsset *asset = user;
    sheet_destroy(asset->sheet);
    image_cache_release(assets_images(asset->assets), asset->image);
    free(asset);
}

static void *load_sheet(Assets *assets, const char *path, const char *options, Error *error) {
    SheetAsset *asset = calloc(1, sizeof *asset);
    if (!asset) {
        error_out_of_memory(error);
        return NULL;
    }
    asset->assets = assets;
    Path found = use_file(assets, path);
    SheetSource source = {take_image, asset, assets_warner(assets)};
    asset->sheet = sheet_load(found.text, options, &source, error);
    if (!asset->sheet) {
        free_sheet(asset);
        return NULL;
    }
    return asset;
}

const Sheet *assets_sheet(Assets *assets, AssetId id) {
    const SheetAsset *asset = id ? assets_get(assets, &SHEET_ASSET, id) : NULL;
    return asset ? asset->sheet : NULL;
}

// The text is the size, negated for a preferred font.
FontAssetOptions font_asset_options(int size, bool preferred) {
    FontAssetOptions options;
    snprintf(options.text, sizeof options.text, "%d", preferred ? -size : size);
    return options;
}

static void *load_font(Assets *assets, const char *path, const char *options, Error *error) {
    (void)assets;
    int size = (int)strtol(options, NULL, 10);
    return font_load(path, abs(size), size < 0, error);
}

static void free_font(void *font) {
    font_destroy(font);
}

static void *load_sound(Assets *assets, const char *path, const char *options, Error *error) {
    (void)options;
    return sound_load(path, assets_wav_decoder(assets), error);
}

static void free_sound(void *sound) {
    sound_release(sound);
}

const AssetType SHEET_ASSET = {.load = load_sheet, .free = free_sheet};
const AssetType FONT_ASSET = {.load = load_font, .free = free_font};
const AssetType SOUND_ASSET = {.load = load_sound, .free = free_sound};
