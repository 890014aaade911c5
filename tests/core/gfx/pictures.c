#include "pictures.h"

#include "base/buffer.h"

static const char symbols[] = ".#rgb+123456789";

static Pixel pixel_of(char symbol) {
    static const Pixel named[] = {0, COLOR_WHITE, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80808080};
    int index = (int)(strchr(symbols, symbol) - symbols);
    return index < COUNT_OF(named) ? named[index] : COLOR_BLACK | 0x111111U * (symbol - '0');
}

Image *picture(const char *rows) {
    int w = (int)strcspn(rows, " "), h = ((int)strlen(rows) + 1) / (w + 1);
    Image *image = image_create(w, h);
    for (int i = 0; i < w * h; i++) {
        image->pixels[i] = pixel_of(rows[i + i / w]);
    }
    image->coverage = image_coverage(image, whole(image));
    return image;
}

Image *random_picture(Rng *rng, int w, int h, Coverage coverage) {
    Image *image = image_create(w, h);
    for (int i = 0; i < w * h; i++) {
        Color color = (Color)rng_next(rng);
        if (coverage != COVERAGE_BLENDED) {
            color = coverage == COVERAGE_OPAQUE || color >> 31 ? color | COLOR_BLACK : 0;
        }
        image->pixels[i] = pixel_from_color(color);
    }
    image->coverage = coverage;
    return image;
}

Box whole(const Image *image) {
    return (Box){0, 0, image->w, image->h};
}

void assert_same_pixels(const Image *a, const Image *b) {
    assert_true(a->w == b->w && a->h == b->h);
    for (int y = 0; y < a->h; y++) {
        assert_memory_equal(image_row(a, y), image_row(b, y), (size_t)a->w * sizeof(Pixel));
    }
}

static Image rasterise_with(DrawList *list, Simd simd) {
    Image canvas = {0};
    assert_true(image_resize(&canvas, list->bounds.w, list->bounds.h));
    image_clear(&canvas, 0);
    raster_draw(list, &canvas, simd);
    return canvas;
}

Image rasterise(DrawList *list) {
    Image plain = rasterise_with(list, SIMD_NONE);
    for (Simd simd = SIMD_AVX2; simd <= simd_best(); simd++) {
        Image fast = rasterise_with(list, simd);
        assert_same_pixels(&plain, &fast);
        image_free(&fast);
    }
    return plain;
}

void check_canvas(const Image *canvas, const char *rows, const char *file, int line) {
    Buffer text = {0};
    for (int y = 0; y < canvas->h; y++) {
        buffer_append(&text, " ", y > 0);
        for (int x = 0; x < canvas->w; x++) {
            const char *symbol = symbols;
            while (*symbol && pixel_of(*symbol) != image_row(canvas, y)[x]) {
                symbol++;
            }
            buffer_append(&text, *symbol ? symbol : "?", 1);
        }
    }
    _assert_string_equal(text.data, rows, file, line);
    buffer_free(&text);
}

void check_drawn(DrawList *list, const char *rows, const char *file, int line) {
    Image canvas = rasterise(list);
    check_canvas(&canvas, rows, file, line);
    draw_list_begin(list, canvas.w, canvas.h);
    image_free(&canvas);
}
