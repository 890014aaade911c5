#include "gfx/sheet_reader.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/suggest.h"
#include "gfx/aseprite/aseprite.h"
#include "gfx/image_check.h"
#include "os/heap.h"

#include <stdlib.h>

static bool read_plain_image(SheetReader *reader, const cJSON *grid) {
    const ImageSource *source = reader->source;
    const Image *image = source->load_image(source->user, reader->path, reader->error);
    return image && read_grid(reader, image, grid);
}

static bool read_frames(SheetReader *reader, Buffer *file, const cJSON *grid) {
    if (!file_read(reader->path, file, reader->error)) {
        return false;
    }
    if (aseprite_is_document(file->data, file->size)) {
        return grid ? read_plain_image(reader, grid) : read_document_sheet(reader, file);
    }
    if (image_has_known_format(file->data, file->size)) {
        return read_plain_image(reader, grid);
    }
    if (!file_read_text(reader->path, file, reader->error)) {
        return false;
    }
    const char *first = file->size ? file->data + strspn(file->data, " \t\r\n") : "";
    if (*first != '{' && *first != '[' && !path_ends_with(reader->path, ".json")) {
        return read_plain_image(reader, grid); // which names the format
    }
    if (grid) {
        return reader_fail(reader, "'grid' is for a plain image; this file lists its own frames");
    }
    cJSON *root = json_parse(reader->path, file->data, file->size, reader->error);
    bool read = root && read_json_sheet(reader, root);
    cJSON_Delete(root);
    return read;
}

Sheet *sheet_load(const char *path, const char *settings, const ImageSource *source, Error *error) {
    SheetReader reader = {.path = path, .source = source, .error = error};
    reader.sheet = reader_alloc(&reader, 1, sizeof(Sheet));
    const char *text = *settings ? settings : "{}";
    cJSON *root = json_parse(path, text, strlen(text), error);
    Buffer file = {0};
    if (!reader.sheet || !root || !read_frames(&reader, &file, member(root, "grid")) ||
        !read_sheet_settings(&reader, root)) {
        sheet_destroy(reader.sheet);
        reader.sheet = NULL;
    }
    buffer_free(&file);
    cJSON_Delete(root);
    return reader.sheet;
}

size_t sheet_bytes_held(const Sheet *sheet) {
    size_t bytes = heap_bytes(sheet) + heap_bytes(sheet->own_images) + heap_bytes(sheet->frames) +
                   heap_bytes(sheet->clips) + heap_bytes(sheet->slices);
    for (int i = 0; i < sheet->clip_count; i++) {
        const Clip *clip = &sheet->clips[i];
        bytes += heap_bytes(clip->steps) + heap_bytes(clip->name);
        for (int step = 0; step < clip->step_count; step++) {
            bytes += heap_bytes(clip->steps[step].event);
        }
    }
    for (int i = 0; i < sheet->slice_count; i++) {
        bytes += heap_bytes(sheet->slices[i].keys) + heap_bytes(sheet->slices[i].name);
    }
    for (int i = 0; sheet->own_images && i < sheet->frame_count; i++) {
        bytes += image_bytes_held(sheet->own_images[i]);
    }
    return bytes;
}

void sheet_destroy(Sheet *sheet) {
    if (!sheet) {
        return;
    }
    for (int i = 0; i < sheet->clip_count; i++) {
        for (int step = 0; step < sheet->clips[i].step_count; step++) {
            free(sheet->clips[i].steps[step].event);
        }
        free(sheet->clips[i].steps);
        free(sheet->clips[i].name);
    }
    for (int i = 0; i < sheet->slice_count; i++) {
        free(sheet->slices[i].keys);
        free(sheet->slices[i].name);
    }
    for (int i = 0; sheet->own_images && i < sheet->frame_count; i++) {
        image_destroy(sheet->own_images[i]);
    }
    free(sheet->own_images);
    free(sheet->frames);
    free(sheet->clips);
    free(sheet->slices);
    free(sheet);
}

uint64_t clip_key(const char *name) {
    return *name ? hash_bytes(0, name, strlen(name)) : 0;
}

const Clip *sheet_clip(const Sheet *sheet, uint64_t key) {
    for (int i = 0; i < sheet->clip_count; i++) {
        if (sheet->clips[i].key == key) {
            return &sheet->clips[i];
        }
    }
    return NULL;
}

bool sheet_no_clip(const Sheet *sheet, const char *name, Error *error) {
    error_set(error, "the sprite has no clip '%s'", name);
    Suggestion suggestion = {.wrong = name};
    for (int i = 1; i < sheet->clip_count; i++) {
        suggestion_offer(&suggestion, sheet->clips[i].name);
    }
    for (int i = 1; !suggestion.best && i < min_int(sheet->clip_count, 32); i++) {
        error_append(error, "%s%s", i == 1 ? "; it has " : ", ", sheet->clips[i].name);
    }
    return suggestion_append(&suggestion, error);
}

const Slice *sheet_slice(const Sheet *sheet, const char *name) {
    for (int i = 0; i < sheet->slice_count; i++) {
        if (strcmp(sheet->slices[i].name, name) == 0) {
            return &sheet->slices[i];
        }
    }
    return NULL;
}

bool sheet_no_slice(const Sheet *sheet, const char *name, Error *error) {
    Suggestion suggestion = {.wrong = name};
    for (int i = 0; i < sheet->slice_count; i++) {
        suggestion_offer(&suggestion, sheet->slices[i].name);
    }
    error_set(error, "the sprite has no slice '%s'", name);
    return suggestion_append(&suggestion, error);
}

bool sheet_slice_rect(const Sheet *sheet, const Slice *slice, int frame, Rect *rect) {
    Box box = {0};
    for (int i = 0; i < slice->key_count && slice->keys[i].frame <= frame; i++) {
        box = slice->keys[i].box;
    }
    Vec2 pivot = sheet->frames[frame].pivot;
    *rect = (Rect){box.x - pivot.x, box.y - pivot.y, box.w, box.h};
    return box.w > 0 && box.h > 0;
}
