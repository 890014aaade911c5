#include "physics/runway.h"

// Walls and floors most often end at a multiple of this. It is only a guess at where to look.
enum { USUAL_TILE = 16 };

static bool holds(const PhysicsWorld *world, int x, int y) {
    return world_terrain_overlap(world, (Box){x, y, 1, 1}) & TERRAIN_SOLID;
}

static bool is_clear(const PhysicsWorld *world, Box box, int dx) {
    return !world_terrain_overlap(world, box_union(box, box_moved(box, dx, 0)));
}

bool runway_survey(const PhysicsWorld *world, Body *body) {
    Box box = body_box(body);
    int way = sign_of(body->vx), front = way > 0 ? box.x + box.w - 1 : box.x;
    int into_tile = (way > 0 ? front : ~front) & (USUAL_TILE - 1);
    // The foothold is under its front, or else at the end of the tile before.
    int length = box.w - 1;
    if (!holds(world, front, body->at.y)) {
        length -= into_tile + 1;
        if (length < 1 || way == 0 || !holds(world, front - way * (into_tile + 1), body->at.y)) {
            return false;
        }
    }
    if (!is_clear(world, box, way * length)) {
        int to_next_tile = USUAL_TILE - 1 - into_tile;
        if (to_next_tile < 1 || to_next_tile >= length ||
            !is_clear(world, box, way * to_next_tile)) {
            return false;
        }
        length = to_next_tile;
    }
    int x = body->at.x, last_x = x + way * length;
    body->runway = (Runway){min_int(x, last_x), max_int(x, last_x) + 1, body->at.y};
    return true;
}
