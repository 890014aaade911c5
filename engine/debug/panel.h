// Text over the game: faults, notices and the list of keys.
#pragma once

#include "gfx/text.h"

typedef struct Panels {
    Font *font;
    DrawList list;
} Panels;

bool panels_open(Panels *panels);
void panels_close(Panels *panels);
// Draws nothing for an empty text.
void panels_show_fault(Panels *panels, Canvas *canvas, const char *text, bool waiting);
