// The state and helpers that are shared by the readers of Aseprite's JSON and of a game's sprite
// settings. Private to this layer.
#pragma once

#include "base/json.h"
#include "gfx/sheet.h"

#define SHEET_DEFAULT_SECONDS 0.1
#define SHEET_SHORTEST_SECONDS 0.001

enum { SHEET_CLIP_LIMIT = 4096 };

typedef struct SheetReader {
    Sheet *sheet;
    const char *path;
    const SheetSource *source;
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
// Zeroed memory for `count` items, or NULL with the error set.
void *reader_alloc(SheetReader *reader, int count, size_t item_size);

bool reader_make_frames(SheetReader *reader, int64_t count);
// Adds a clip, or gives new steps to the one of that name. Returns NULL on failure.
Clip *reader_make_clip(SheetReader *reader, const char *name, int step_count);
// The same, with the frames from `first` to `last`, which may run backward.
Clip *reader_make_run(SheetReader *reader, const char *name, int first, int last, bool ping_pong);

bool read_aseprite(SheetReader *reader, const cJSON *root);
// `grid` may be NULL, which makes the whole image one frame.
bool read_grid(SheetReader *reader, const cJSON *grid);
bool read_sheet_settings(SheetReader *reader, const cJSON *settings);

static inline const cJSON *member(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(item) ? NULL : item;
}
