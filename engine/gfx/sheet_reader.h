// What the parts of sheet loading share. Private to gfx/.
#pragma once

#include "base/json.h"
#include "gfx/sheet.h"

#define SHEET_DEFAULT_SECONDS 0.1
#define SHEET_SHORTEST_SECONDS 0.001

enum { SHEET_CLIP_LIMIT = 4096, SHEET_PLACE_LIMIT = 1 << 20 };

typedef struct SheetReader {
    Sheet *sheet;
    const char *path;
    const ImageSource *source;
    Error *error;
    char place[160]; // the part being read, for messages
} SheetReader;

void reader_enter(SheetReader *reader, const char *format, ...) PRINTF_LIKE(2);
// Reports the file, the place and the cause. Returns false.
bool reader_fail(SheetReader *reader, const char *format, ...) PRINTF_LIKE(2);
// `what` names the value in the message.
bool reader_number(SheetReader *reader, const cJSON *item, const char *what, double low,
                   double high, double *number);
bool reader_integer(SheetReader *reader, const cJSON *item, const char *what, int low, int high,
                    int *integer);
// `keys` is "xy" or "wh".
bool reader_pair(SheetReader *reader, const cJSON *object, const char *keys, int *first,
                 int *second);
bool reader_box(SheetReader *reader, const cJSON *holder, const char *key, Box *box);
// Zeroed memory for `count` items, or NULL with the error set.
void *reader_alloc(SheetReader *reader, int count, size_t item_size);

bool reader_make_frames(SheetReader *reader, int64_t count);
// Adds a clip, or gives new steps to the one of that name. Returns NULL on failure.
Clip *reader_make_clip(SheetReader *reader, const char *name, int step_count);
// The same, with the frames from `first` to `last`, which may run backward.
Clip *reader_make_run(SheetReader *reader, const char *name, int first, int last, bool ping_pong);

bool read_json_sheet(SheetReader *reader, const cJSON *root);
bool read_document_sheet(SheetReader *reader, const Buffer *file);
// Makes every clip, once the frames have been read. `frames` is an Aseprite export's list of them,
// or NULL for a sheet of another kind.
bool read_tags_and_slices(SheetReader *reader, const cJSON *frames, const cJSON *meta);
// `grid` may be NULL, which makes the whole image one frame.
bool read_grid(SheetReader *reader, const Image *image, const cJSON *grid);
bool read_sheet_settings(SheetReader *reader, const cJSON *settings);

// `placed` holds the source's offset in the untrimmed frame, and that frame's size.
static inline SheetFrame sheet_frame(const Image *image, Box source, Box placed, double seconds) {
    return (SheetFrame){.image = image,
                        .source = source,
                        .offset = {placed.x, placed.y},
                        .pivot = {placed.w / 2.0, placed.h},
                        .w = placed.w,
                        .h = placed.h,
                        .seconds = fmax(seconds, SHEET_SHORTEST_SECONDS)};
}

static inline const cJSON *member(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(item) ? NULL : item;
}
