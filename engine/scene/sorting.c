#include "scene/sorting.h"

#include "base/string.h"
#include "base/suggest.h"

#include <string.h>

bool sorting_add(SortingLayers *layers, const char *name, bool sorts_by_y, Error *error) {
    size_t size = strlen(name) + 1;
    if (layers->count == SORTING_LAYER_LIMIT) {
        return error_set(error, "a game has at most %d sorting layers", SORTING_LAYER_LIMIT);
    }
    if (size > SORTING_NAME_SIZE) {
        return error_set(error, "the sorting layer '%s' needs a name of under %d bytes", name,
                         SORTING_NAME_SIZE);
    }
    int place = layers->count++;
    memcpy(layers->names[place], name, size);
    layers->sorts_by_y[place] = sorts_by_y;
    if (strcmp(name, "map") == 0) {
        layers->map = place;
    } else if (strcmp(name, "entities") == 0) {
        layers->entities = place;
    } else if (strcmp(name, "map_front") == 0) {
        layers->map_front = place;
    } else if (strcmp(name, "front") == 0) {
        layers->front = place;
    }
    return true;
}

static bool is_built_in(const SortingLayers *layers, int place) {
    return place == layers->map || place == layers->entities || place == layers->map_front ||
           place == layers->front || strcmp(layers->names[place], "back") == 0;
}

int sorting_layer_for(const SortingLayers *layers, const LevelLayer *layer) {
    const char *name = layer->sorting.name ? layer->sorting.name : layer->name;
    for (int i = 0; i < layers->count; i++) {
        if (string_equal_any_case(name, layers->names[i])) {
            return layer->sorting.name || !is_built_in(layers, i) ? i : -1;
        }
    }
    return -1;
}

bool sorting_check_level(const SortingLayers *layers, const Level *level, Error *error) {
    for (int i = 0; i < level->layer_count; i++) {
        LevelSorting asked = level->layers[i].sorting;
        if (asked.name && sorting_layer_for(layers, &level->layers[i]) < 0) {
            Suggestion suggestion = {.wrong = asked.name};
            error_at(error, asked.file, asked.line, "game.lua has no sorting layer '%s'",
                     asked.name);
            for (int known = 0; known < layers->count; known++) {
                suggestion_offer(&suggestion, layers->names[known]);
            }
            suggestion_append(&suggestion, error);
            return false;
        }
    }
    return true;
}
