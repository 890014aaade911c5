#include "assets/colors.h"

#include "assets/media.h"
#include "gfx/grade.h"
#include "os/heap.h"

#include <stdlib.h>

static Image *load_image(Assets *assets, const char *path, Error *error) {
    return image_load(assets_use_file(assets, path).text, NULL, error);
}

static void *load_lut(Assets *assets, const char *path, const char *options, Error *error) {
    (void)options;
    Image *lut = load_image(assets, path, error);
    Error cause;
    if (lut && !lut_check(lut, &cause)) {
        error_at(error, path, 0, "%s", cause.text);
        image_destroy(lut);
        return NULL;
    }
    return lut;
}

static void free_lut(void *lut) {
    image_destroy(lut);
}

static size_t weigh_lut(const void *lut) {
    return image_bytes_held(lut);
}

static bool add_listed(Palette *palette, const char *list, Error *error) {
    while (*list) {
        char *next;
        Color from = (Color)strtoul(list, &next, 16), to = (Color)strtoul(next, &next, 16);
        if (!palette_add(palette, from, to, error)) {
            return false;
        }
        list = next;
    }
    return true;
}

static bool add_pictured(Palette *palette, Assets *assets, const char *old_path,
                         const char *new_path, Error *error) {
    Image *from = load_image(assets, old_path, error);
    Image *to = from ? load_image(assets, new_path, error) : NULL;
    Error cause;
    bool added = to && palette_add_images(palette, from, to, &cause);
    if (to && !added) {
        error_at(error, new_path, 0, "%s", cause.text);
    }
    image_destroy(from);
    image_destroy(to);
    return added;
}

static void *load_palette(Assets *assets, const char *path, const char *options, Error *error) {
    Palette *palette = calloc(1, sizeof *palette);
    if (!palette) {
        error_out_of_memory(error);
        return NULL;
    }
    if (*path ? add_pictured(palette, assets, path, options, error)
              : add_listed(palette, options, error)) {
        return palette;
    }
    free(palette);
    return NULL;
}

const AssetType LUT_ASSET = {.load = load_lut, .free = free_lut, .weigh = weigh_lut};
const AssetType PALETTE_ASSET = {.load = load_palette, .free = free, .weigh = heap_bytes};

const Image *assets_lut(Assets *assets, AssetId id) {
    return id ? assets_get(assets, &LUT_ASSET, id) : NULL;
}

const Palette *assets_palette(Assets *assets, AssetId id) {
    return id ? assets_get(assets, &PALETTE_ASSET, id) : NULL;
}
