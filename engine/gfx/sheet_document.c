// Makes a sheet of an Aseprite document. Each frame gets an image of its own, no larger than its
// cels.
#include "gfx/sheet_reader.h"

#include "gfx/aseprite/aseprite.h"

static bool render_frames(SheetReader *reader, Aseprite *document) {
    Sheet *sheet = reader->sheet;
    sheet->own_images = reader_alloc(reader, sheet->frame_count, sizeof(Image *));
    if (!sheet->own_images) {
        return false;
    }
    Box canvas = aseprite_canvas(document);
    for (int i = 0; i < sheet->frame_count; i++) {
        Box bounds = aseprite_frame_bounds(document, i);
        Box part = bounds.w > 0 && bounds.h > 0 ? bounds : (Box){0, 0, 1, 1};
        sheet->own_images[i] = aseprite_render(document, i, part, NULL, reader->error);
        if (!sheet->own_images[i]) {
            return false;
        }
        sheet->frames[i] = sheet_frame(sheet->own_images[i], (Box){0, 0, part.w, part.h},
                                       (Box){part.x, part.y, canvas.w, canvas.h},
                                       aseprite_frame_milliseconds(document, i) / 1000.0);
    }
    return true;
}

bool read_document_sheet(SheetReader *reader, const Buffer *file) {
    Aseprite *document =
        aseprite_open(reader->path, file->data, file->size, reader->source->warner, reader->error);
    bool read = document && reader_make_frames(reader, aseprite_frame_count(document)) &&
                render_frames(reader, document) &&
                read_tags_and_slices(reader, NULL, aseprite_meta(document));
    aseprite_close(document);
    return read;
}
