// Flattens one frame of a document. Its surfaces hold colours that are not premultiplied, as
// Aseprite's do, and each covers the part of the canvas that was asked for.
#include "gfx/aseprite/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// Deflate cannot shrink anything by more than this.
enum { TILE_BYTES = 4, DEFLATE_RATIO_LIMIT = 1032 };

typedef struct Painter {
    Aseprite *document;
    int frame;
    Box part;
    Error *error;
} Painter;

// One thing to lay on a surface: a cel, or a group with the cels inside it.
typedef struct Stroke {
    const AseLayer *layer;
    const AseCel *cels;
    int cel_count, order, z_index;
} Stroke;

static bool fail(const Painter *painter, const char *cause) {
    return error_at(painter->error, painter->document->path, 0, "frame %d: %s", painter->frame + 1,
                    cause);
}

static bool spend(const Painter *painter, int64_t count, int64_t pixels_each) {
    Aseprite *document = painter->document;
    if (pixels_each > 0 && count > (ASEPRITE_PIXEL_LIMIT - document->pixels_spent) / pixels_each) {
        fail(painter, "the document is too large: its layers and frames pass ");
        return error_append(painter->error, "%d million pixels; split it, or export a sheet",
                            ASEPRITE_PIXEL_LIMIT / 1000000);
    }
    document->pixels_spent += count * pixels_each;
    return true;
}

// Returns `size` bytes that the caller frees, or NULL.
static unsigned char *unpack(const Painter *painter, AseBytes data, bool compressed, size_t size) {
    if (size / (compressed ? DEFLATE_RATIO_LIMIT : 1) > data.left) {
        fail(painter, "the document is damaged: it has too few pixels");
        return NULL;
    }
    unsigned char *bytes = malloc(size + 1);
    if (!bytes) {
        error_out_of_memory(painter->error);
        return NULL;
    }
    if (!compressed) {
        return memcpy(bytes, data.at, size);
    }
    uLongf unpacked = size;
    int status = uncompress(bytes, &unpacked, data.at, data.left);
    if (unpacked != size || (status != Z_OK && status != Z_BUF_ERROR)) {
        fail(painter, "the document is damaged: its pixels cannot be inflated");
        free(bytes);
        return NULL;
    }
    return bytes;
}

static Color color_at(const Painter *painter, const AseLayer *layer, const unsigned char *pixels,
                      size_t index) {
    const Aseprite *document = painter->document;
    const unsigned char *pixel = pixels + index * document->depth;
    if (document->depth == ASE_RGBA) {
        return (Color)pixel[3] << 24 | (Color)pixel[0] << 16 | (Color)pixel[1] << 8 | pixel[2];
    }
    if (document->depth == ASE_GREY) {
        return (Color)pixel[1] << 24 | pixel[0] * 0x010101U;
    }
    if (*pixel == document->transparent_index && !layer->background) {
        return 0;
    }
    return document->palettes[document->frames[painter->frame].palette].colors[*pixel];
}

static const AseTileset *tileset_of(const Aseprite *document, const AseCel *cel) {
    return ase_find_tileset(document, document->layers[cel->layer].tileset);
}

// The part of the canvas that a cel covers.
static Box cel_bounds(const Aseprite *document, const AseCel *cel) {
    const AseTileset *tileset = cel->grid.of_tiles ? tileset_of(document, cel) : NULL;
    int64_t w = (int64_t)cel->grid.w * (tileset ? tileset->w : 1);
    int64_t h = (int64_t)cel->grid.h * (tileset ? tileset->h : 1);
    Box box = {cel->x, cel->y, w < INT_MAX / 2 ? (int)w : INT_MAX / 2,
               h < INT_MAX / 2 ? (int)h : INT_MAX / 2};
    return box_intersection(box, aseprite_canvas(document));
}

static const AseTileset *unpacked_tileset(const Painter *painter, const AseLayer *layer) {
    AseTileset *tileset = ase_find_tileset(painter->document, layer->tileset);
    if (!tileset) {
        fail(painter, "a tilemap's tiles are not in this file; convert the tilemap to a layer");
        return NULL;
    }
    size_t area = (size_t)tileset->w * (size_t)tileset->h;
    if (!tileset->pixels && spend(painter, tileset->count, (int64_t)area)) {
        tileset->pixels =
            unpack(painter, tileset->data, true, tileset->count * area * painter->document->depth);
    }
    return tileset->pixels ? tileset : NULL;
}

// Finds where in its tileset the pixel (x, y) of a tilemap is. Returns false for none.
static bool find_tile_pixel(const AseGrid *grid, const unsigned char *tiles,
                            const AseTileset *tileset, int x, int y, size_t *index) {
    size_t cell = (size_t)(y / tileset->h) * (size_t)grid->w + (size_t)(x / tileset->w);
    uint32_t tile = ase_dword(&(AseBytes){tiles + cell * TILE_BYTES, TILE_BYTES, false});
    uint32_t id = tile & grid->id_mask;
    int across = tile & grid->x_flip_mask ? tileset->w - 1 - x % tileset->w : x % tileset->w;
    int down = tile & grid->y_flip_mask ? tileset->h - 1 - y % tileset->h : y % tileset->h;
    int column = tile & grid->diagonal_flip_mask ? down : across;
    int row = tile & grid->diagonal_flip_mask ? across : down;
    *index = ((size_t)id * (size_t)tileset->h + (size_t)row) * (size_t)tileset->w + (size_t)column;
    return id < tileset->count && (id > 0 || !tileset->zero_is_empty) && column < tileset->w &&
           row < tileset->h;
}

static bool paint_cel(const Painter *painter, const AseCel *cel, Image *surface) {
    const Aseprite *document = painter->document;
    const AseLayer *layer = &document->layers[cel->layer];
    const AseGrid *grid = &cel->grid;
    Box box = box_intersection(cel_bounds(document, cel), painter->part);
    if (box.w <= 0 || box.h <= 0) {
        return true;
    }
    const AseTileset *tileset = grid->of_tiles ? unpacked_tileset(painter, layer) : NULL;
    if ((grid->of_tiles && (!tileset || !spend(painter, box.w, box.h))) ||
        !spend(painter, grid->w, grid->h)) {
        return false;
    }
    size_t size = (size_t)grid->w * (size_t)grid->h * (tileset ? TILE_BYTES : document->depth);
    unsigned char *cells = unpack(painter, grid->data, grid->compressed, size);
    if (!cells) {
        return false;
    }
    int opacity = (int)channel_multiply((uint32_t)cel->opacity, (uint32_t)layer->opacity);
    for (int y = box.y; y < box.y + box.h; y++) {
        Color *below = image_row(surface, y - painter->part.y) + (box.x - painter->part.x);
        for (int x = box.x; x < box.x + box.w; x++, below++) {
            size_t index = (size_t)(y - cel->y) * (size_t)grid->w + (size_t)(x - cel->x);
            if (!tileset || find_tile_pixel(grid, cells, tileset, x - cel->x, y - cel->y, &index)) {
                Color above = color_at(painter, layer, tileset ? tileset->pixels : cells, index);
                *below = ase_blend(layer->blend, *below, above, opacity);
            }
        }
    }
    free(cells);
    return true;
}

// A z-index moves a cel by that many layers, and past the layer that it lands on. Nothing goes
// behind the background.
static int compare_strokes(const void *first, const void *second) {
    const Stroke *a = first, *b = second;
    if (a->layer->background != b->layer->background) {
        return a->layer->background ? -1 : 1;
    }
    if (a->order != b->order) {
        return a->order - b->order;
    }
    return a->z_index != b->z_index ? a->z_index - b->z_index : (int)(a->cels - b->cels);
}

// Makes a stroke of each cel; or, where groups are composed, of each layer that is at `level`.
static int list_strokes(const Aseprite *document, Stroke whole, int level, Stroke *strokes) {
    int count = 0;
    for (const AseCel *cel = whole.cels; cel < whole.cels + whole.cel_count; cel++) {
        const AseLayer *layer = &document->layers[cel->layer];
        while (document->composes_groups && layer->level > level) {
            layer = &document->layers[layer->parent];
        }
        bool is_group = layer->type == ASE_GROUP_LAYER;
        if (is_group && count > 0 && strokes[count - 1].layer == layer) {
            strokes[count - 1].cel_count++;
            continue;
        }
        int z_index = is_group ? 0 : cel->z_index;
        int position = document->composes_groups ? layer->position : cel->layer;
        strokes[count++] = (Stroke){layer, cel, 1, position + z_index, z_index};
    }
    qsort(strokes, (size_t)count, sizeof *strokes, compare_strokes);
    return count;
}

static Image *flatten(const Painter *painter, Stroke whole, int level);

static bool paint_group(const Painter *painter, Stroke group, Image *surface) {
    Image *inside = flatten(painter, group, group.layer->level + 1);
    if (!inside) {
        return false;
    }
    for (int i = 0; i < surface->w * surface->h; i++) {
        surface->pixels[i] = ase_blend(group.layer->blend, surface->pixels[i], inside->pixels[i],
                                       group.layer->opacity);
    }
    image_destroy(inside);
    return true;
}

static Image *flatten(const Painter *painter, Stroke whole, int level) {
    if (!spend(painter, painter->part.w, painter->part.h)) {
        return NULL;
    }
    Image *surface = image_create(painter->part.w, painter->part.h);
    Stroke *strokes = calloc((size_t)whole.cel_count + 1, sizeof *strokes);
    bool painted = surface && strokes;
    if (!painted) {
        error_out_of_memory(painter->error);
    }
    int count = painted ? list_strokes(painter->document, whole, level, strokes) : 0;
    for (int i = 0; painted && i < count; i++) {
        painted = strokes[i].layer->type == ASE_GROUP_LAYER
                      ? paint_group(painter, strokes[i], surface)
                      : paint_cel(painter, strokes[i].cels, surface);
    }
    free(strokes);
    if (!painted) {
        image_destroy(surface);
        return NULL;
    }
    return surface;
}

static Stroke whole_frame(const Aseprite *document, int number) {
    static const AseCel none;
    const AseFrame *frame = &document->frames[number];
    return (Stroke){.cels = frame->cel_count > 0 ? document->cels + frame->first_cel : &none,
                    .cel_count = frame->cel_count};
}

Box aseprite_frame_bounds(const Aseprite *document, int frame) {
    Stroke whole = whole_frame(document, frame);
    Box bounds = {0};
    for (int i = 0; i < whole.cel_count; i++) {
        bounds = box_union(bounds, cel_bounds(document, &whole.cels[i]));
    }
    return bounds;
}

Image *aseprite_render(Aseprite *document, int frame, Box part, const Color *key, Error *error) {
    Image *image =
        flatten(&(Painter){document, frame, part, error}, whole_frame(document, frame), 0);
    if (image) {
        image_premultiply(image, key);
    }
    return image;
}
