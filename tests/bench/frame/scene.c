#include "scene.h"

#include "base/rng.h"

#include <stdlib.h>

static void paint_tiles(Scene *scene, Rng *rng) {
    for (int i = 0; i < TILE_KINDS * TILE_SIDE * TILE_SIDE; i++) {
        int x = i % (TILE_KINDS * TILE_SIDE), y = i / (TILE_KINDS * TILE_SIDE);
        bool hole = (x / 4 + y / 4) % 4 == 0;
        scene->solid_tiles->pixels[i] = (Pixel)rng_next(rng) | COLOR_BLACK;
        scene->holed_tiles->pixels[i] = hole ? 0 : (Pixel)rng_next(rng) | COLOR_BLACK;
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

Scene *scene_create(void) {
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        return NULL;
    }
    scene->solid_tiles = image_create(TILE_KINDS * TILE_SIDE, TILE_SIDE);
    scene->holed_tiles = image_create(TILE_KINDS * TILE_SIDE, TILE_SIDE);
    scene->sprite = image_create(SPRITE_SIDE, SPRITE_SIDE);
    Image *images[] = {scene->solid_tiles, scene->holed_tiles, scene->sprite};
    if (!images[0] || !images[1] || !images[2]) {
        scene_destroy(scene);
        return NULL;
    }
    Rng rng = {1};
    paint_tiles(scene, &rng);
    paint_sprite(scene->sprite, &rng);
    for (int i = 0; i < COUNT_OF(images); i++) {
        images[i]->coverage = image_coverage(images[i], (Box){0, 0, images[i]->w, images[i]->h});
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++) {
            bool filled = layer == 0 || rng_int(&rng, 0, 1);
            scene->cells[layer][i] = filled ? (uint32_t)rng_int(&rng, 1, TILE_KINDS) : 0;
        }
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    image_destroy(scene->solid_tiles);
    image_destroy(scene->holed_tiles);
    image_destroy(scene->sprite);
    free(scene);
}
