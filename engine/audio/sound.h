// A WAV or Ogg Vorbis file in memory. Immutable, and shared by counting its holders, so that a
// sound can be replaced while it plays.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Samples {
    int16_t *values; // from malloc; channels are interleaved
    int frame_count, channels, rate;
} Samples;

// Gives one or two channels. The platform layer has one.
typedef bool WavDecoder(const void *bytes, size_t size, Samples *samples, Error *error);

typedef struct Sound Sound;

// The format is told from the contents. A long Ogg file stays compressed, and is decoded as it
// plays. The caller is the first holder.
Sound *sound_load(const char *path, WavDecoder *decode_wav, Error *error);
Sound *sound_hold(Sound *sound);
// NULL is ignored.
void sound_release(Sound *sound);

double sound_seconds(const Sound *sound);
