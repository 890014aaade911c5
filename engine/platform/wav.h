// Decodes WAV files. It is in this folder because the decoder is SDL's; it needs no sound device.
#pragma once

#include "audio/sound.h"

// A WavDecoder.
bool wav_decode(const void *bytes, size_t size, Samples *samples, Error *error);
