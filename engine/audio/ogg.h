// Decodes Ogg Vorbis from memory, through stb_vorbis. Check the bytes once with ogg_inspect, then
// open a decoder for each playback. The caller keeps the bytes alive until the decoder is closed. A
// frame is one sample for each channel. Private to audio/.
#pragma once

#include "audio/sound.h"

typedef struct stb_vorbis Ogg;

// Checks the whole file, and fills in all of `format` but its values.
bool ogg_inspect(const void *bytes, size_t size, Samples *format, Error *error);

// For a file that has been inspected. NULL when memory runs out.
Ogg *ogg_open(const void *bytes, size_t size);
// NULL is ignored.
void ogg_close(Ogg *ogg);
// Returns how many frames it wrote: 0 at the end.
int ogg_read(Ogg *ogg, int channels, int16_t *values, int frame_count);
void ogg_rewind(Ogg *ogg);
