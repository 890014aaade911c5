// Reads what a game says about a sheet: its grid, its pivot and its clips. Frames count from 1.
#include "gfx/sheet_reader.h"

#include "base/string.h"
#include "base/suggest.h"

#include <stdlib.h>
#include <string.h>

// An empty Lua table arrives as an array.
static bool check_keys(SheetReader *reader, const cJSON *table, const char *what,
                       const char *const *keys) {
    if (!cJSON_IsObject(table) && (!cJSON_IsArray(table) || table->child)) {
        return reader_fail(reader, "%s must be a table with named fields, such as '%s'", what,
                           keys[0]);
    }
    for (const cJSON *item = table->child; item; item = item->next) {
        Suggestion suggestion = {.wrong = item->string};
        const char *const *key = keys;
        for (; *key && strcmp(*key, item->string) != 0; key++) {
            suggestion_offer(&suggestion, *key);
        }
        if (!*key) {
            reader_fail(reader, "%s has no field '%s'", what, item->string);
            return suggestion_append(&suggestion, reader->error);
        }
    }
    return true;
}

static bool optional_integer(SheetReader *reader, const cJSON *table, const char *key, int low,
                             int high, int *integer) {
    return !member(table, key) ||
           reader_integer(reader, member(table, key), key, low, high, integer);
}

// A coordinate that is left out keeps its value.
static bool read_point(SheetReader *reader, const cJSON *table, const char *what, Vec2 *point) {
    const cJSON *x = member(table, "x"), *y = member(table, "y");
    return check_keys(reader, table, what, (const char *[]){"x", "y", NULL}) &&
           (!x ||
            reader_number(reader, x, "x", -SHEET_PLACE_LIMIT, SHEET_PLACE_LIMIT, &point->x)) &&
           (!y || reader_number(reader, y, "y", -SHEET_PLACE_LIMIT, SHEET_PLACE_LIMIT, &point->y));
}

bool read_grid(SheetReader *reader, const Image *image, const cJSON *grid) {
    Sheet *sheet = reader->sheet;
    int w = image->w, h = image->h, margin = 0, spacing = 0;
    if (grid &&
        !check_keys(reader, grid, "grid", (const char *[]){"w", "h", "margin", "spacing", NULL})) {
        return false;
    }
    reader_enter(reader, "grid");
    if (!optional_integer(reader, grid, "w", 1, w, &w) ||
        !optional_integer(reader, grid, "h", 1, h, &h) ||
        !optional_integer(reader, grid, "margin", 0, min_int(image->w - w, image->h - h),
                          &margin) ||
        !optional_integer(reader, grid, "spacing", 0, IMAGE_SIDE_LIMIT, &spacing)) {
        return false;
    }
    int columns = (image->w - margin + spacing) / (w + spacing);
    int rows = (image->h - margin + spacing) / (h + spacing);
    if (!reader_make_frames(reader, (int64_t)columns * rows)) {
        return false;
    }
    for (int i = 0; i < sheet->frame_count; i++) {
        Box source = {margin + i % columns * (w + spacing), margin + i / columns * (h + spacing), w,
                      h};
        sheet->frames[i] = sheet_frame(image, source, (Box){0, 0, w, h}, SHEET_DEFAULT_SECONDS);
    }
    return reader_make_run(reader, "", 0, sheet->frame_count - 1, false) != NULL;
}

static Clip *read_frame_list(SheetReader *reader, const char *name, const cJSON *list) {
    if (!cJSON_IsArray(list) || !list->child) {
        reader_fail(reader, "'frames' must be a list of frame numbers");
        return NULL;
    }
    Clip *clip = reader_make_clip(reader, name, cJSON_GetArraySize(list));
    int count = 0, number = 1;
    for (const cJSON *item = list->child; clip && item; item = item->next) {
        if (!reader_integer(reader, item, "frames", 1, reader->sheet->frame_count, &number)) {
            return NULL;
        }
        clip->steps[count++] =
            (ClipStep){.frame = number - 1, .seconds = reader->sheet->frames[number - 1].seconds};
    }
    return clip;
}

// With no frames of its own, an entry adds to the file's tag of that name.
static Clip *read_steps(SheetReader *reader, const cJSON *entry) {
    Sheet *sheet = reader->sheet;
    if (member(entry, "frames")) {
        return read_frame_list(reader, entry->string, member(entry, "frames"));
    }
    if (member(entry, "from") || member(entry, "to")) {
        int from = 1, to = 1;
        bool read =
            reader_integer(reader, member(entry, "from"), "from", 1, sheet->frame_count, &from) &&
            reader_integer(reader, member(entry, "to"), "to", 1, sheet->frame_count, &to);
        return read ? reader_make_run(reader, entry->string, from - 1, to - 1, false) : NULL;
    }
    const Clip *tag = sheet_clip(sheet, clip_key(entry->string));
    if (!tag) {
        sheet_no_clip(sheet, entry->string, reader->error);
        error_prepend(reader->error, "%s: %s needs 'frames', since ", reader->path, reader->place);
        return NULL;
    }
    return &sheet->clips[tag - sheet->clips];
}

typedef bool StepReader(SheetReader *reader, const cJSON *item, ClipStep *step);

static bool read_duration(SheetReader *reader, const cJSON *item, ClipStep *step) {
    return reader_number(reader, item, "duration", SHEET_SHORTEST_SECONDS, 1e6, &step->seconds);
}

static bool read_motion(SheetReader *reader, const cJSON *item, ClipStep *step) {
    return read_point(reader, item, "a motion", &step->motion);
}

static bool read_event(SheetReader *reader, const cJSON *item, ClipStep *step) {
    if (!cJSON_IsString(item)) {
        return reader_fail(reader, "an event must be a string");
    }
    free(step->event);
    step->event = string_copy(item->valuestring);
    if (!step->event) {
        return error_out_of_memory(reader->error);
    }
    return true;
}

// Reads a table that is keyed by places in the clip.
static bool read_by_step(SheetReader *reader, const cJSON *entry, const char *key, Clip *clip,
                         StepReader *read) {
    const cJSON *table = member(entry, key), *item = NULL;
    if (table && !cJSON_IsArray(table) && !cJSON_IsObject(table)) {
        return reader_fail(reader, "'%s' must be a table keyed by places in the clip", key);
    }
    long place = 0;
    cJSON_ArrayForEach(item, table) {
        char *end = NULL;
        place = item->string ? strtol(item->string, &end, 10) : place + 1;
        if (place < 1 || place > clip->step_count || (end && *end)) {
            return reader_fail(reader, "the keys of '%s' must be from 1 to %d, the clip's length",
                               key, clip->step_count);
        }
        if (!read(reader, item, &clip->steps[place - 1])) {
            return false;
        }
    }
    return true;
}

static bool read_timing(SheetReader *reader, const cJSON *entry, Clip *clip) {
    const cJSON *loop = member(entry, "loop"), *duration = member(entry, "duration");
    if (loop && !cJSON_IsBool(loop)) {
        return reader_fail(reader, "'loop' must be true or false");
    }
    if (loop) {
        clip->length = cJSON_IsTrue(loop) ? 0 : clip->step_count + clip->ping_pong;
    }
    if (!cJSON_IsNumber(duration)) {
        return read_by_step(reader, entry, "duration", clip, read_duration);
    }
    for (int i = 0; i < clip->step_count; i++) {
        if (!read_duration(reader, duration, &clip->steps[i])) {
            return false;
        }
    }
    return true;
}

static bool read_clip(SheetReader *reader, const cJSON *entry) {
    static const char *const keys[] = {"frames", "from",   "to",     "duration",
                                       "loop",   "events", "motion", NULL};
    reader_enter(reader, "clip '%s'", entry->string);
    Clip *clip = check_keys(reader, entry, "a clip", keys) ? read_steps(reader, entry) : NULL;
    return clip && read_timing(reader, entry, clip) &&
           read_by_step(reader, entry, "events", clip, read_event) &&
           read_by_step(reader, entry, "motion", clip, read_motion);
}

bool read_sheet_settings(SheetReader *reader, const cJSON *settings) {
    reader->place[0] = '\0';
    if (!check_keys(reader, settings, "a sprite",
                    (const char *[]){"sheet", "grid", "pivot", "clips", NULL})) {
        return false;
    }
    const cJSON *pivot = member(settings, "pivot"), *clips = member(settings, "clips"),
                *entry = NULL;
    for (int i = 0; pivot && i < reader->sheet->frame_count; i++) {
        if (!read_point(reader, pivot, "pivot", &reader->sheet->frames[i].pivot)) {
            return false;
        }
    }
    if (clips && !cJSON_IsObject(clips) && (!cJSON_IsArray(clips) || clips->child)) {
        return reader_fail(reader, "'clips' must be a table of clips by name");
    }
    cJSON_ArrayForEach(entry, clips) {
        if (!read_clip(reader, entry)) {
            return false;
        }
    }
    return true;
}
