// Sorting layers decide what is drawn over what. A game lists its layers by name, from the back to
// the front, and a layer's place in that list is the `layer` of a Depth.
#pragma once

#include "gfx/draw.h"
#include "level/level.h"

enum { SORTING_LAYER_LIMIT = 32, SORTING_NAME_SIZE = 32, SORTING_ORDER_LIMIT = 1000000 };
// The layer named "hud", which is in front of all the game's layers.
enum { HUD_LAYER = SORTING_LAYER_LIMIT };

// Starts zeroed.
typedef struct SortingLayers {
    char names[SORTING_LAYER_LIMIT][SORTING_NAME_SIZE];
    bool sorts_by_y[SORTING_LAYER_LIMIT];
    Emission emissions[SORTING_LAYER_LIMIT]; // of everything in the layer
    int count;
    int map, entities, map_front, front; // the places of the layers with these names
} SortingLayers;

// Adds a layer in front of the others. Fails if there are too many, or the name is too long.
bool sorting_add(SortingLayers *layers, const char *name, bool sorts_by_y, Error *error);

// The sorting layer that a map's layer asks for, or -1. Without an explicit request, the map
// layer's own name counts, but only for a sorting layer that the game added: an artist's "back"
// need not lie behind the rest of the map.
int sorting_layer_for(const SortingLayers *layers, const LevelLayer *layer);
// Fails, with a suggestion, if one of the level's layers asks for a sorting layer that is missing.
bool sorting_check_level(const SortingLayers *layers, const Level *level, Error *error);

// Gives `depth` the y that it is sorted by, if its layer sorts by y.
static inline Depth sorting_depth_at(const SortingLayers *layers, Depth depth, int y) {
    depth.y = depth.layer < layers->count && layers->sorts_by_y[depth.layer] ? y : 0;
    return depth;
}
