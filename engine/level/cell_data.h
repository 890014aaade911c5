// Decodes a layer's numbers: CSV, or base64 that is raw, zlib, gzip or zstd.
#pragma once

#include "level/node.h"

// Fills exactly `count` cells from the field `key` of `holder`, or fails the load. `layer` gives
// the encoding and the compression, and `name` is the layer's.
bool cell_data_decode(Node layer, const char *name, Node holder, const char *key, uint32_t *cells,
                      size_t count);
