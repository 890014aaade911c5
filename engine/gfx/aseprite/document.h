// What reading an Aseprite document leaves for rendering it. Private to this folder.
#pragma once

#include "gfx/aseprite/aseprite.h"
#include "gfx/aseprite/blend.h"

enum { ASE_PALETTE_SIZE = 256, ASE_GROUP_DEPTH_LIMIT = 64 };

// The values are the bytes in a pixel.
typedef enum AseDepth { ASE_INDEXED = 1, ASE_GREY = 2, ASE_RGBA = 4 } AseDepth;
typedef enum AseLayerType { ASE_IMAGE_LAYER, ASE_GROUP_LAYER, ASE_TILEMAP_LAYER } AseLayerType;

// Reads little-endian fields. Past its end it gives zeros and sets `overrun`.
typedef struct AseBytes {
    const unsigned char *at;
    size_t left;
    bool overrun;
} AseBytes;

typedef struct AseLayer {
    int type;
    int parent;   // a layer's index, or -1
    int level;    // how many groups it is in
    int position; // among the layers of its parent, from the bottom
    bool shown;   // it and its groups are visible, and it is no reference layer
    bool background;
    AseBlend blend;
    int opacity;
    uint32_t tileset;
} AseLayer;

// Pixels or tiles, as they lie in the file. Linked cels have the same.
typedef struct AseGrid {
    int w, h;
    AseBytes data;
    bool compressed, of_tiles;
    uint32_t id_mask, x_flip_mask, y_flip_mask, diagonal_flip_mask;
} AseGrid;

typedef struct AseCel {
    int layer, x, y, opacity, z_index;
    AseGrid grid;
} AseCel;

typedef struct AseTileset {
    uint32_t id, count;
    int w, h;
    bool zero_is_empty;
    AseBytes data;
    unsigned char *pixels; // one tile below another; NULL until a frame needs them
} AseTileset;

typedef struct AsePalette {
    Color colors[ASE_PALETTE_SIZE];
} AsePalette;

typedef struct AseFrame {
    int milliseconds, palette;
    int first_cel, cel_count; // of shown layers only, in the order of the layers
} AseFrame;

struct Aseprite {
    const char *path;
    int w, h;
    AseDepth depth;
    int transparent_index;
    bool composes_groups; // a group is flattened first, and has its own opacity and blend mode
    AseFrame *frames;
    AseLayer *layers;
    AseCel *cels;
    AseTileset *tilesets;
    AsePalette *palettes;
    int frame_count, layer_count, cel_count, tileset_count, palette_count;
    int layer_capacity, cel_capacity, tileset_capacity, palette_capacity;
    cJSON *meta;
    int64_t pixels_spent;
};

static inline AseBytes ase_take(AseBytes *bytes, size_t size) {
    bytes->overrun |= size > bytes->left;
    AseBytes taken = {bytes->at, size > bytes->left ? bytes->left : size, false};
    bytes->at += taken.left;
    bytes->left -= taken.left;
    return taken;
}

static inline uint32_t ase_unsigned(AseBytes *bytes, size_t size) {
    AseBytes field = ase_take(bytes, size);
    uint32_t value = 0;
    while (field.left > 0) {
        value = value << 8 | field.at[--field.left];
    }
    return value;
}

static inline int ase_byte(AseBytes *bytes) {
    return (int)ase_unsigned(bytes, 1);
}

static inline int ase_word(AseBytes *bytes) {
    return (int)ase_unsigned(bytes, 2);
}

static inline uint32_t ase_dword(AseBytes *bytes) {
    return ase_unsigned(bytes, 4);
}

static inline AseBytes ase_string(AseBytes *bytes) {
    return ase_take(bytes, (size_t)ase_word(bytes));
}

// NULL if the document holds no tiles under that id.
AseTileset *ase_find_tileset(const Aseprite *document, uint32_t id);

// These add a chunk's contents to `meta`. They return false when memory runs out.
bool ase_read_tags(cJSON *meta, AseBytes *chunk);
bool ase_read_slice(cJSON *meta, AseBytes *chunk);
