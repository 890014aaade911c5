// Aseprite's own documents (.aseprite and .ase), read as its file specification describes them.
//
// aseprite_open lists a document's layers and cels without decoding any pixels, and
// aseprite_render flattens the visible layers of one frame, to the pixels that Aseprite exports.
#pragma once

#include "base/json.h"
#include "gfx/image.h"

// The pixels that one open document may decode and paint, over all of its layers and frames. This
// bounds the time and memory that a small file can ask for.
enum { ASEPRITE_PIXEL_LIMIT = 1 << 28 };

typedef struct Aseprite Aseprite;

bool aseprite_is_document(const void *bytes, size_t size);
// `path`, `bytes` and `warner` must outlive the result. Returns NULL on failure.
Aseprite *aseprite_open(const char *path, const void *bytes, size_t size, const Warner *warner,
                        Error *error);
// NULL is ignored.
void aseprite_close(Aseprite *document);

Box aseprite_canvas(const Aseprite *document);
int aseprite_frame_count(const Aseprite *document);
int aseprite_frame_milliseconds(const Aseprite *document, int frame);
// An object with the "frameTags" and "slices" that a JSON export has in its "meta".
const cJSON *aseprite_meta(const Aseprite *document);

// The part of the canvas that a frame's visible cels cover. It may be empty.
Box aseprite_frame_bounds(const Aseprite *document, int frame);
// Draws `part` of the canvas, which is not empty. `key` is as for image_load. The caller destroys
// the image. Returns NULL on failure.
Image *aseprite_render(Aseprite *document, int frame, Box part, const Color *key, Error *error);
