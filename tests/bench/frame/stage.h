// The frame that both renderers draw: four scrolling layers of tiles under round sprites.
#pragma once

#include "gfx/raster.h"

enum {
    VIEW_W = 480,
    VIEW_H = 270,
    WINDOW_SCALE = 4,
    TILE_SIDE = 16,
    SPRITE_SIDE = 32,
    LAYER_COUNT = 4,
    MAP_COLUMNS = 256,
    MAP_ROWS = 64,
    TILE_KINDS = 16,
    FRAME_LIMIT = 900, // by then the fastest layer has scrolled to its end
};

typedef enum Effect {
    EFFECT_NONE,
    EFFECT_TINTED,
    EFFECT_TRANSLUCENT,
    EFFECT_ROTATED,
    EFFECT_SCALED, // no sprites or tiles: a finished frame is scaled to the window
} Effect;

typedef struct Workload {
    const char *name;
    int sprite_count;
    Effect effect;
} Workload;

// A tileset is one row of tiles. A cell is 0, or 1 plus a tile's column.
typedef struct Stage {
    Image *solid_tiles, *holed_tiles, *sprite;
    uint32_t cells[LAYER_COUNT][MAP_ROWS * MAP_COLUMNS];
} Stage;

typedef struct SpritePlace {
    int x, y, degrees;
    Color tint;
} SpritePlace;

// Returns NULL when memory runs out.
Stage *stage_create(void);
void stage_destroy(Stage *stage);

static inline int stage_scroll(int layer, int frame) {
    return frame * (layer + 1);
}

static inline SpritePlace stage_place(int sprite, int frame, Effect effect) {
    Color tint = effect == EFFECT_TINTED        ? 0xFFFF8040
                 : effect == EFFECT_TRANSLUCENT ? 0x80FFFFFF
                                                : COLOR_WHITE;
    return (SpritePlace){(97 * sprite + 3 * frame) % 479 - 16, (61 * sprite + frame) % 269 - 16,
                         effect == EFFECT_ROTATED ? (7 * sprite + frame) % 360 : 0, tint};
}

typedef struct Renderer {
    // Returns NULL on failure. Only the bare rasteriser has a use for `simd`.
    void *(*open)(const Stage *stage, const Workload *workload, Simd simd);
    // Simulates up to the next frame, which is not timed. May be NULL.
    void (*advance)(void *state);
    // Returns the finished pixels.
    Image (*draw)(void *state, const Workload *workload, int frame);
    void (*close)(void *state);
} Renderer;

extern const Renderer game_renderer, bare_renderer, sdl_renderer;
