// Decodes Ogg Vorbis from memory, through stb_vorbis. Prepare the file once with ogg_prepare, then
// open a decoder for each playback. The caller keeps the bytes alive until the decoder is closed. A
// frame is one sample for each channel. Private to audio/.
#pragma once

#include "audio/sound.h"
#include "base/buffer.h"

typedef struct Ogg Ogg;

// Reduces `file` to what can be played, and fills in all of `format` but its values. `warning` gets
// the reason if any sound was left out. Returns false and fills `error` if nothing can be played.
bool ogg_prepare(Buffer *file, Samples *format, Error *warning, Error *error);

// For a file that has been prepared. NULL when memory runs out.
Ogg *ogg_open(const void *bytes, size_t size);
// NULL is ignored.
void ogg_close(Ogg *ogg);
// Returns how many frames it wrote, which is less than `frame_count` only at the end.
int ogg_read(Ogg *ogg, int channels, int16_t *values, int frame_count);
// Makes `frame`, counted from 0, the next to be read. Past the end, nothing more is read.
void ogg_seek(Ogg *ogg, int frame);
