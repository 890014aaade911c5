// Short-lived squares and sprites. They live in the arena, so they rewind with the game, and have
// a generator of their own, so that adding an effect never changes what else is random.
#pragma once

#include "base/arena.h"
#include "base/rng.h"
#include "gfx/animation.h"
#include "gfx/draw.h"

enum { PARTICLE_LIMIT = 16384 };

// What the particles of one burst have in common. `color` fades to `end_color`.
typedef struct ParticleStyle {
    double gravity; // px/s²
    double drag;    // speed falls by this fraction of itself a second
    double bounce;  // the speed kept on meeting a solid; below 0, it passes through
    double growth;  // the final size, as a multiple of the first
    Color color, end_color, flash;
    Depth depth;
    int sheet;     // the owner's number for a sheet, or 0 for a square
    int palette;   // the owner's number for a palette, or 0
    uint64_t clip; // played by age, unless `frame` is 0 or more
    int frame;
    Vec2 scale;    // of a sprite, besides its size; negative where it is mirrored
    uint8_t blend; // a BlendMode
    Emission emission;
} ParticleStyle;

typedef struct Particle {
    ParticleStyle style;
    Vec2 at, previous, velocity;
    double age, life;
    double size; // a square's side, or a sprite's scale
    double angle, spin;
} Particle;

typedef struct Range {
    double low, high;
} Range;

typedef struct Burst {
    ParticleStyle style;
    int count;
    Rect area; // where the particles start
    Range speed, direction, life, size, angle, spin;
    const Clip *pick_from; // if set, each holds a random frame of this clip
} Burst;

typedef struct Particles {
    Arena *arena;
    Rng rng;
    Particle *items; // oldest first
    int count, capacity;
} Particles;

// What particles need of the game around them. Any function may be NULL.
typedef struct ParticleWorld {
    bool (*is_solid)(void *user, Vec2 point);
    const Sheet *(*sheet)(void *user, int number);
    void *user;
    const Palette *(*palette)(void *user, int number);
} ParticleWorld;

// One white pixel that stands still and fades for half a second.
Burst burst_defaults(void);
// Turns a burst that faces right into one that faces left. Its area stays where it is.
void burst_mirror(Burst *burst);
// Particles beyond PARTICLE_LIMIT, or that do not fit in the arena, are dropped.
void particles_emit(Particles *particles, const Burst *burst);
void particles_step(Particles *particles, double seconds, const ParticleWorld *world);
// Moves every particle, for a change of origin.
void particles_shift(Particles *particles, Vec2 by);
uint64_t particles_hash(const Particles *particles, uint64_t hash);

// `fraction` goes from the previous step to the last.
void particles_draw(const Particles *particles, DrawList *list, double fraction,
                    const ParticleWorld *world);
