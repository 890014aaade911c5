// Ice and conveyors: what the floor does to a body that stands on it.
#include "level/surface.h"
#include "physics/query.h"
#include "scene/scene.h"

static LevelSurface surface_at(const Scene *scene, int x, int y) {
    for (int i = scene->levels.count - 1; i >= 0; i--) {
        PlacedLevel item = scene->levels.items[i];
        const Level *level = placed_levels_level(scene, i);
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
