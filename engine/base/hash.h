// A fast 64-bit hash that is the same on every system, used to compare simulation states and for
// hash tables. Start from 0 and pass each result into the next call. Hash fields one by one, never
// whole structs, because padding and addresses differ between runs.
#pragma once

#include <stdint.h>
#include <string.h>

// SplitMix64's finaliser.
static inline uint64_t hash_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_int(uint64_t hash, int64_t value) {
    return hash_scramble(hash * 0x9e3779b97f4a7c15U + (uint64_t)value + 1);
}

// Compilers disagree on the sign of a NaN, so all of them hash alike, as do the two zeros.
static inline uint64_t hash_double(uint64_t hash, double value) {
    int64_t bits = value != value;
    if (value < 0 || value > 0) {
        memcpy(&bits, &value, sizeof bits);
    }
    return hash_int(hash, bits);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    }
    return hash_int(hash, (int64_t)size);
}
