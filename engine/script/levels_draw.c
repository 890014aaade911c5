#include "base/string.h"
#include "script/api/art.h"
#include "script/levels.h"

#include <string.h>

int levels_sorting_layer(const Art *art, const LevelLayer *layer) {
    const char *name = layer->sorting.name ? layer->sorting.name : layer->name;
    for (int i = 0; i < art->layer_count; i++) {
        if (string_equal_any_case(name, art->layer_names[i])) {
            bool built_in = i == art->map_layer || i == art->entity_layer ||
                            i == art->map_front_layer || i == art->front_layer ||
                            strcmp(art->layer_names[i], "back") == 0;
            return layer->sorting.name || !built_in ? i : -1;
        }
    }
    return -1;
}

static void draw_level(const Art *art, DrawList *list, const Level *level, LevelView view,
                       bool front) {
    int usual = list->state.depth.layer;
    int end = front ? level->layer_count : level->first_front_layer;
    for (int layer = front ? level->first_front_layer : 0; layer < end; layer++) {
        int asked = levels_sorting_layer(art, &level->layers[layer]);
        list->state.depth.layer = asked >= 0 ? asked : usual;
        level_draw_layer(level, layer, list, view);
    }
    list->state.depth.layer = usual;
}

// Each room keeps to its own box, so that one's sky does not cover another's ground.
void levels_draw(Script *script, DrawList *list, Vec2 centre, int64_t milliseconds, bool front) {
    const PlacedLevels *placed = script->sim->levels;
    Box clip = list->state.clip;
    for (int i = 0; i < placed->count; i++) {
        PlacedLevel item = placed->items[i];
        const Level *level = assets_get(script->assets, &LEVEL_ASSET, item.id);
        if (level && placed->count > 1) {
            Box box = level->bounds;
            Rect place = {box.x + item.x, box.y + item.y, box.w, box.h};
            draw_list_clip_to(list, place);
            if (!front && level->background && level->background != levels_background(script)) {
                draw_rect(list, place, level->background, SHAPE_FILLED);
            }
        }
        if (level && list->state.clip.w > 0 && list->state.clip.h > 0) {
            draw_level(script->sim->art, list, level,
                       (LevelView){item.x, item.y, centre, true, milliseconds}, front);
        }
        list->state.clip = clip;
    }
}

Color levels_background(Script *script) {
    const PlacedLevels *placed = script->sim->levels;
    AssetId id = placed->count > 0 ? placed->items[placed->count - 1].id : 0;
    const Level *level = assets_get(script->assets, &LEVEL_ASSET, id);
    return level ? level->background : 0;
}
