#include "gfx/sheet_reader.h"

#include "base/string.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void reader_enter(SheetReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reader->place, sizeof reader->place, format, arguments);
    va_end(arguments);
}

bool reader_fail(SheetReader *reader, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_at(reader->error, reader->path, 0, "%s%s%s", reader->place,
                    reader->place[0] ? ": " : "", cause);
}

bool reader_number(SheetReader *reader, const cJSON *item, const char *what, double low,
                   double high, double *number) {
    if (!cJSON_IsNumber(item)) {
        return reader_fail(reader, "'%s' %s", what, item ? "must be a number" : "is missing");
    }
    *number = item->valuedouble;
    if (!(*number >= low && *number <= high)) {
        return reader_fail(reader, "'%s' is %.10g, but must be from %.10g to %.10g", what, *number,
                           low, high);
    }
    return true;
}

bool reader_integer(SheetReader *reader, const cJSON *item, const char *what, int low, int high,
                    int *integer) {
    double number = 0;
    if (!reader_number(reader, item, what, low, high, &number)) {
        return false;
    }
    *integer = (int)number;
    if (*integer != number) {
        return reader_fail(reader, "'%s' must be a whole number", what);
    }
    return true;
}

bool reader_pair(SheetReader *reader, const cJSON *object, const char *keys, int *first,
                 int *second) {
    const char first_key[] = {keys[0], 0}, second_key[] = {keys[1], 0};
    int low = keys[0] == 'w' ? 0 : -SHEET_PLACE_LIMIT;
    return reader_integer(reader, member(object, first_key), first_key, low, SHEET_PLACE_LIMIT,
                          first) &&
           reader_integer(reader, member(object, second_key), second_key, low, SHEET_PLACE_LIMIT,
                          second);
}

bool reader_box(SheetReader *reader, const cJSON *holder, const char *key, Box *box) {
    const cJSON *object = member(holder, key);
    if (!object) {
        return reader_fail(reader, "'%s' is missing", key);
    }
    return reader_pair(reader, object, "xy", &box->x, &box->y) &&
           reader_pair(reader, object, "wh", &box->w, &box->h);
}

void *reader_alloc(SheetReader *reader, int count, size_t item_size) {
    void *items = calloc((size_t)max_int(count, 1), item_size);
    if (!items) {
        error_out_of_memory(reader->error);
    }
    return items;
}

bool reader_make_frames(SheetReader *reader, int64_t count) {
    if (count < 1 || count > SHEET_FRAME_LIMIT) {
        return reader_fail(reader, "a sheet has 1 to %d frames, not %lld", SHEET_FRAME_LIMIT,
                           (long long)count);
    }
    reader->sheet->frames = reader_alloc(reader, (int)count, sizeof(SheetFrame));
    reader->sheet->frame_count = (int)count;
    return reader->sheet->frames != NULL;
}

static Clip *find_or_add_clip(SheetReader *reader, const char *name) {
    Sheet *sheet = reader->sheet;
    const Clip *known = sheet_clip(sheet, clip_key(name));
    if (known) {
        return &sheet->clips[known - sheet->clips];
    }
    char *copy = string_copy(name);
    if (!copy ||
        !array_reserve(&sheet->clips, &sheet->clip_capacity, sheet->clip_count + 1, sizeof(Clip))) {
        free(copy);
        error_out_of_memory(reader->error);
        return NULL;
    }
    sheet->clips[sheet->clip_count] = (Clip){.name = copy, .key = clip_key(name)};
    return &sheet->clips[sheet->clip_count++];
}

Clip *reader_make_clip(SheetReader *reader, const char *name, int step_count) {
    Sheet *sheet = reader->sheet;
    if (sheet->clip_count > SHEET_CLIP_LIMIT || step_count > SHEET_STEP_LIMIT - sheet->step_total) {
        reader_fail(reader, "a sheet has at most %d clips, of %d frames in all", SHEET_CLIP_LIMIT,
                    SHEET_STEP_LIMIT);
        return NULL;
    }
    Clip *clip = find_or_add_clip(reader, name);
    ClipStep *steps = clip ? reader_alloc(reader, step_count, sizeof *steps) : NULL;
    if (!steps) {
        return NULL;
    }
    for (int i = 0; i < clip->step_count; i++) {
        free(clip->steps[i].event);
    }
    free(clip->steps);
    *clip = (Clip){.name = clip->name, .key = clip->key, .steps = steps, .step_count = step_count};
    sheet->step_total += step_count;
    return clip;
}

Clip *reader_make_run(SheetReader *reader, const char *name, int first, int last, bool ping_pong) {
    int span = abs(last - first);
    Clip *clip = reader_make_clip(reader, name, ping_pong && span > 0 ? 2 * span : span + 1);
    for (int i = 0; clip && i < clip->step_count; i++) {
        int distance = i <= span ? i : 2 * span - i;
        int frame = first + (last < first ? -distance : distance);
        clip->steps[i] =
            (ClipStep){.frame = frame, .seconds = reader->sheet->frames[frame].seconds};
        clip->ping_pong = ping_pong && span > 0;
    }
    return clip;
}
