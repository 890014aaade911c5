// Chooses the picture of a text tile from the letters around it, when a room loads and after an
// edit. Private to level/.
#pragma once

// Ground goes on past the room's edge, so no edge is drawn there.
enum { TEXT_BEYOND_EDGE = '#' };

typedef struct TextLetters {
    char here, above, right, below, left;
} TextLetters;

// The cell for `here`: 0 if it is empty, and -1 if the letter has no meaning.
int text_tile_cell(TextLetters letters, int column, int row);
