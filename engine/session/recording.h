// Input over time: an input script, or a recording, which adds what is needed to replay it exactly.
#pragma once

#include "base/buffer.h"
#include "input/action_map.h"

#include <stdint.h>

enum {
    RECORDING_VERSION = 1,
    FULL_HASH_INTERVAL = 30, // ticks
};

// `actions` are held from the tick after the run before it, up to `last_tick`.
typedef struct InputRun {
    int64_t last_tick;
    uint64_t actions;
} InputRun;

typedef struct Checksum {
    int64_t tick;
    uint64_t hash;
    int line;
    bool brief; // a file holds only its last few bits, on the line of the next full one
} Checksum;

bool checksum_matches(const Checksum *checksum, uint64_t hash);

// Starts zeroed. Ticks count from 1.
typedef struct Recording {
    InputRun *runs;
    Checksum *checksums;
    int run_count, run_capacity, checksum_count, checksum_capacity;
    // Until recording_bind, a parsed file's bits stand for its actions in order of appearance.
    char action_names[ACTION_LIMIT][ACTION_NAME_SIZE];
    int action_lines[ACTION_LIMIT];
    int action_count;

    bool has_header; // the rest is known
    uint64_t seed;
    Buffer engine, room, solid, save; // each may be empty
} Recording;

void recording_free(Recording *recording);

int64_t recording_length(const Recording *recording);
// Another version of the engine may hash the same game differently, so its hashes prove nothing.
bool recording_is_from_another_version(const Recording *recording);
// Nothing is held after the end.
uint64_t recording_actions(const Recording *recording, int64_t tick);
// NULL if that tick has none.
const Checksum *recording_checksum(const Recording *recording, int64_t tick);

// These three return false when memory runs out. The first gives an empty one room for an hour.
bool recording_reserve(Recording *recording);
bool recording_extend(Recording *recording, int64_t ticks, uint64_t actions);
bool recording_add_checksum(Recording *recording, Checksum checksum);
// Each forgets what comes after `tick`.
void recording_forget_checksums(Recording *recording, int64_t tick);
void recording_truncate(Recording *recording, int64_t tick);

// `text` ends with a NUL; `path` is for messages.
bool recording_parse(const char *path, const char *text, Recording *recording, Error *error);
bool recording_read(const char *path, Recording *recording, Error *error);
// `names` is the game's actions in order, with spaces between.
bool recording_bind(Recording *recording, const char *path, const char *names, Error *error);
bool recording_write(const Recording *recording, const char *names, const char *path, Error *error);
