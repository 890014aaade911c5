// A Sound is a WAV or Ogg Vorbis file loaded into memory, ready for the mixer. It never changes,
// and is reference-counted, so that a file can be reloaded while the old version is still playing.
// Pair each sound_load and sound_hold with a sound_release; any thread may call those two.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Samples {
    int16_t *values; // from malloc; channels are interleaved
    int frame_count, channels, rate;
} Samples;

// Decodes a WAV file to one or two channels. platform/ supplies this, because it uses SDL.
typedef bool WavDecoder(const void *bytes, size_t size, Samples *samples, Error *error);

typedef struct Sound Sound;

// The format is told from the contents. A long Ogg file stays compressed, and is decoded as it
// plays. Returns NULL and fills `error`, naming the file, if it cannot be read. If only
// part of it can, `warner` hears why.
Sound *sound_load(const char *path, WavDecoder *decode_wav, const Warner *warner, Error *error);
Sound *sound_hold(Sound *sound);
// NULL is ignored.
void sound_release(Sound *sound);

double sound_seconds(const Sound *sound);
size_t sound_bytes_held(const Sound *sound);
