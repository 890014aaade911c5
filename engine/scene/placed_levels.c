#include "assets/levels.h"
#include "level/surface.h"
#include "physics/query.h"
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

static LevelSurface surface_at(const Scene *scene, int x, int y) {
    for (int i = scene->levels.count - 1; i >= 0; i--) {
        PlacedLevel item = scene->levels.items[i];
        const Level *level = level_of(scene, item);
        if (level && box_overlaps(level->bounds, (Box){x - item.x, y - item.y, 1, 1})) {
            return level_surface_at(level, placed_levels_edits(scene, i), x - item.x, y - item.y);
        }
    }
    return (LevelSurface){1, 0};
}

// The floor under its middle counts, or else, on a ledge or a slope, the one under a corner.
LevelSurface placed_levels_surface(const Scene *scene, const Body *body) {
    Box box = body_box(body);
    const int columns[] = {body->at.x, box.x, box.x + box.w - 1};
    for (int i = 0; scene->levels.has_surfaces && body->grounded && i < COUNT_OF(columns); i++) {
        Region pixel = {.box = {columns[i], body->at.y, 1, 1}};
        if (physics_overlap_terrain(scene->links.physics, pixel, TERRAIN_ANY & ~TERRAIN_HAZARD)) {
            return surface_at(scene, columns[i], body->at.y);
        }
    }
    return (LevelSurface){1, 0};
}

void placed_levels_apply_surface(Scene *scene, Body *body, MoveCarry *carry, double dt) {
    if (body->type != BODY_ACTOR || body->lock_x || body->vy < 0) {
        return;
    }
    LevelSurface surface = placed_levels_surface(scene, body);
    if (body->drag > 0 && surface.friction != 1) {
        // The step then applies the drag once more, as on ordinary ground.
        body->vx *= maths_exp(fmin(body->drag * dt, 100) * (1 - surface.friction));
    }
    if (surface.conveyor * dt != 0) {
        physics_move_carrying(scene->links.physics, body, (Vec2){surface.conveyor * dt, 0}, carry);
    }
}

Color placed_levels_background(const Scene *scene) {
    const PlacedLevels *placed = &scene->levels;
    const Level *level =
        placed->count > 0 ? level_of(scene, placed->items[placed->count - 1]) : NULL;
    return level ? level->background : 0;
}
