#include "assets/levels.h"
#include "scene/scene.h"

#include <assert.h>

static const Level *level_of(const Scene *scene, PlacedLevel placed) {
    return assets_get(scene->links.assets, &LEVEL_ASSET, placed.id);
}

bool placed_levels_set(Scene *scene, const PlacedLevel *levels, int count, Box room) {
    PlacedLevels *placed = &scene->levels;
    Arena *arena = scene->links.arena;
    if (!arena_reserve(arena, &placed->items, &placed->capacity, count, sizeof(PlacedLevel)) ||
        !arena_reserve(arena, &placed->terrains, &placed->terrain_capacity, count,
                       sizeof(PlacedTerrain)) ||
        !arena_reserve(arena, &placed->edits, &placed->edit_capacity, count, sizeof(LevelEdits))) {
        return false;
    }
    for (int i = 0; i < placed->count; i++) {
        level_edits_free(&placed->edits[i], arena);
    }
    placed->has_surfaces = false;
    for (int i = 0; i < count; i++) {
        const Level *level = level_of(scene, levels[i]);
        assert(level);
        placed->items[i] = levels[i];
        placed->terrains[i] =
            (PlacedTerrain){level->terrain, levels[i].x, levels[i].y, level->bounds, NULL};
        placed->has_surfaces |= level->has_surfaces;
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

const Level *placed_levels_level(const Scene *scene, int index) {
    assert(index >= 0 && index < scene->levels.count);
    return level_of(scene, scene->levels.items[index]);
}

const LevelEdits *placed_levels_edits(const Scene *scene, int index) {
    assert(index >= 0 && index < scene->levels.count);
    return scene->levels.edits[index].layers ? &scene->levels.edits[index] : NULL;
}

LevelEditResult placed_levels_edit(Scene *scene, int index, LevelSpot spot, int64_t number) {
    const Level *level = placed_levels_level(scene, index);
    LevelEdits *edits = &scene->levels.edits[index];
    LevelEditResult result = level_edit(level, edits, scene->links.arena, spot, number);
    if (result == LEVEL_EDITED) {
        physics_patch_terrain(scene->links.physics, index, &edits->patch,
                              level_spot_box(level, spot));
    }
    return result;
}

Color placed_levels_background(const Scene *scene, int index) {
    const Level *level = index >= 0 ? placed_levels_level(scene, index) : NULL;
    return level && level->background ? level->background : scene->screen.background;
}
