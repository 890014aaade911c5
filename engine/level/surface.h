// What the tile properties `friction` and `conveyor` say of a floor. A tile's own property comes
// before its layer's, and a higher layer's before a lower one's.
#pragma once

#include "level/edits.h"

// Of the tiles at a pixel of the level: a friction of 1 and no conveyor unless they say otherwise.
LevelSurface level_surface_at(const Level *level, const LevelEdits *edits, int x, int y);
