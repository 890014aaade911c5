// Writes small Aseprite documents, field by field, for tests to load.
#pragma once

#include "sheets.h"

#include "base/buffer.h"

enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 }; // a layer's flags
enum { IMAGE_LAYER, GROUP_LAYER, TILEMAP_LAYER };
enum { LAYER_OPACITY = 1, COMPOSED_GROUPS = 2 }; // the header's flags
enum { RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL };

typedef struct Document {
    Buffer file;
    size_t frame_at, chunk_at;
} Document;

// `fade` is 255 less the opacity, so that zero is the default of every field.
typedef struct LayerFields {
    int flags, type, level, blend, fade;
} LayerFields;

typedef struct CelFields {
    int layer, x, y, fade, z_index;
} CelFields;

// Its first frame is begun, and lasts the header's 100 ms. The transparent index is 1.
Document document_begin(int w, int h, int bits, int flags);
void document_frame(Document *document, int milliseconds);
void document_chunk(Document *document, int type);
// Adds to the last chunk. Each letter of `format` takes an int: 'b', 'w' and 'd' write 1, 2 and 4
// bytes of it, and 'z' that many zeros. 's' takes a string.
void document_put(Document *document, const char *format, ...);
void document_deflate(Document *document, const void *bytes, size_t size);

void document_layer(Document *document, LayerFields layer);
// Begins a cel, up to the fields that depend on its type.
void document_cel(Document *document, CelFields cel, int type);
// A compressed RGBA cel, from rows as `picture` takes them.
void document_picture(Document *document, CelFields cel, const char *rows);
void document_pixel(Document *document, CelFields cel, Color color);

// Saves it under that name, frees it, and loads it as a sheet.
LoadedSheet document_load(Document *document, const char *name, const char *settings);
