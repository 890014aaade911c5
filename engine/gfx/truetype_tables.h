// Makes a TrueType or OpenType file safe for stb_truetype, which follows every offset unchecked.
// Private to gfx/.
//
// The file is copied in front of enough zeros that no 16-bit offset can lead out of the copy. That
// leaves the 32-bit offsets, and glyphs that are built from other glyphs, to be checked here.
// Checksums cannot stand in for that, since some font editors write wrong ones.
#pragma once

#include "base/buffer.h"

#include <stb_truetype.h>
#include <stdint.h>

typedef enum CharacterMap { MAP_NONE, MAP_MAC_ROMAN, MAP_SYMBOL, MAP_UNICODE } CharacterMap;

typedef struct TrueTypeTables {
    unsigned char *bytes; // the caller frees them, after a failure too
    size_t size;          // without the zeros
    size_t directory;     // of the first font, in a collection
    CharacterMap map;
    stbtt_fontinfo info;
} TrueTypeTables;

bool truetype_is_file(const Buffer *file);
bool truetype_tables_open(TrueTypeTables *tables, const char *path, const Buffer *file,
                          const Warner *warner, Error *error);
// The index of a character's glyph, which stb may then be asked about; or 0 if the font lacks it
// or its outline is damaged.
int truetype_tables_find_glyph(const TrueTypeTables *tables, uint32_t code);
