#include "documents.h"

#include "base/file.h"

#include <string.h>
#include <zlib.h>

enum { HEADER_SIZE = 128, FRAME_COUNT_AT = 6, CHUNK_COUNT_AT = 6 };

static void set_size(Document *document, size_t at) {
    for (size_t i = 0; i < 4; i++) {
        document->file.data[at + i] = (char)((document->file.size - at) >> 8 * i);
    }
}

static void append(Document *document, const void *bytes, size_t size) {
    buffer_append(&document->file, bytes, size);
    if (document->chunk_at) {
        set_size(document, document->chunk_at);
    }
    if (document->frame_at) {
        set_size(document, document->frame_at);
        set_size(document, 0);
    }
}

void document_put(Document *document, const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        const char *text = *format == 's' ? va_arg(values, const char *) : NULL;
        unsigned value = text ? (unsigned)strlen(text) : (unsigned)va_arg(values, int);
        unsigned size = *format == 'z' ? value : *format == 'b' ? 1 : *format == 'd' ? 4 : 2;
        for (unsigned i = 0; i < size; i++) {
            append(document, &(uint8_t){*format == 'z' ? 0 : (uint8_t)(value >> 8 * i)}, 1);
        }
        if (text) {
            append(document, text, value);
        }
    }
    va_end(values);
}

Document document_begin(int w, int h, int bits, int flags) {
    Document document = {0};
    document_put(&document, "dwwwwwdwzbz", 0, 0xA5E0, 0, w, h, bits, flags, 100, 8, 1, 99);
    assert_int_equal(document.file.size, HEADER_SIZE);
    document_frame(&document, 0);
    return document;
}

void document_frame(Document *document, int milliseconds) {
    size_t at = document->file.size;
    document->frame_at = document->chunk_at = 0;
    document->file.data[FRAME_COUNT_AT]++;
    document_put(document, "d", 0);
    document->frame_at = at;
    document_put(document, "wwwz", 0xF1FA, 0, milliseconds, 6);
}

void document_chunk(Document *document, int type) {
    size_t at = document->file.size;
    document->chunk_at = 0;
    document->file.data[document->frame_at + CHUNK_COUNT_AT]++;
    document_put(document, "d", 0);
    document->chunk_at = at;
    document_put(document, "w", type);
}

void document_deflate(Document *document, const void *bytes, size_t size) {
    unsigned char packed[1024];
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, bytes, size), Z_OK);
    append(document, packed, packed_size);
}

void document_layer(Document *document, LayerFields layer) {
    document_chunk(document, 0x2004);
    document_put(document, "wwwzwbzs", layer.flags, layer.type, layer.level, 4, layer.blend,
                 255 - layer.fade, 3, "Layer");
    if (layer.type == TILEMAP_LAYER) {
        document_put(document, "d", 0);
    }
}

void document_cel(Document *document, CelFields cel, int type) {
    document_chunk(document, 0x2005);
    document_put(document, "wwwbwwz", cel.layer, cel.x, cel.y, 255 - cel.fade, type, cel.z_index,
                 5);
}

static void put_colors(Document *document, CelFields cel, int w, int h, const Color *colors) {
    Buffer rgba = {0};
    for (int i = 0; i < w * h; i++) {
        Color color = colors[i];
        buffer_append(&rgba, (uint8_t[]){color >> 16, color >> 8, color, color >> 24}, 4);
    }
    document_cel(document, cel, COMPRESSED_CEL);
    document_put(document, "ww", w, h);
    document_deflate(document, rgba.data, rgba.size);
    buffer_free(&rgba);
}

void document_picture(Document *document, CelFields cel, const char *rows) {
    Image *image = picture(rows);
    for (int i = 0; i < image->w * image->h; i++) {
        image->pixels[i] = color_from_pixel(image->pixels[i]);
    }
    put_colors(document, cel, image->w, image->h, image->pixels);
    image_destroy(image);
}

void document_pixel(Document *document, CelFields cel, Color color) {
    put_colors(document, cel, 1, 1, &color);
}

LoadedSheet document_load(Document *document, const char *name, const char *settings) {
    Path path = scratch_path(name);
    Error error;
    assert_true(file_write_atomic(path.text, document->file.data, document->file.size, &error));
    buffer_free(&document->file);
    return sheet_from_file(path.text, settings);
}
