// The lights of a scene: the room's ambient colour, and lamps, which either follow a look or stand
// at a place in the room. They are part of the arena, so they rewind, but no tick reads them.
// Positions are in pixels, in the current room's coordinates.
#pragma once

#include "base/handle.h"
#include "gfx/light.h"

typedef struct Scene Scene;

// Of the lamps in play, and again of the lights that scripts draw in one frame.
enum { LAMP_LIMIT = 1024 };

// A look's lamp is placed from the middle of its body, and is mirrored when that faces left.
typedef struct Lamp {
    Light light;
    double flicker; // from 0 to 1
    uint32_t seed;  // lamps with different seeds flicker out of step
    Vec2 at;
    Handle look;    // or 0
    bool stays;     // its entity was there before the last crossing, so it does not fade in
    bool will_stay; // from lights_keep until lights_cross
} Lamp;

typedef struct LampList {
    Lamp *items;
    int count, capacity;
} LampList;

// Starts zeroed.
typedef struct Lights {
    Color ambient;    // 0 for none
    LampList carried; // by looks
    LampList fixed;   // of the room and its neighbours
    LampList left;    // by the entities of the room before
    // From 1 at a crossing to 0: how much is left of those, and lacking of the new entities' lamps.
    double crossing;
    bool map_layers_emit; // whether the properties `unlit` and `glow` of a map's layer count
} Lights;

typedef enum LampResult { LAMP_SET, LAMP_TOO_MANY, LAMP_OUT_OF_MEMORY } LampResult;

// Adds a fixed lamp, or gives `lamp.look` this lamp in place of any that it has.
LampResult lights_set(Scene *scene, Lamp lamp);
// Takes away the look's lamp, if it has one.
void lights_remove(Scene *scene, Handle look);
// Call as a room is left by an edge, before its entities go. `offset` moves into the next room.
// Those that will stay are marked with lights_keep first.
void lights_cross(Scene *scene, Vec2 offset);
void lights_keep(Scene *scene, Handle look);

// Records a lamp at `lamp->at`, as it flickers at that time, in seconds.
void lamp_draw(const Lamp *lamp, DrawList *list, double time);
