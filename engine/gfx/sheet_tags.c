// Makes clips of Aseprite's tags, and pivots and boxes of its slices. Messages count frames from 0,
// as the file does.
#include "gfx/sheet_reader.h"

#include "base/string.h"
#include "gfx/sheet_names.h"

#include <stdlib.h>
#include <string.h>

enum { REPEAT_LIMIT = 65535 };

#define MISNUMBERED_ADVICE                                                                         \
    "export every frame once, without Selected Frames, Ignore Empty or Split Layers"

// Aseprite writes the count as a string.
static bool read_repeats(SheetReader *reader, const cJSON *item, int *repeats) {
    if (cJSON_IsString(item)) {
        char *end = NULL;
        cJSON number = {.valuedouble = (double)strtol(item->valuestring, &end, 10)};
        number.type = *end ? cJSON_Invalid : cJSON_Number;
        return reader_integer(reader, &number, "repeat", 0, REPEAT_LIMIT, repeats);
    }
    return !item || reader_integer(reader, item, "repeat", 0, REPEAT_LIMIT, repeats);
}

// Aseprite numbers a tag's frames as its timeline does, whatever the export left out or repeated.
// With Split Tags or one tag exported, the frames' names say where it went.
static bool read_tag(SheetReader *reader, const cJSON *tag, const FrameNames *names) {
    const char *name = cJSON_GetStringValue(member(tag, "name"));
    const char *direction = cJSON_GetStringValue(member(tag, "direction"));
    reader_enter(reader, "tag '%s'", name ? name : "");
    int last_frame = reader->sheet->frame_count - 1, from = 0, to = 0, repeats = 0;
    if (!name) {
        return reader_fail(reader, "'name' is missing");
    }
    bool by_name =
        names->moved || (names->by_tag && cJSON_GetNumberValue(member(tag, "to")) > last_frame);
    if (by_name && !frame_names_find_tag(names, name, &from, &to)) {
        return true; // it was not exported
    }
    if (!by_name &&
        (!reader_integer(reader, member(tag, "from"), "from", 0, SHEET_PLACE_LIMIT, &from) ||
         !reader_integer(reader, member(tag, "to"), "to", 0, SHEET_PLACE_LIMIT, &to))) {
        return false;
    }
    if (from > to) {
        warn_at(reader->source->warner, reader->path, 0,
                "the tag '%s' is ignored, since it ends before it begins", name);
        return true;
    }
    if (to > last_frame) {
        warn_at(reader->source->warner, reader->path, 0,
                "the tag '%s' is %s: it covers frames %d to %d, and the last is %d%s", name,
                from > last_frame ? "ignored" : "cut short", from, to, last_frame,
                names->frames ? "; " MISNUMBERED_ADVICE : "");
        if (from > last_frame) {
            return true;
        }
        to = last_frame;
    }
    if (!read_repeats(reader, member(tag, "repeat"), &repeats)) {
        return false;
    }
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    int way = 0;
    while (direction && strcmp(direction, directions[way]) != 0) {
        if (++way == COUNT_OF(directions)) {
            return reader_fail(
                reader, "the direction '%s' is not forward, reverse, pingpong or pingpong_reverse",
                direction);
        }
    }
    if (sheet_clip(reader->sheet, clip_key(name))) {
        warn_at(reader->source->warner, reader->path, 0,
                "the tag '%s' is ignored, since its name is taken", name);
        return true;
    }
    Clip *clip = reader_make_run(reader, name, way % 2 ? to : from, way % 2 ? from : to, way >= 2);
    if (clip && repeats > 0) {
        // Each way of a ping-pong counts as one repeat.
        clip->length = clip->ping_pong ? 1 + (int64_t)repeats * (to - from)
                                       : (int64_t)repeats * clip->step_count;
    }
    return clip != NULL;
}

static bool read_slice(SheetReader *reader, const cJSON *item, Slice *slice) {
    const char *name = cJSON_GetStringValue(member(item, "name"));
    const cJSON *keys = member(item, "keys"), *entry = NULL;
    reader_enter(reader, "slice '%s'", name ? name : "");
    slice->name = string_copy(name ? name : "");
    slice->keys = reader_alloc(reader, cJSON_GetArraySize(keys), sizeof(SliceKey));
    if (!slice->name || !slice->keys) {
        return error_out_of_memory(reader->error);
    }
    cJSON_ArrayForEach(entry, keys) {
        SliceKey *key = &slice->keys[slice->key_count++];
        const cJSON *pivot = member(entry, "pivot");
        int earliest = key == slice->keys ? 0 : key[-1].frame, x = 0, y = 0;
        if (!reader_integer(reader, member(entry, "frame"), "frame", earliest, SHEET_PLACE_LIMIT,
                            &key->frame) ||
            !reader_box(reader, entry, "bounds", &key->box) ||
            (pivot && !reader_pair(reader, pivot, "xy", &x, &y))) {
            return false;
        }
        Box box = key->box;
        key->has_pivot = pivot != NULL;
        key->pivot =
            pivot ? (Vec2){box.x + x, box.y + y} : (Vec2){box.x + box.w / 2.0, box.y + box.h};
    }
    return true;
}

// The slice named "pivot", else the first that has a pivot point.
static const Slice *pivot_slice(const Sheet *sheet) {
    const Slice *found = NULL;
    for (int i = 0; i < sheet->slice_count; i++) {
        const Slice *slice = &sheet->slices[i];
        if (string_equal_any_case(slice->name, "pivot")) {
            return slice;
        }
        found = !found && slice->key_count > 0 && slice->keys[0].has_pivot ? slice : found;
    }
    return found;
}

static void apply_pivots(Sheet *sheet) {
    const Slice *slice = pivot_slice(sheet);
    for (int i = 0; slice && i < slice->key_count; i++) {
        const SliceKey *key = &slice->keys[i];
        int end = min_int(i + 1 < slice->key_count ? key[1].frame : SHEET_PLACE_LIMIT,
                          sheet->frame_count);
        for (int frame = key->frame; frame < end && key->box.w > 0 && key->box.h > 0; frame++) {
            sheet->frames[frame].pivot = key->pivot;
        }
    }
}

static void warn_of_renumbering(const SheetReader *reader, const FrameNames *names) {
    const Sheet *sheet = reader->sheet;
    bool slices_change = false;
    for (int i = 0; i < sheet->slice_count; i++) {
        const Slice *slice = &sheet->slices[i];
        slices_change |= slice->key_count > 0 && slice->keys[slice->key_count - 1].frame > 0;
    }
    if (names->moved && slices_change) {
        warn_at(reader->source->warner, reader->path, 0,
                "slices may be on the wrong frames; export every frame once, without Split Tags");
    } else if (names->misnumbered && (slices_change || sheet->clip_count > 1)) {
        warn_at(reader->source->warner, reader->path, 0,
                "tags and slices may be on the wrong frames: the numbering breaks at '%.100s'; %s",
                names->misnumbered, MISNUMBERED_ADVICE);
    }
}

bool read_tags_and_slices(SheetReader *reader, const cJSON *frames, const cJSON *meta) {
    Sheet *sheet = reader->sheet;
    if (!reader_make_run(reader, "", 0, sheet->frame_count - 1, false)) {
        return false;
    }
    const cJSON *slices = member(meta, "slices"), *tags = member(meta, "frameTags"), *item = NULL;
    if (cJSON_GetArraySize(tags) > SHEET_CLIP_LIMIT) {
        return error_at(reader->error, reader->path, 0, "a sheet has at most %d clips",
                        SHEET_CLIP_LIMIT);
    }
    FrameNames names = frames ? frame_names_read(frames, tags) : (FrameNames){0};
    cJSON_ArrayForEach(item, tags) {
        if (!read_tag(reader, item, &names)) {
            return false;
        }
    }
    sheet->slices = reader_alloc(reader, cJSON_GetArraySize(slices), sizeof(Slice));
    if (!sheet->slices) {
        return false;
    }
    cJSON_ArrayForEach(item, slices) {
        if (!read_slice(reader, item, &sheet->slices[sheet->slice_count++])) {
            return false;
        }
    }
    apply_pivots(sheet);
    warn_of_renumbering(reader, &names);
    return true;
}
