// Aseprite documents, as a tileset's image and as a sprite sheet.
#include "support.h"

#include "gfx/aseprite/aseprite.h"
#include "gfx/sheet.h"

// A larger canvas runs the same code for longer.
enum { SIDE_LIMIT = 512 };

static bool is_quick(const uint8_t *data, size_t size) {
    Error error;
    Aseprite *document = aseprite_open("art.ase", data, size, NULL, &error);
    Box canvas = document ? aseprite_canvas(document) : (Box){0};
    aseprite_close(document);
    return canvas.w <= SIDE_LIMIT && canvas.h <= SIDE_LIMIT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!aseprite_is_document(data, size) || !is_quick(data, size)) {
        return 0;
    }
    Path path = fuzz_write("art.ase", data, size);
    Error error = {""};
    Image *image = image_load(path.text, NULL, &error);
    if (!image) {
        fuzz_check_refusal(&error);
    }
    Sheet *sheet = sheet_load(path.text, "", &(ImageSource){0}, &error);
    if (!sheet) {
        fuzz_check_refusal(&error);
    }
    for (int i = 0; sheet && i < sheet->frame_count; i++) {
        const SheetFrame *frame = &sheet->frames[i];
        Box placed = {(int)frame->offset.x, (int)frame->offset.y, frame->source.w, frame->source.h};
        REQUIRE(image_holds(frame->image, frame->source) && frame->seconds > 0);
        REQUIRE(!image || image_holds(image, placed));
    }
    sheet_destroy(sheet);
    image_destroy(image);
    return 0;
}
