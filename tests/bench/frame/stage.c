#include "stage.h"

#include "base/rng.h"

#include <stdlib.h>

static void paint_tiles(Stage *stage, Rng *rng) {
    for (int i = 0; i < TILE_KINDS * TILE_SIDE * TILE_SIDE; i++) {
        int x = i % (TILE_KINDS * TILE_SIDE), y = i / (TILE_KINDS * TILE_SIDE);
        bool hole = (x / 4 + y / 4) % 4 == 0;
        stage->solid_tiles->pixels[i] = (Pixel)rng_next(rng) | COLOR_BLACK;
        stage->holed_tiles->pixels[i] = hole ? 0 : (Pixel)rng_next(rng) | COLOR_BLACK;
    }
}

static void paint_sprite(Image *sprite, Rng *rng) {
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++) {
        int x = 2 * (i % SPRITE_SIDE) + 1 - SPRITE_SIDE,
            y = 2 * (i / SPRITE_SIDE) + 1 - SPRITE_SIDE;
        bool inside = x * x + y * y <= SPRITE_SIDE * SPRITE_SIDE;
        sprite->pixels[i] = inside ? (Pixel)rng_next(rng) | COLOR_BLACK : 0;
    }
}

Stage *stage_create(void) {
    Stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        return NULL;
    }
    stage->solid_tiles = image_create(TILE_KINDS * TILE_SIDE, TILE_SIDE);
    stage->holed_tiles = image_create(TILE_KINDS * TILE_SIDE, TILE_SIDE);
    stage->sprite = image_create(SPRITE_SIDE, SPRITE_SIDE);
    Image *images[] = {stage->solid_tiles, stage->holed_tiles, stage->sprite};
    if (!images[0] || !images[1] || !images[2]) {
        stage_destroy(stage);
        return NULL;
    }
    Rng rng = {1};
    paint_tiles(stage, &rng);
    paint_sprite(stage->sprite, &rng);
    for (int i = 0; i < COUNT_OF(images); i++) {
        images[i]->coverage = image_coverage(images[i], (Box){0, 0, images[i]->w, images[i]->h});
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
            bool filled = layer == 0 || rng_int(&rng, 0, 1);
            stage->cells[layer][i] = filled ? (uint32_t)rng_int(&rng, 1, TILE_KINDS) : 0;
        }
    }
    return stage;
}

void stage_destroy(Stage *stage) {
    image_destroy(stage->solid_tiles);
    image_destroy(stage->holed_tiles);
    image_destroy(stage->sprite);
    free(stage);
}
