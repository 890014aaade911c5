#include "level/draw.h"
#include "scene/outskirts.h"
#include "scene/scene.h"

// Behind whatever else is in the same sorting layer.
enum { MAP_ORDER = -SORTING_ORDER_LIMIT };
// Behind every sorting layer.
enum { BACKGROUND_LAYER = -1 };

typedef struct Drawing {
    const Scene *scene;
    DrawList *list;
    Vec2 centre;
    bool front;
} Drawing;

static Box room_box(void *user, int index) {
    const Scene *scene = ((const Drawing *)user)->scene;
    const Level *level = placed_levels_level(scene, index);
    if (!level) {
        return (Box){0};
    }
    PlacedLevel item = scene->levels.items[index];
    Box box = level->bounds;
    return (Box){box.x + item.x, box.y + item.y, box.w, box.h};
}

static void draw_layers(const Drawing *drawing, int index, bool beyond) {
    const Scene *scene = drawing->scene;
    const Level *level = placed_levels_level(scene, index);
    DrawList *list = drawing->list;
    PlacedLevel item = scene->levels.items[index];
    LevelView view = {item.x,
                      item.y,
                      drawing->centre,
                      true,
                      (int64_t)(scene->time * 1000 + 1e-3),
                      placed_levels_edits(scene, index)};
    int usual = list->state.depth.layer;
    int end = drawing->front ? level->layer_count : level->first_front_layer;
    for (int layer = drawing->front ? level->first_front_layer : 0; layer < end; layer++) {
        int asked = sorting_layer_for(&scene->layers, &level->layers[layer]);
        list->state.depth.layer = asked >= 0 ? asked : usual;
        if (scene->lights.map_layers_emit) {
            list->state.emission = level->layers[layer].emission;
        }
        if (beyond) {
            level_draw_layer_beyond(level, layer, list, view);
        } else {
            level_draw_layer(level, layer, list, view);
        }
    }
    list->state.depth.layer = usual;
    list->state.emission = (Emission){0};
}

// The frame starts as the current room's colour, so only a neighbour's other colour is drawn.
static void draw_background(const Drawing *drawing, Rect place, int index) {
    const Scene *scene = drawing->scene;
    Color color = placed_levels_background(scene, index);
    if (color != placed_levels_background(scene, scene->levels.count - 1)) {
        Depth usual = drawing->list->state.depth;
        drawing->list->state.depth.layer = BACKGROUND_LAYER;
        draw_rect(drawing->list, place, color, SHAPE_FILLED);
        drawing->list->state.depth = usual;
    }
}

// Each room is clipped to its own parts, so that one room's sky does not cover another's ground.
static void draw_part(const Drawing *drawing, Box part, int index, bool beyond) {
    DrawList *list = drawing->list;
    Box clip = list->state.clip;
    Rect place = {part.x, part.y, part.w, part.h};
    draw_list_clip_to(list, place);
    if (list->state.clip.w > 0 && list->state.clip.h > 0) {
        if (!drawing->front) {
            draw_background(drawing, place, index);
        }
        draw_layers(drawing, index, beyond);
    }
    list->state.clip = clip;
}

// What a room with no neighbours has outside its bounds is shown, however small the room is.
static void draw_outskirt(void *user, Box part, int nearest_room, bool carried) {
    const Drawing *drawing = user;
    if (carried || drawing->scene->levels.count == 1) {
        draw_part(drawing, part, nearest_room, carried);
    }
}

void placed_levels_draw(const Scene *scene, DrawList *list, const CameraView *camera,
                        LevelSide side) {
    Rect rect = camera->rect;
    Drawing drawing = {scene,
                       list,
                       {rect.x + rect.w / 2, rect.y + rect.h / 2},
                       side == LEVEL_IN_FRONT_OF_ENTITIES};
    int layer = drawing.front ? scene->layers.map_front : scene->layers.map;
    list->state.depth = (Depth){layer, MAP_ORDER, 0};
    for (int i = 0; i < scene->levels.count; i++) {
        draw_part(&drawing, room_box(&drawing, i), i, false);
    }
    Outskirts outskirts = {scene->levels.count,
                           room_box,
                           draw_outskirt,
                           &drawing,
                           {camera->designed.w, camera->designed.h}};
    outskirts_visit(&outskirts, draw_list_view(list));
}
