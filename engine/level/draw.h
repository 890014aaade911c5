// Draws levels. The cost follows the size of the view, not that of the map.
#pragma once

#include "gfx/draw.h"
#include "level/edits.h"

typedef struct LevelView {
    int x, y;      // where the level's (0, 0) lies, in the coordinates that commands are given in
    Vec2 centre;   // of the camera, in those same coordinates
    bool parallax; // false draws every layer where the file has it
    int64_t milliseconds;
    const LevelEdits *edits; // or NULL; they must not change until the list has been painted
} LevelView;

// Records one layer, if it is visible, at the list's current depth. Layers from
// level->first_front_layer on belong in front of the entities.
void level_draw_layer(const Level *level, int layer, DrawList *list, LevelView view);
// The same, for a clip outside the level: if the layer reaches the level's edge, its last tiles, or
// the last pixels of its picture, are repeated outward. The view must have parallax.
void level_draw_layer_beyond(const Level *level, int layer, DrawList *list, LevelView view);
// How far parallax moves the layer from where the file has it.
Vec2 level_parallax_shift(const LevelLayer *layer, LevelView view);

// Draws level->picture as the editor would export it. The caller frees the canvas.
bool level_render(const Level *level, Image *canvas, Error *error);
