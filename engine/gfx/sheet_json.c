// Reads the JSON that Aseprite and TexturePacker export. Messages count frames from 0, as the file
// does.
#include "gfx/sheet_reader.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>

// With no name, it is the PNG that is named as the sheet is.
static const Image *read_image(SheetReader *reader, const char *name) {
    const char *own = path_base_name(reader->path), *extension = strrchr(own, '.');
    Path same;
    (void)snprintf(same.text, sizeof same.text, "%.*s.png",
                   (int)(extension ? (size_t)(extension - own) : strlen(own)), own);
    const Image *image =
        image_source_load(reader->source, reader->path, name ? name : same.text, reader->error);
    if (!image) {
        error_prepend(reader->error, "%s: %s: ", reader->path, reader->place);
    }
    return image;
}

static bool read_frame(SheetReader *reader, const cJSON *item, const Image *image,
                       SheetFrame *frame) {
    Box box;
    if (!reader_box(reader, item, "frame", &box)) {
        return false;
    }
    // The size of a rotated frame is given as it is when upright.
    bool rotated = cJSON_IsTrue(member(item, "rotated"));
    Box source = rotated ? (Box){box.x, box.y, box.h, box.w} : box;
    if (source.w > 0 && source.h > 0 && !image_holds(image, source)) {
        return reader_fail(reader, "%dx%d at (%d, %d) is outside the image, which is %dx%d",
                           source.w, source.h, source.x, source.y, image->w, image->h);
    }
    Box placed = {0, 0, box.w, box.h};
    const cJSON *trim = member(item, "spriteSourceSize"), *size = member(item, "sourceSize");
    const cJSON *duration = member(item, "duration");
    double milliseconds = SHEET_DEFAULT_SECONDS * 1000;
    if ((trim && !reader_pair(reader, trim, "xy", &placed.x, &placed.y)) ||
        (size && !reader_pair(reader, size, "wh", &placed.w, &placed.h)) ||
        (duration && !reader_number(reader, duration, "duration", 0, 1e9, &milliseconds))) {
        return false;
    }
    double trimmed_w = cJSON_GetNumberValue(member(trim, "w"));
    double trimmed_h = cJSON_GetNumberValue(member(trim, "h"));
    // Aseprite counts its Inner Padding in 'frame' alone.
    double padding = (box.w - trimmed_w) / 2;
    if (padding > 0 && padding == floor(padding) && 2 * padding < min_int(box.w, box.h) &&
        padding == (box.h - trimmed_h) / 2) {
        int side = (int)padding;
        source = (Box){source.x + side, source.y + side, source.w - 2 * side, source.h - 2 * side};
    }
    // Nothing was trimmed from a frame of full size. Aseprite's Split Grid writes the cell's place
    // on the canvas here.
    if (size && trimmed_w == placed.w && trimmed_h == placed.h) {
        placed.x = placed.y = 0;
    }
    *frame = sheet_frame(image, source, placed, milliseconds / 1000);
    frame->rotated = rotated;
    return true;
}

static int count_frames(const cJSON *page) {
    return cJSON_GetArraySize(member(page, "frames"));
}

// Reads the frames that share one image, from the sheet's frame `*next` on. `place` is the page's
// place in the file, for messages.
static bool read_page(SheetReader *reader, const cJSON *page, const char *place, int *next) {
    const cJSON *name = member(page, "image"), *item = NULL;
    reader_enter(reader, "%simage", *place ? place : "meta.");
    const Image *image = read_image(
        reader, cJSON_GetStringValue(*place ? name : member(member(page, "meta"), "image")));
    if (!image) {
        return false;
    }
    int index = 0;
    cJSON_ArrayForEach(item, member(page, "frames")) {
        reader_enter(reader, "%sframes[%d]", place, index++);
        if (!read_frame(reader, item, image, &reader->sheet->frames[(*next)++])) {
            return false;
        }
    }
    return true;
}

// TexturePacker's layout for Phaser 3, in which a sheet may span several images.
static bool read_textures(SheetReader *reader, const cJSON *textures) {
    const cJSON *page = NULL;
    int64_t count = 0;
    cJSON_ArrayForEach(page, textures) {
        count += count_frames(page);
    }
    if (!reader_make_frames(reader, count)) {
        return false;
    }
    int next = 0, index = 0;
    cJSON_ArrayForEach(page, textures) {
        char place[32];
        (void)snprintf(place, sizeof place, "textures[%d].", index++);
        if (!read_page(reader, page, place, &next)) {
            return false;
        }
    }
    return true;
}

bool read_json_sheet(SheetReader *reader, const cJSON *root) {
    const cJSON *frames = member(root, "frames"), *textures = member(root, "textures");
    const cJSON *meta = member(root, "meta");
    if (cJSON_IsArray(frames) || cJSON_IsObject(frames)) {
        return reader_make_frames(reader, count_frames(root)) &&
               read_page(reader, root, "", &(int){0}) && read_tags_and_slices(reader, frames, meta);
    }
    if (cJSON_IsArray(textures)) {
        return read_textures(reader, textures) && read_tags_and_slices(reader, NULL, meta);
    }
    return reader_fail(reader,
                       "not an Aseprite or TexturePacker sheet: it has no list of 'frames'");
}
