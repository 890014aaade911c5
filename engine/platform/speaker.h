// Plays a Mixer on the system's sound device. The WAV decoder is here too, because it is SDL's.
#pragma once

#include "audio/mixer.h"

typedef struct Speaker Speaker;

// Plays `mixer` from another thread until it is closed. Returns NULL when there is no device: the
// game then runs silently, and nothing needs to drain the mixer.
Speaker *speaker_open(Mixer *mixer);
// NULL is ignored. Close it before destroying its mixer.
void speaker_close(Speaker *speaker);

// A WavDecoder. Needs no device.
bool speaker_decode_wav(const void *bytes, size_t size, Samples *samples, Error *error);
