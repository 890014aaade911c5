// A TickInput as words, which is how input scripts, recordings and tests give one:
//
//   jump            the action is held
//   right=0.5       it is held, with that value
//   down~0.1        it has that value, and is not held
//   pointer=120,80  the pointer's place
//   wheel=-1        the wheel's turn
#pragma once

#include "base/buffer.h"
#include "input/tick_input.h"

// Returns the number of the named action, or -1 with an error.
typedef int ActionFinder(void *user, const char *name, Error *error);

// Adds what one word says to `input`.
bool tick_input_read_word(TickInput *input, const char *word, ActionFinder *find, void *user,
                          Error *error);
// Appends the words, each after a space. The pointer is left out if it is still at `last_pointer`.
void tick_input_write(Buffer *out, const TickInput *input, const ActionMap *actions,
                      Pointer last_pointer);
