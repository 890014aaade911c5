// The outskirts are the part of a view that lies outside every room. They are shared out here among
// the nearest rooms, whose edges are then drawn on over them. Boxes are in pixels.
#pragma once

#include "base/maths.h"

typedef struct Outskirts {
    int room_count;
    Box (*room_box)(void *user, int room); // an empty box is no room
    // `carried` is false for the space that a room smaller than the view leaves round itself.
    void (*visit)(void *user, Box part, int nearest_room, bool carried);
    void *user;
    Vec2 view_size; // which decides the rooms that are smaller than the view
} Outskirts;

// Visits boxes that cover, once each, the pixels of `seen` that are in no room.
void outskirts_visit(const Outskirts *outskirts, Box seen);
