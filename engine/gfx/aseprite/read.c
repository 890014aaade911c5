// Walks a document's frames and their chunks. Messages count frames from 1, as Aseprite does.
#include "gfx/aseprite/document.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 128, FRAME_HEADER_SIZE = 16, CHUNK_HEADER_SIZE = 6, LAYER_LIMIT = 65536 };
enum { TILESET_LIMIT = 4096, FRAME_MAGIC = 0xF1FA };
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_ARE_COMPOSED = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { TILESET_LINKED = 1, TILESET_EMBEDDED = 2, TILESET_ZERO_IS_EMPTY = 4 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_6_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

typedef struct Reader {
    Aseprite *document;
    const Warner *warner;
    Error *error;
    int frame, default_milliseconds;
    bool layers_have_opacity, has_new_palette, warned;
} Reader;

static bool fail(const Reader *reader, const char *cause) {
    return error_at(reader->error, reader->document->path, 0, "frame %d: %s", reader->frame + 1,
                    cause);
}

// Only the first, since one blemish tends to repeat in every frame. Returns true.
static bool warn(Reader *reader, const char *blemish) {
    if (!reader->warned) {
        warn_at(reader->warner, reader->document->path, 0, "frame %d: %s", reader->frame + 1,
                blemish);
    }
    reader->warned = true;
    return true;
}

static bool had_memory(const Reader *reader, bool had) {
    if (!had) {
        error_out_of_memory(reader->error);
    }
    return had;
}

// Layers are listed from the bottom up, each group before what it holds.
static void place_layer(const Aseprite *document, AseLayer *layer, int level) {
    const AseLayer *layers = document->layers;
    int above = document->layer_count - 1;
    while (above >= 0 && (layers[above].level >= level || layers[above].type != ASE_GROUP_LAYER)) {
        layer->position = layers[above].position + 1;
        above = layers[above].parent;
    }
    layer->parent = above;
    layer->level = above < 0 ? 0 : layers[above].level + 1;
    layer->shown &= above < 0 || layers[above].shown;
}

static bool read_layer(Reader *reader, AseBytes *chunk) {
    Aseprite *document = reader->document;
    int flags = ase_word(chunk), type = ase_word(chunk), level = ase_word(chunk);
    ase_take(chunk, 4);
    int blend = ase_word(chunk), opacity = ase_byte(chunk);
    ase_take(chunk, 3);
    ase_string(chunk);
    AseLayer layer = {.type = type,
                      .shown = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE),
                      .background = flags & LAYER_BACKGROUND,
                      .opacity = 255,
                      .tileset = type == ASE_TILEMAP_LAYER ? ase_dword(chunk) : 0};
    place_layer(document, &layer, level);
    if (layer.level > ASE_GROUP_DEPTH_LIMIT || document->layer_count == LAYER_LIMIT) {
        return fail(reader, "a document has at most 65536 layers, in groups at most 64 deep");
    }
    if (layer.shown && type > ASE_TILEMAP_LAYER) {
        layer.shown = false;
        warn(reader, "a layer of an unknown type is left out");
    }
    bool blends = type == ASE_GROUP_LAYER ? document->composes_groups : !layer.background;
    if (blends && blend >= ASE_BLEND_COUNT) {
        warn(reader, "a layer's unknown blend mode is drawn as Normal");
    } else if (blends && (document->depth != ASE_GREY || !ase_blend_mixes_channels(blend))) {
        layer.blend = (AseBlend)blend;
    }
    if (blends && (reader->layers_have_opacity || type == ASE_GROUP_LAYER)) {
        layer.opacity = opacity;
    }
    if (!array_reserve(&document->layers, &document->layer_capacity, document->layer_count + 1,
                       sizeof layer)) {
        return error_out_of_memory(reader->error);
    }
    document->layers[document->layer_count++] = layer;
    return true;
}

static int compare_cels(const void *first, const void *second) {
    return ((const AseCel *)first)->layer - ((const AseCel *)second)->layer;
}

static const AseCel *find_earlier_cel(const Reader *reader, const AseCel *cel, int frame) {
    const Aseprite *document = reader->document;
    if (frame >= reader->frame || document->frames[frame].cel_count == 0) {
        return NULL;
    }
    return bsearch(cel, document->cels + document->frames[frame].first_cel,
                   (size_t)document->frames[frame].cel_count, sizeof *cel, compare_cels);
}

static bool read_grid(Reader *reader, AseBytes *chunk, int type, AseGrid *grid) {
    *grid = (AseGrid){.compressed = type != CEL_RAW, .of_tiles = type == CEL_TILEMAP};
    grid->w = ase_word(chunk);
    grid->h = ase_word(chunk);
    if (grid->of_tiles) {
        if (ase_word(chunk) != 32) {
            return fail(reader, "a tilemap does not have 32 bits to a tile");
        }
        grid->id_mask = ase_dword(chunk);
        grid->x_flip_mask = ase_dword(chunk);
        grid->y_flip_mask = ase_dword(chunk);
        grid->diagonal_flip_mask = ase_dword(chunk);
        ase_take(chunk, 10);
    }
    grid->data = *chunk;
    return true;
}

static bool read_cel(Reader *reader, AseBytes *chunk) {
    Aseprite *document = reader->document;
    AseCel cel = {.layer = ase_word(chunk)};
    cel.x = (int16_t)ase_word(chunk);
    cel.y = (int16_t)ase_word(chunk);
    cel.opacity = ase_byte(chunk);
    int type = ase_word(chunk);
    cel.z_index = (int16_t)ase_word(chunk);
    ase_take(chunk, 5);
    if (cel.layer >= document->layer_count || document->layers[cel.layer].type == ASE_GROUP_LAYER) {
        return warn(reader, "a cel that belongs to no layer is left out");
    }
    if (!document->layers[cel.layer].shown) {
        return true;
    }
    if (type == CEL_LINKED) {
        const AseCel *original = find_earlier_cel(reader, &cel, ase_word(chunk));
        if (!original) {
            return warn(reader, "a cel that is linked to no other is left out");
        }
        cel.grid = original->grid;
    } else if (type > CEL_TILEMAP) {
        return warn(reader, "a cel of an unknown type is left out");
    } else if (!read_grid(reader, chunk, type, &cel.grid)) {
        return false;
    }
    if (!array_reserve(&document->cels, &document->cel_capacity, document->cel_count + 1,
                       sizeof cel)) {
        return error_out_of_memory(reader->error);
    }
    document->cels[document->cel_count++] = cel;
    return true;
}

static bool read_tileset(Reader *reader, AseBytes *chunk) {
    Aseprite *document = reader->document;
    AseTileset tileset = {.id = ase_dword(chunk)};
    uint32_t flags = ase_dword(chunk);
    tileset.zero_is_empty = flags & TILESET_ZERO_IS_EMPTY;
    tileset.count = ase_dword(chunk);
    tileset.w = ase_word(chunk);
    tileset.h = ase_word(chunk);
    ase_take(chunk, 16); // the number that the editor shows for tile 1, and reserved
    ase_string(chunk);
    ase_take(chunk, flags & TILESET_LINKED ? 8 : 0);
    if (!(flags & TILESET_EMBEDDED) || tileset.w == 0 || tileset.h == 0) {
        return true;
    }
    tileset.data = ase_take(chunk, ase_dword(chunk));
    if (document->tileset_count == TILESET_LIMIT) {
        return fail(reader, "a document has at most 4096 tilesets");
    }
    if (!array_reserve(&document->tilesets, &document->tileset_capacity,
                       document->tileset_count + 1, sizeof tileset)) {
        return error_out_of_memory(reader->error);
    }
    document->tilesets[document->tileset_count++] = tileset;
    return true;
}

// Gives this frame, and those after it, a palette that earlier frames do not share.
static AsePalette *palette_to_change(Reader *reader) {
    Aseprite *document = reader->document;
    AseFrame *frame = &document->frames[reader->frame];
    if (reader->frame > 0 && frame->palette == frame[-1].palette) {
        if (!array_reserve(&document->palettes, &document->palette_capacity,
                           document->palette_count + 1, sizeof(AsePalette))) {
            return NULL;
        }
        document->palettes[document->palette_count] = document->palettes[frame->palette];
        frame->palette = document->palette_count++;
    }
    return &document->palettes[frame->palette];
}

static Color read_rgb(AseBytes *chunk) {
    Color color = 0;
    for (int i = 0; i < 3; i++) {
        color = color << 8 | (Color)ase_byte(chunk);
    }
    return color;
}

static bool read_palette(Reader *reader, AseBytes *chunk) {
    AsePalette *palette = palette_to_change(reader);
    reader->has_new_palette = true;
    ase_take(chunk, 4);
    uint32_t first = ase_dword(chunk), last = ase_dword(chunk);
    ase_take(chunk, 8);
    for (uint32_t i = first; palette && i <= last && i < ASE_PALETTE_SIZE; i++) {
        bool named = ase_word(chunk) & 1;
        palette->colors[i] = read_rgb(chunk);
        palette->colors[i] |= (Color)ase_byte(chunk) << 24;
        if (named) {
            ase_string(chunk);
        }
    }
    return had_memory(reader, palette);
}

static bool read_old_palette(Reader *reader, AseBytes *chunk, bool six_bits) {
    AsePalette *palette = palette_to_change(reader);
    int index = 0;
    for (int packets = ase_word(chunk); palette && packets > 0 && !chunk->overrun; packets--) {
        index += ase_byte(chunk);
        int count = ase_byte(chunk);
        for (int end = index + (count ? count : ASE_PALETTE_SIZE); index < end; index++) {
            Color color = read_rgb(chunk);
            if (six_bits) {
                color = (color & 0x3F3F3F) << 2 | (color >> 4 & 0x030303);
            }
            if (index < ASE_PALETTE_SIZE) {
                palette->colors[index] = COLOR_BLACK | color;
            }
        }
    }
    return had_memory(reader, palette);
}

static bool read_chunk(Reader *reader, int type, AseBytes *chunk) {
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_OLD_6_BIT_PALETTE:
        return reader->has_new_palette ||
               read_old_palette(reader, chunk, type == CHUNK_OLD_6_BIT_PALETTE);
    case CHUNK_PALETTE:
        return read_palette(reader, chunk);
    case CHUNK_LAYER:
        return read_layer(reader, chunk);
    case CHUNK_CEL:
        return read_cel(reader, chunk);
    case CHUNK_TILESET:
        return read_tileset(reader, chunk);
    case CHUNK_TAGS:
        return had_memory(reader, ase_read_tags(reader->document->meta, chunk));
    case CHUNK_SLICE:
        return had_memory(reader, ase_read_slice(reader->document->meta, chunk));
    default:
        return true; // user data, colour profiles and the like do not change the picture
    }
}

// Takes a frame or a chunk, each of which begins with a size that counts itself.
static AseBytes take_sized(AseBytes *bytes, uint32_t least) {
    uint32_t size = ase_dword(bytes);
    bytes->overrun |= size < least;
    return ase_take(bytes, size < least ? 0 : size - 4);
}

static bool read_frame(Reader *reader, AseBytes *file) {
    Aseprite *document = reader->document;
    AseBytes bytes = take_sized(file, FRAME_HEADER_SIZE);
    if (file->overrun || ase_word(&bytes) != FRAME_MAGIC) {
        return fail(reader, "the document is damaged or cut short");
    }
    int old_count = ase_word(&bytes), milliseconds = ase_word(&bytes);
    ase_take(&bytes, 2);
    uint32_t count = ase_dword(&bytes);
    AseFrame *frame = &document->frames[reader->frame];
    *frame = (AseFrame){.milliseconds = milliseconds ? milliseconds : reader->default_milliseconds,
                        .palette = document->palette_count - 1,
                        .first_cel = document->cel_count};
    for (count = count ? count : (uint32_t)old_count; count > 0; count--) {
        AseBytes chunk = take_sized(&bytes, CHUNK_HEADER_SIZE);
        if (!bytes.overrun && !read_chunk(reader, ase_word(&chunk), &chunk)) {
            return false;
        }
        if (bytes.overrun || chunk.overrun) {
            return fail(reader, "the document is damaged: a chunk ends too soon");
        }
    }
    frame->cel_count = document->cel_count - frame->first_cel;
    if (frame->cel_count > 1) {
        qsort(document->cels + frame->first_cel, (size_t)frame->cel_count, sizeof(AseCel),
              compare_cels);
    }
    return true;
}

static bool read_header(Reader *reader, AseBytes *file) {
    Aseprite *document = reader->document;
    AseBytes header = ase_take(file, HEADER_SIZE);
    ase_take(&header, 6); // the file's size and magic number
    document->frame_count = ase_word(&header);
    document->w = ase_word(&header);
    document->h = ase_word(&header);
    int bits = ase_word(&header);
    uint32_t flags = ase_dword(&header);
    reader->default_milliseconds = ase_word(&header);
    ase_take(&header, 8);
    document->transparent_index = ase_byte(&header);
    document->depth = (AseDepth)(bits / 8);
    document->composes_groups = flags & GROUPS_ARE_COMPOSED;
    reader->layers_have_opacity = flags & LAYERS_HAVE_OPACITY;
    if (file->overrun || (bits != 8 && bits != 16 && bits != 32) || document->frame_count == 0 ||
        document->w == 0 || document->h == 0) {
        error_at(reader->error, document->path, 0,
                 "the Aseprite document's header is damaged or cut short");
        return false;
    }
    if (document->w > IMAGE_SIDE_LIMIT || document->h > IMAGE_SIDE_LIMIT) {
        return error_at(reader->error, document->path, 0,
                        "the canvas is %dx%d; the limit is %d px a side", document->w, document->h,
                        IMAGE_SIDE_LIMIT);
    }
    return true;
}

static bool make_lists(const Reader *reader) {
    Aseprite *document = reader->document;
    document->frames = calloc((size_t)document->frame_count, sizeof(AseFrame));
    document->meta = cJSON_CreateObject();
    document->palette_count = 1;
    return had_memory(reader, document->frames &&
                                  cJSON_AddArrayToObject(document->meta, "frameTags") &&
                                  cJSON_AddArrayToObject(document->meta, "slices") &&
                                  array_reserve(&document->palettes, &document->palette_capacity, 1,
                                                sizeof(AsePalette)));
}

// The file begins with its size, which can spell the start of any other format. Two bytes of magic
// could occur in a JPEG, so the first frame's are checked too.
bool aseprite_is_document(const void *bytes, size_t size) {
    const char *file = bytes;
    return size >= 6 && memcmp(file + 4, "\xE0\xA5", 2) == 0 &&
           (size < HEADER_SIZE + 6 || memcmp(file + HEADER_SIZE + 4, "\xFA\xF1", 2) == 0);
}

Aseprite *aseprite_open(const char *path, const void *bytes, size_t size, const Warner *warner,
                        Error *error) {
    Aseprite *document = calloc(1, sizeof *document);
    if (!document) {
        error_out_of_memory(error);
        return NULL;
    }
    document->path = path;
    Reader reader = {.document = document, .warner = warner, .error = error};
    AseBytes file = {bytes, size, false};
    bool read = read_header(&reader, &file) && make_lists(&reader);
    for (; read && reader.frame < document->frame_count; reader.frame++) {
        read = read_frame(&reader, &file);
    }
    if (!read) {
        aseprite_close(document);
        return NULL;
    }
    return document;
}

void aseprite_close(Aseprite *document) {
    if (!document) {
        return;
    }
    for (int i = 0; i < document->tileset_count; i++) {
        free(document->tilesets[i].pixels);
    }
    free(document->tilesets);
    free(document->frames);
    free(document->layers);
    free(document->cels);
    free(document->palettes);
    cJSON_Delete(document->meta);
    free(document);
}

AseTileset *ase_find_tileset(const Aseprite *document, uint32_t id) {
    for (int i = 0; i < document->tileset_count; i++) {
        if (document->tilesets[i].id == id) {
            return &document->tilesets[i];
        }
    }
    return NULL;
}

Box aseprite_canvas(const Aseprite *document) {
    return (Box){0, 0, document->w, document->h};
}

int aseprite_frame_count(const Aseprite *document) {
    return document->frame_count;
}

int aseprite_frame_milliseconds(const Aseprite *document, int frame) {
    return document->frames[frame].milliseconds;
}
