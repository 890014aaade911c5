#include "assets/levels.h"
#include "level/draw.h"
#include "scene/scene.h"

#include <assert.h>

// Behind whatever else is in the same sorting layer.
enum { MAP_ORDER = -SORTING_ORDER_LIMIT };

static const Level *level_of(const Scene *scene, PlacedLevel placed) {
    return assets_get(scene->links.assets, &LEVEL_ASSET, placed.id);
}

bool placed_levels_set(Scene *scene, const PlacedLevel *levels, int count, Box room) {
    PlacedLevels *placed = &scene->levels;
    Arena *arena = scene->links.arena;
    if (!arena_reserve(arena, &placed->items, &placed->capacity, count, sizeof(PlacedLevel)) ||
        !arena_reserve(arena, &placed->terrains, &placed->terrain_capacity, count,
                       sizeof(PlacedTerrain))) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const Level *level = level_of(scene, levels[i]);
        assert(level);
        placed->items[i] = levels[i];
        placed->terrains[i] =
            (PlacedTerrain){level->terrain, levels[i].x, levels[i].y, level->bounds};
    }
    placed->count = count;
    scene->links.physics->bounds = room;
    return physics_set_terrains(scene->links.physics, placed->terrains, count);
}

void placed_levels_keep(const Scene *scene) {
    for (int i = 0; i < scene->levels.count; i++) {
        level_of(scene, scene->levels.items[i]);
    }
}

static void draw_layers(const SortingLayers *layers, DrawList *list, const Level *level,
                        LevelView view, bool front) {
    int usual = list->state.depth.layer;
    int end = front ? level->layer_count : level->first_front_layer;
    for (int layer = front ? level->first_front_layer : 0; layer < end; layer++) {
        int asked = sorting_layer_for(layers, &level->layers[layer]);
        list->state.depth.layer = asked >= 0 ? asked : usual;
        level_draw_layer(level, layer, list, view);
    }
    list->state.depth.layer = usual;
}

// Each room is clipped to its own box, so that one room's sky does not cover another's ground.
void placed_levels_draw(const Scene *scene, DrawList *list, Vec2 centre, LevelSide side) {
    const PlacedLevels *placed = &scene->levels;
    bool front = side == LEVEL_IN_FRONT_OF_ENTITIES;
    int64_t milliseconds = (int64_t)(scene->time * 1000 + 1e-3);
    Box clip = list->state.clip;
    list->state.depth = (Depth){front ? scene->layers.map_front : scene->layers.map, MAP_ORDER, 0};
    for (int i = 0; i < placed->count; i++) {
        PlacedLevel item = placed->items[i];
        const Level *level = level_of(scene, item);
        if (level && placed->count > 1) {
            Box box = level->bounds;
            Rect place = {box.x + item.x, box.y + item.y, box.w, box.h};
            draw_list_clip_to(list, place);
            if (!front && level->background &&
                level->background != placed_levels_background(scene)) {
                draw_rect(list, place, level->background, SHAPE_FILLED);
            }
        }
        if (level && list->state.clip.w > 0 && list->state.clip.h > 0) {
            draw_layers(&scene->layers, list, level,
                        (LevelView){item.x, item.y, centre, true, milliseconds}, front);
        }
        list->state.clip = clip;
    }
}

Color placed_levels_background(const Scene *scene) {
    const PlacedLevels *placed = &scene->levels;
    const Level *level =
        placed->count > 0 ? level_of(scene, placed->items[placed->count - 1]) : NULL;
    return level ? level->background : 0;
}
