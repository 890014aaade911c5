// Chooses where each outing of a search starts, and what it aims at.
#pragma once

#include "devtools/explore/search.h"

// Returns the index of the cell to start from.
int choice_make(Search *search, Aim *aim);
