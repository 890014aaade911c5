// A record of the last tick for the overlay: the shape of each physics query, and the time that
// each part of the tick took. It lies outside the simulation, and is kept only while `on` is set.
#pragma once

#include "base/maths.h"
#include "script/script.h"

typedef enum ProbeShape { PROBE_BOX, PROBE_CIRCLE, PROBE_RAY } ProbeShape;

// A circle's centre is (x, y) and its radius w; a ray runs from (x, y) by (w, h).
typedef struct Probe {
    ProbeShape shape;
    Rect at;
    bool hit;
} Probe;

enum { PROBE_LIMIT = 512, TICK_PART_COUNT = 4 };

typedef struct Probes {
    bool on;
    Probe items[PROBE_LIMIT];
    int count;
    double seconds[TICK_PART_COUNT]; // scripts, physics, events and camera; smoothed
    double part_began;
} Probes;

Probes *script_probes(Script *script);
void probes_note(Script *script, ProbeShape shape, Rect at, bool hit);
