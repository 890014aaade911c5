// Reads the JSON that Aseprite exports. Messages count frames from 0, as the file does.
#include "gfx/sheet_reader.h"

#include "base/path.h"
#include "base/string.h"
#include "gfx/sheet_names.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_LIMIT = 1 << 20, REPEAT_LIMIT = 65535 };

#define MISNUMBERED_ADVICE "export every frame once, without Ignore Empty or Split Layers"

static bool read_pair(SheetReader *reader, const cJSON *object, const char *keys, int *first,
                      int *second) {
    const char first_key[] = {keys[0], 0}, second_key[] = {keys[1], 0};
    int low = keys[0] == 'w' ? 0 : -PLACE_LIMIT;
    return reader_integer(reader, member(object, first_key), first_key, low, PLACE_LIMIT, first) &&
           reader_integer(reader, member(object, second_key), second_key, low, PLACE_LIMIT, second);
}

static bool read_box(SheetReader *reader, const cJSON *holder, const char *key, Box *box) {
    const cJSON *object = member(holder, key);
    if (!object) {
        return reader_fail(reader, "'%s' is missing", key);
    }
    return read_pair(reader, object, "xy", &box->x, &box->y) &&
           read_pair(reader, object, "wh", &box->w, &box->h);
}

// The name in the file is often a path on the artist's machine.
static bool read_image(SheetReader *reader, const char *name) {
    const SheetSource *source = reader->source;
    Path given = path_beside(reader->path, name ? name : path_base_name(reader->path));
    char *extension = strrchr(given.text, '.');
    if (!name && extension && string_equal_any_case(extension, ".json")) {
        memcpy(extension, ".png", sizeof ".png");
    }
    Path beside = path_beside(reader->path, path_base_name(given.text));
    // A copy of a game must not go on using the original's picture.
    bool prefer_beside = name && name[0] == '/' && path_is_file(beside.text);
    bool found = !prefer_beside && path_find_any_case(&given, source->warner);
    if (!found) {
        path_find_any_case(&beside, source->warner);
    }
    reader->sheet->image =
        source->load_image(source->user, found ? given.text : beside.text, reader->error);
    return reader->sheet->image || error_prepend(reader->error, "%s: meta.image: ", reader->path);
}

static bool read_frame(SheetReader *reader, const cJSON *item, SheetFrame *frame) {
    if (cJSON_IsTrue(member(item, "rotated"))) {
        return reader_fail(reader,
                           "rotated frames are not supported; pack the sheet without rotation");
    }
    if (!read_box(reader, item, "frame", &frame->source)) {
        return false;
    }
    const Image *image = reader->sheet->image;
    Box source = frame->source;
    if (source.w > 0 && source.h > 0 && !image_holds(image, source)) {
        return reader_fail(reader, "%dx%d at (%d, %d) is outside the image, which is %dx%d",
                           source.w, source.h, source.x, source.y, image->w, image->h);
    }
    Box placed = {0, 0, source.w, source.h};
    const cJSON *trim = member(item, "spriteSourceSize"), *size = member(item, "sourceSize");
    const cJSON *duration = member(item, "duration");
    double milliseconds = SHEET_DEFAULT_SECONDS * 1000;
    if ((trim && !read_pair(reader, trim, "xy", &placed.x, &placed.y)) ||
        (size && !read_pair(reader, size, "wh", &placed.w, &placed.h)) ||
        (duration && !reader_number(reader, duration, "duration", 0, 1e9, &milliseconds))) {
        return false;
    }
    // Aseprite counts its Inner Padding in 'frame' alone.
    const cJSON *trimmed_w = member(trim, "w"), *trimmed_h = member(trim, "h");
    double padding = (source.w - cJSON_GetNumberValue(trimmed_w)) / 2;
    if (padding > 0 && padding == floor(padding) && 2 * padding < min_int(source.w, source.h) &&
        padding == (source.h - cJSON_GetNumberValue(trimmed_h)) / 2) {
        int side = (int)padding;
        source = (Box){source.x + side, source.y + side, source.w - 2 * side, source.h - 2 * side};
    }
    *frame = (SheetFrame){source,
                          {placed.x, placed.y},
                          {placed.w / 2.0, placed.h},
                          placed.w,
                          placed.h,
                          fmax(milliseconds / 1000, SHEET_SHORTEST_SECONDS)};
    return true;
}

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
    if (!by_name && (!reader_integer(reader, member(tag, "from"), "from", 0, last_frame, &from) ||
                     !reader_integer(reader, member(tag, "to"), "to", from, last_frame, &to))) {
        return names->misnumbered && error_append(reader->error, "; " MISNUMBERED_ADVICE);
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
        if (!reader_integer(reader, member(entry, "frame"), "frame", earliest, PLACE_LIMIT,
                            &key->frame) ||
            !read_box(reader, entry, "bounds", &key->box) ||
            (pivot && !read_pair(reader, pivot, "xy", &x, &y))) {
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
        int end =
            min_int(i + 1 < slice->key_count ? key[1].frame : PLACE_LIMIT, sheet->frame_count);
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

static bool read_tags_and_slices(SheetReader *reader, const cJSON *frames, const cJSON *meta) {
    Sheet *sheet = reader->sheet;
    const cJSON *slices = member(meta, "slices"), *tags = member(meta, "frameTags"), *item = NULL;
    if (cJSON_GetArraySize(tags) > SHEET_CLIP_LIMIT) {
        return error_at(reader->error, reader->path, 0, "a sheet has at most %d clips",
                        SHEET_CLIP_LIMIT);
    }
    FrameNames names = frame_names_read(frames, tags);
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

bool read_aseprite(SheetReader *reader, const cJSON *root) {
    const cJSON *frames = member(root, "frames"), *meta = member(root, "meta"), *item = NULL;
    if (!cJSON_IsArray(frames) && !cJSON_IsObject(frames)) {
        return reader_fail(reader, "not an Aseprite sheet: it has no list of 'frames'");
    }
    if (!reader_make_frames(reader, cJSON_GetArraySize(frames)) ||
        !read_image(reader, cJSON_GetStringValue(member(meta, "image")))) {
        return false;
    }
    int count = 0;
    cJSON_ArrayForEach(item, frames) {
        reader_enter(reader, "frames[%d]", count);
        if (!read_frame(reader, item, &reader->sheet->frames[count++])) {
            return false;
        }
    }
    return reader_make_run(reader, "", 0, count - 1, false) &&
           read_tags_and_slices(reader, frames, meta);
}
