// Finds the ground of a map that marks nothing as solid in the ways that conventions.c knows. Maps
// made for other engines use many names ("Colliders", "GroundCollisions", "floor_2"), so a name is
// split into words and ranked. collision.c applies the best rank, or names a layer in its warning.
// Private to level/.
#pragma once

#include "level/level.h"

// The hint that a layer's name, class and properties give.
SolidHint solid_hint_of(const char *name, const char *class_name,
                        const LevelProperties *properties);

// Guesses run from the surest, 0, to SOLID_GUESS_COUNT - 1. Marks the layers or tiles that one of
// them points to as solid, and returns whether there were any.
enum { SOLID_GUESS_COUNT = 3 };
bool solid_guess_apply(Level *level, int guess);

// The layer that is most likely to be the ground, or NULL if no layer could be.
const LevelLayer *solid_guess_best_layer(const Level *level);
