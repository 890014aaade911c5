#include "level/surface.h"

#include "level/node.h"

#include <stdio.h>

enum { FRICTION_LIMIT = 100, CONVEYOR_LIMIT = 6000 };

// A bad value does not fail the load, since an older game may use these names for itself.
static double read_property(Loader *loader, const LevelProperties *properties, const char *name,
                            double low, double high, const char *owner) {
    const cJSON *value = level_property(properties, name);
    if (!value) {
        return NAN;
    }
    double number = value_number(value);
    if (number >= low && number <= high) {
        loader->level->has_surfaces = true;
        return number;
    }
    Error fault;
    error_at(&fault, loader->path, 0, "%s: the property '%s' must be a number from %g to %g", owner,
             name, low, high);
    loader->level->surface_fault = loader_keep_text(loader, fault.text);
    return NAN;
}

static LevelSurface read_surface(Loader *loader, const LevelProperties *properties,
                                 const char *owner) {
    return (LevelSurface){
        read_property(loader, properties, "friction", 0, FRICTION_LIMIT, owner),
        read_property(loader, properties, "conveyor", -CONVEYOR_LIMIT, CONVEYOR_LIMIT, owner)};
}

void level_read_surfaces(Loader *loader) {
    Level *level = loader->level;
    char owner[96];
    for (int i = 0; i < level->tile_count; i++) {
        LevelTile *tile = &level->tiles[i];
        tile->surface = (LevelSurface){NAN, NAN};
        if (tile->properties || tile->class_defaults) {
            snprintf(owner, sizeof owner, "tile %u", tile->number);
            tile->surface = read_surface(
                loader, &(LevelProperties){{tile->properties, tile->class_defaults}}, owner);
        }
    }
    for (int i = 0; i < level->layer_count; i++) {
        LevelLayer *layer = &level->layers[i];
        if (layer->grid.cell_w > 0) {
            snprintf(owner, sizeof owner, "layer '%.80s'", layer->name);
            layer->surface = read_surface(loader, &layer->properties, owner);
        }
    }
}

static void lay_over(LevelSurface *surface, const Level *level, const LevelLayer *layer,
                     uint32_t cell) {
    if (cell == 0) {
        return;
    }
    LevelSurface own = level->tiles[cell & CELL_INDEX_MASK].surface;
    // A mirrored belt runs the other way.
    own.conveyor *= cell >> CELL_FLIP_SHIFT & FLIP_X ? -1 : 1;
    double friction = isnan(own.friction) ? layer->surface.friction : own.friction;
    double conveyor = isnan(own.conveyor) ? layer->surface.conveyor : own.conveyor;
    surface->friction = isnan(friction) ? surface->friction : friction;
    surface->conveyor = isnan(conveyor) ? surface->conveyor : conveyor;
}

LevelSurface level_surface_at(const Level *level, const LevelEdits *edits, int x, int y) {
    LevelSurface surface = {1, 0};
    for (int i = 0; level->has_surfaces && i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        LevelSpot spot;
        if (layer->parallax.x != 1 || layer->parallax.y != 1 ||
            !level_spot_at(level, i, x, y, &spot)) {
            continue;
        }
        lay_over(&surface, level, layer, layer->holds_pieces ? 0 : level_cell(level, edits, spot));
        PieceStack stack;
        level_pieces_at(level, edits, spot, &stack);
        for (int piece = 0; piece < stack.count; piece++) {
            lay_over(&surface, level, layer, stack.pieces[piece].cell);
        }
    }
    return surface;
}
