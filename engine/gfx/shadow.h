// Finds the cells that a light reaches. A cell of air is lit if the straight line from the middle
// of the light's cell to its own middle meets no wall, and a cell of wall if lit air is near. Rays
// are followed a row at a time, as ranges of slopes that always round inward, so none passes
// between two walls that touch at a corner. Private to gfx/.
#pragma once

#include "base/maths.h"

#include <stdint.h>

enum { WORD_BITS = 64 };

// A bit for each cell of `area`, whose width is a multiple of WORD_BITS. The words are stored
// column by column, so that neighbouring rows lie together. Starts zeroed.
typedef struct Walls {
    Box area;
    uint64_t *words;
    int capacity;
} Walls;

// Empties it. Returns false, leaving no area, when memory runs out.
bool walls_begin(Walls *walls, Box area);
void walls_add(Walls *walls, Box cells);

// A cell has two thirds of the light for its bit in `strong`, and one third for its bit in `weak`.
// The word for the cells from (area.x + WORD_BITS * i, area.y + j) is at i * stride + j. Starts
// zeroed.
typedef struct Sight {
    Box area;
    int stride;
    uint64_t *strong, *weak;
    uint64_t *memory;
    int capacity;
} Sight;

// Works out the cells of `area` for a light at (x, y). `walls` may be NULL. If not, `area` lies
// in theirs, on whole words, and holds every cell within LIGHT_WALL_ESCAPE of the light. Returns
// false when memory runs out.
bool sight_cast(Sight *sight, const Walls *walls, Box area, int x, int y);
