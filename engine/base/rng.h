// A random number generator (SplitMix64) that gives the same sequence on every system. Its whole
// state is one integer, so it can be copied, hashed and rewound. Seed it with (Rng){seed}; any
// value is a good seed.
#pragma once

#include "base/hash.h"

typedef struct Rng {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    rng->state += 0x9e3779b97f4a7c15U;
    return hash_scramble(rng->state);
}

// From 0 up to, but not including, 1.
static inline double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline double rng_between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}

// From `low` to `high`, including both.
static inline int64_t rng_int(Rng *rng, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = rng_next(rng);
    return (int64_t)((uint64_t)low + (span ? drawn % span : drawn));
}
