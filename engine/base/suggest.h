// Finds the valid name that is closest to a misspelt one, for the "did you mean" at the end of an
// error message.
#pragma once

#include "base/error.h"

// Start with {.wrong = name}, then offer every valid name. `best` stays NULL if none is near.
typedef struct Suggestion {
    const char *wrong, *best;
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
// Appends "; did you mean 'best'?" when there is one. Returns false, as error_set does.
bool suggestion_append(const Suggestion *suggestion, Error *error);
