// A world with one terrain, made from rows of text, for the physics tests.
#pragma once

#include "physics/query.h"
#include "testing.h"

typedef struct Scene {
    Arena *arena;
    PhysicsWorld *world;
    Terrain *terrain;
} Scene;

// Cells of 16 px, rows ended by newlines: # solid, = one-way, ^ hazard, H ladder, / and \ slopes,
// "ab" a 1:2 slope rising to the right and "cd" one falling.
Terrain *terrain_from_text(const char *rows);
Terrain *terrain_built(TerrainBuilder *builder);
// A floor that is `left` pixels high at the cell's left edge and `right` at its right edge.
int slope_tile(TerrainBuilder *builder, int cell_w, int cell_h, double left, double right);

// The scene owns the terrain.
Scene scene_of(Terrain *terrain);
Scene scene_from_text(const char *rows);
void scene_free(Scene *scene);

// Bodies are numbered from 1 as their user ids. Pointers stay good for the first 64.
Body *add_body(Scene *scene, int x, int y, int w, int h);
Body *add_solid(Scene *scene, BodyType type, Box box);

void run(Scene *scene, int ticks);
int count_events(const Scene *scene, PhysicsEventType type);
// Runs, and returns how many such events there were in all.
int run_counting(Scene *scene, int ticks, PhysicsEventType type);
bool inside_wall(Scene *scene, const Body *body);
