// The draw list and the rasteriser with no game around them, so that any SIMD level can be chosen.
#include "stage.h"

#include <stdlib.h>

typedef struct State {
    const Stage *stage;
    Simd simd;
    TileArt tiles[2][TILE_KINDS + 1];
    DrawList list;
    Image view, window;
} State;

static void close_bare(void *opened) {
    State *state = opened;
    draw_list_free(&state->list);
    image_free(&state->view);
    image_free(&state->window);
    free(state);
}

static void *open_bare(const Stage *stage, const Workload *workload, Simd simd) {
    (void)workload;
    State *state = calloc(1, sizeof *state);
    if (!state) {
        return NULL;
    }
    state->stage = stage;
    state->simd = simd;
    for (int i = 0; i < 2 * TILE_KINDS; i++) {
        const Image *image = i < TILE_KINDS ? stage->solid_tiles : stage->holed_tiles;
        Box source = {i % TILE_KINDS * TILE_SIDE, 0, TILE_SIDE, TILE_SIDE};
        state->tiles[i / TILE_KINDS][i % TILE_KINDS + 1] =
            (TileArt){.image = image, .source = source, .coverage = image_coverage(image, source)};
    }
    if (!image_resize(&state->view, VIEW_W, VIEW_H) ||
        !image_resize(&state->window, VIEW_W * WINDOW_SCALE, VIEW_H * WINDOW_SCALE)) {
        close_bare(state);
        return NULL;
    }
    return state;
}

static void record(State *state, const Workload *workload, int frame) {
    const Stage *stage = state->stage;
    draw_list_begin(&state->list, VIEW_W, VIEW_H);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        TileGrid grid = {.cells = stage->cells[layer],
                         .columns = MAP_COLUMNS,
                         .rows = MAP_ROWS,
                         .cell_w = TILE_SIDE,
                         .cell_h = TILE_SIDE,
                         .tiles = state->tiles[layer > 0],
                         .tile_count = TILE_KINDS + 1};
        draw_tiles(&state->list, &grid, -stage_scroll(layer, frame), 0, COLOR_WHITE, 0);
    }
    const double half = SPRITE_SIDE / 2.0;
    for (int i = 0; i < workload->sprite_count; i++) {
        SpritePlace place = stage_place(i, frame, workload->effect);
        Sprite sprite = sprite_make(stage->sprite, (Box){0, 0, SPRITE_SIDE, SPRITE_SIDE},
                                    place.x + half, place.y + half);
        sprite.origin = (Vec2){half, half};
        sprite.angle = place.degrees * (MATHS_PI / 180);
        sprite.paint.tint = place.tint;
        draw_sprite(&state->list, &sprite);
    }
}

static Image draw_bare(void *opened, const Workload *workload, int frame) {
    State *state = opened;
    if (workload->effect != EFFECT_SCALED || frame == 0) {
        record(state, workload, frame);
        image_clear(&state->view, COLOR_BLACK);
        raster_draw(&state->list, &state->view, state->simd);
    }
    if (workload->effect != EFFECT_SCALED) {
        return state->view;
    }
    scale_whole(&state->view, &state->window, 0, 0, WINDOW_SCALE, state->simd);
    return state->window;
}

const Renderer bare_renderer = {open_bare, NULL, draw_bare, close_bare};
