// Sprite sheets: frames in images, the clips that play them, and slices. A sheet is on the heap
// and never changes once loaded.
#pragma once

#include "gfx/image_source.h"
#include "gfx/sprite.h"

enum { SHEET_FRAME_LIMIT = 65536, SHEET_STEP_LIMIT = 1 << 20 };

typedef struct SheetFrame {
    const Image *image;
    Box source;   // in the image; empty for a frame that was trimmed away
    bool rotated; // it lies in the image a quarter turn clockwise
    Vec2 offset;  // of the source's top-left in the untrimmed frame
    Vec2 pivot;   // in the untrimmed frame; the point that sits on an entity's feet
    int w, h;     // untrimmed
    double seconds;
} SheetFrame;

typedef struct ClipStep {
    int frame;
    double seconds;
    Vec2 motion; // how far the step carries its entity, facing right
    char *event; // raised as the step begins, or NULL
} ClipStep;

typedef struct Clip {
    char *name;
    uint64_t key;    // clip_key of the name
    ClipStep *steps; // one lap, never empty
    int step_count;
    int64_t length; // the steps played, going round as needed, before it stops; 0 loops for ever
    bool ping_pong;
} Clip;

// A slice's box from `frame` on. An empty box means that it is absent.
typedef struct SliceKey {
    int frame;
    Box box;
    bool has_pivot;
    Vec2 pivot;
} SliceKey;

typedef struct Slice {
    char *name;
    SliceKey *keys; // by frame
    int key_count;
} Slice;

typedef struct Sheet {
    SheetFrame *frames;
    Image **own_images; // one to a frame, for an Aseprite document; else NULL
    Clip *clips;        // the first has the name "", and plays every frame
    Slice *slices;
    int frame_count, clip_count, slice_count, clip_capacity, step_total;
} Sheet;

// `path` is an Aseprite document, a JSON sheet or an image, told apart by content. `settings` is
// "", or a JSON object with the `grid`, `pivot` and `clips` that docs/sprites.md describes.
Sheet *sheet_load(const char *path, const char *settings, const ImageSource *source, Error *error);
// NULL is ignored.
void sheet_destroy(Sheet *sheet);
// The memory that sheet_destroy would free.
size_t sheet_bytes_held(const Sheet *sheet);

// 0 for "".
uint64_t clip_key(const char *name);
// These return NULL if there is none.
const Clip *sheet_clip(const Sheet *sheet, uint64_t key);
const Slice *sheet_slice(const Sheet *sheet, const char *name);
// These set an error for a missing name, with a suggestion, and return false.
bool sheet_no_slice(const Sheet *sheet, const char *name, Error *error);
bool sheet_no_clip(const Sheet *sheet, const char *name, Error *error);

// A slice on a frame, measured from the frame's pivot. Returns false where it is absent.
bool sheet_slice_rect(const Sheet *sheet, const Slice *slice, int frame, Rect *rect);

// The frame with its pivot at `at`. Give it a negative scale.x to face left.
static inline Sprite sheet_sprite(const Sheet *sheet, int frame, Vec2 at) {
    const SheetFrame *picture = &sheet->frames[frame];
    Sprite sprite = sprite_make(picture->image, picture->source, at.x, at.y);
    sprite.flips = picture->rotated ? FLIP_DIAGONAL | FLIP_Y : 0;
    sprite.origin =
        (Vec2){picture->pivot.x - picture->offset.x, picture->pivot.y - picture->offset.y};
    return sprite;
}
