#include "physics/floor_cache.h"

// Looking further is wasted on a body that soon turns or jumps.
enum { FAR_ENOUGH = 128 };

// How many solid pixels are known to lie in a row from (x, y). Of a shaped floor, only the first.
static int solid_run(const PhysicsWorld *world, int x, int y, int way) {
    for (int i = 0; i < world->terrain_count; i++) {
        const PlacedTerrain *placed = &world->terrains[i];
        int run = terrain_solid_run(placed->terrain, x - placed->x, y - placed->y, way, FAR_ENOUGH);
        Box row = {x - placed->x - (way < 0 ? run - 1 : 0), y - placed->y, run, 1};
        if (run > 0 && !(placed->patch && box_overlaps(placed->patch->bounds, row))) {
            return run;
        }
    }
    return world_terrain_overlap(world, (Box){x, y, 1, 1}) & TERRAIN_SOLID ? 1 : 0;
}

// How many places, from this one on, have a solid pixel under the box.
static int supported_places(const PhysicsWorld *world, Box box, int way) {
    int front = way > 0 ? box.x + box.w - 1 : box.x, rear = front - way * (box.w - 1);
    int from_front = solid_run(world, front, box.y + box.h, way);
    return from_front > 0 ? from_front + box.w - 1 : solid_run(world, rear, box.y + box.h, way);
}

bool floor_cache_refill(const PhysicsWorld *world, Body *body) {
    Box box = body_box(body);
    int way = body->vx < 0 ? -1 : 1;
    if (body->wall == way) {
        return false;
    }
    for (int places = supported_places(world, box, way); places > 0; places /= 2) {
        int dx = way * (places - 1), x = body->at.x;
        if (!world_terrain_overlap(world, box_union(box, box_moved(box, dx, 0)))) {
            body->floor_cache =
                (FloorCache){min_int(x, x + dx), max_int(x, x + dx) + 1, body->at.y};
            return true;
        }
    }
    return false;
}
