// A TickInput for each tick of a run. An input script holds only that; a recording adds the seed,
// the first room, the save and hashes of the state, so that a run can be replayed exactly and
// checked. A session also keeps one as its history, from which rewind simulates ticks again.
#pragma once

#include "base/buffer.h"
#include "input/action_map.h"
#include "input/tick_input.h"
#include "store/game_settings.h"

#include <stdint.h>

enum {
    RECORDING_VERSION = 2,   // which adds to format 1, so one parser reads both
    FULL_HASH_INTERVAL = 30, // ticks
};

// Ticks with the same input: from the tick after the previous run, up to `last_tick`.
typedef struct InputRun {
    int64_t last_tick;
    TickInput input;
} InputRun;

typedef struct Checksum {
    int64_t tick;
    uint64_t hash;
    int line;
    bool brief; // a file stores only 12 bits of the hash, on the line of the next full hash
} Checksum;

bool checksum_matches(const Checksum *checksum, uint64_t hash);

// Starts zeroed. Ticks count from 1.
typedef struct Recording {
    InputRun *runs;
    Checksum *checksums;
    int run_count, run_capacity, checksum_count, checksum_capacity;
    // For a parsed file, the name that each bit of an ActionSet stands for, and the line that first
    // uses it, or 0. Until recording_bind, they are in the order of the file.
    char action_names[ACTION_LIMIT][ACTION_NAME_SIZE];
    int action_lines[ACTION_LIMIT];
    int action_count;
    int bound_count; // how many of those the game had at the last recording_bind

    bool lacks_start; // after recording_forget_start; it can no longer be written

    GameSettings settings; // the game's own, as the run began

    bool has_header; // false for an input script, which lacks the fields below
    uint64_t seed;
    Buffer engine, room, solid, save; // each may be empty
} Recording;

void recording_free(Recording *recording);

int64_t recording_length(const Recording *recording);
// Another version of the engine may hash the same game differently, so its hashes prove nothing.
bool recording_is_from_another_version(const Recording *recording);
// Nothing is held after the end.
TickInput recording_input(const Recording *recording, int64_t tick);
// NULL if that tick has none.
const Checksum *recording_checksum(const Recording *recording, int64_t tick);

// These three return false when memory runs out. The first gives an empty one room for an hour.
bool recording_reserve(Recording *recording);
bool recording_extend(Recording *recording, int64_t ticks, TickInput input);
bool recording_add_checksum(Recording *recording, Checksum checksum);
// Each forgets what comes after `tick`.
void recording_forget_checksums(Recording *recording, int64_t tick);
void recording_truncate(Recording *recording, int64_t tick);
// Forgets what comes before `tick`.
void recording_forget_start(Recording *recording, int64_t tick);
size_t recording_bytes_held(const Recording *recording);

// `text` ends with a NUL; `path` is for messages.
bool recording_parse(const char *path, const char *text, Recording *recording, Error *error);
bool recording_read(const char *path, Recording *recording, Error *error);
// Renumbers a parsed file's actions as the game does. It can be called again for a game that has
// been restarted. An input script fails here if the game lacks one of its actions. A recording does
// not, since a room that loads later may declare it, as one with a menu does.
bool recording_bind(Recording *recording, const char *path, const ActionMap *actions, Error *error);
// Call before playing `tick`. It takes up new actions, and fails if that tick needs a missing one.
bool recording_bind_for_tick(Recording *recording, int64_t tick, const char *path,
                             const ActionMap *actions, Error *error);
bool recording_write(const Recording *recording, const ActionMap *actions, const char *path,
                     Error *error);
