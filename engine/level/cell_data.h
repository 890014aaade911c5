// Decodes the tile numbers of a layer, which a map stores as a list, as CSV, or as base64 that may
// be compressed with zlib, gzip or zstd. The caller owns the output array. Private to level/.
#pragma once

#include "level/node.h"

// Fills exactly `count` cells from the field `key` of `holder`, or fails the load. `layer` gives
// the encoding and the compression, and `name` is the layer's.
bool cell_data_decode(Node layer, const char *name, Node holder, const char *key, uint32_t *cells,
                      size_t count);
