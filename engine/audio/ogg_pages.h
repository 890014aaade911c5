// Takes the Vorbis sound out of an Ogg container. stb_vorbis expects a single stream of intact
// pages and trusts what it reads, while real files also hold pictures, tags and damage.
// ogg_pages_clean rewrites a file into what stb_vorbis expects. A chained file has several streams
// one after another, called links, and ogg_link_size finds where each ends. Private to audio/.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

// Keeps only the intact pages of the Vorbis streams, in place. `lost_at` gets the offset of the
// first damage that cost some sound, or 0. Returns false and fills `error` if there is no Vorbis
// stream, or if its headers are damaged, which could crash the decoder.
bool ogg_pages_clean(Buffer *file, size_t *lost_at, Error *error);

// The size in bytes of the link that starts at `bytes`, in a file that has been cleaned.
size_t ogg_link_size(const uint8_t *bytes, size_t available);
