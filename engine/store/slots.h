// The save slots of one game, as the text of each. Slot 1 is save.json, and slot N is save-N.json.
// All are read before the game starts, so that they are part of its starting state, like the seed:
// a recording carries them, and no tick reads the disk.
#pragma once

#include "store/writer.h"

enum {
    SLOT_LIMIT = 999,
    SAVE_VERSION = 1,
    SAVE_SIZE_LIMIT = 32 << 20, // of one slot, in bytes
};

// Starts zeroed. A slot with no save has empty text.
typedef struct Slots {
    Buffer texts[SLOT_LIMIT + 1]; // by slot; the first is unused
    int highest;                  // no slot above this one has held a save
} Slots;

void slots_free(Slots *slots);
// Empties every slot, and keeps `highest`.
void slots_clear(Slots *slots);
void slots_set(Slots *slots, int slot, const char *text, size_t size);

// What is wrong with a file is a warning, and leaves its slot empty. Tells `writer` what was read.
void slots_read(Slots *slots, const char *folder, StoreWriter *writer, const Warner *warner);
// Makes the folder's files match: it writes the slots that changed, and deletes the emptied ones.
void slots_write(const Slots *slots, const char *folder, StoreWriter *writer);

// All the slots as one text, for a recording. Slot 1 alone is its own text, and no slots are no
// text. Anything else is a JSON list of [slot, "text"] pairs.
void slots_to_text(const Slots *slots, Buffer *text);
bool slots_from_text(Slots *slots, const char *text, Error *error);
