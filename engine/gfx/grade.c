#include "gfx/grade.h"

#include "gfx/spans.h"
#include "gfx/vectorised.h"

enum { MATRIX_BITS = 12, MEMO_BITS = 11 };

// For each of red, green and blue: the weights of red, green, blue and alpha.
typedef struct Matrix {
    int32_t rows[3][4];
} Matrix;

bool grade_is_neutral(Grade grade) {
    return grade.saturation == 1 && grade.contrast == 1 && grade.red == 1 && grade.green == 1 &&
           grade.blue == 1;
}

// Contrast's offset is a weight of alpha, which makes the matrix right for premultiplied pixels.
static Matrix matrix_of(Grade grade) {
    // Rec. 601's shares of brightness, in 256ths.
    const double luma[3] = {77 / 256.0, 150 / 256.0, 29 / 256.0};
    const double gains[3] = {grade.red, grade.green, grade.blue};
    Matrix matrix;
    for (int row = 0; row < 3; row++) {
        double gain = gains[row] * (1 << MATRIX_BITS);
        for (int column = 0; column < 3; column++) {
            double share = luma[column] * (1 - grade.saturation);
            share += row == column ? grade.saturation : 0;
            matrix.rows[row][column] = draw_round(share * grade.contrast * gain);
        }
        matrix.rows[row][3] = draw_round((1 - grade.contrast) / 2 * gain);
    }
    return matrix;
}

ALWAYS_INLINE void grade_pixels(Pixel *pixels, int count, Matrix matrix, bool mixes) {
    for (int i = 0; i < count; i++) {
        Pixel pixel = pixels[i], graded = pixel & COLOR_BLACK;
        int32_t channels[3] = {(int32_t)(pixel >> 16 & 255), (int32_t)(pixel >> 8 & 255),
                               (int32_t)(pixel & 255)};
        int32_t alpha = (int32_t)(pixel >> 24);
        for (int row = 0; row < 3; row++) {
            const int32_t *weights = matrix.rows[row];
            int32_t sum = weights[3] * alpha + (1 << (MATRIX_BITS - 1));
            for (int column = 0; column < 3; column++) {
                sum += mixes || column == row ? weights[column] * channels[column] : 0;
            }
            graded |= (Pixel)min_int(max_int(sum, 0) >> MATRIX_BITS, alpha) << (16 - 8 * row);
        }
        pixels[i] = graded;
    }
}

// Only saturation mixes one channel into another.
ALWAYS_INLINE void grade_row(Pixel *pixels, int count, Matrix matrix, bool mixes) {
    for (Span span = {0}; span_next(&span, pixels, count);) {
        if (mixes) {
            grade_pixels(pixels + span.x, span.w, matrix, true);
        } else {
            grade_pixels(pixels + span.x, span.w, matrix, false);
        }
    }
}
VECTORISED(grade_row, (Pixel * pixels, int count, Matrix matrix, bool mixes),
           (pixels, count, matrix, mixes))

void grade_apply(Image *image, Grade grade, Simd simd) {
    Matrix matrix = matrix_of(grade);
    for (int y = 0; y < image->h; y++) {
        grade_row_at(simd, image_row(image, y), image->w, matrix, grade.saturation != 1);
    }
}

bool lut_check(const Image *lut, Error *error) {
    if (lut->h < 2 || lut->h > LUT_SIDE_LIMIT || lut->w != lut->h * lut->h) {
        return error_set(error,
                         "a LUT is a row of N squares of N by N px, with N from 2 to %d, such as "
                         "256x16 px; this image is %dx%d px",
                         LUT_SIDE_LIMIT, lut->w, lut->h);
    }
    if (image_coverage(lut, (Box){0, 0, lut->w, lut->h}) != COVERAGE_OPAQUE) {
        return error_set(error, "a LUT must have no transparent pixels");
    }
    return true;
}

// For each value of a channel: the entry at or below it, and how near the next is, out of 256.
typedef struct LutAxis {
    int entry[256], weight[256];
} LutAxis;

// The channels 16 bits apart, so that one multiplication weighs all three.
static inline uint64_t spread(Pixel pixel) {
    return (pixel & 0xFF00FF) | (uint64_t)(pixel & 0xFF00) << 24;
}

// Mixes the four corners of the tetrahedron that the colour lies in, which keeps greys grey.
static inline Pixel look_up(const Image *lut, const LutAxis *axis, Color color) {
    int r = (int)(color >> 16 & 255), g = (int)(color >> 8 & 255), b = (int)(color & 255);
    const Pixel *corner =
        image_row(lut, axis->entry[g]) + (axis->entry[b] * lut->h + axis->entry[r]);
    int red = axis->weight[r], green = axis->weight[g], blue = axis->weight[b];
    int most = max_int(red, max_int(green, blue)), least = min_int(red, min_int(green, blue));
    int middle = red + green + blue - most - least, across = 1 + lut->stride + lut->h;
    int first = red == most ? 1 : green == most ? lut->stride : lut->h;
    int last = blue == least ? lut->h : green == least ? lut->stride : 1;
    uint64_t sum = spread(corner[0]) * (uint64_t)(256 - most) +
                   spread(corner[first]) * (uint64_t)(most - middle) +
                   spread(corner[across - last]) * (uint64_t)(middle - least) +
                   spread(corner[across]) * (uint64_t)least + 0x8000800080;
    return COLOR_BLACK | (Pixel)(sum >> 8 & 0xFF00FF) | (Pixel)(sum >> 32 & 0xFF00);
}

static inline Pixel look_up_pixel(const Image *lut, const LutAxis *axis, Pixel pixel) {
    if (pixel >= COLOR_BLACK) {
        return look_up(lut, axis, pixel);
    }
    return pixel_scale(look_up(lut, axis, color_from_pixel(pixel)), pixel >> 24);
}

void lut_apply(Image *image, const Image *lut, double amount) {
    assert(lut->h >= 2 && lut->w == lut->h * lut->h);
    LutAxis axis;
    for (int value = 0; value < 256; value++) {
        int place = (value * (lut->h - 1) * 256 + 127) / 255;
        axis.entry[value] = min_int(place >> 8, lut->h - 2);
        axis.weight[value] = place - axis.entry[value] * 256;
    }
    uint32_t share = (uint32_t)draw_round(amount * 256);
    // Pixel art has few colours, so most have been worked out already. 0 rightly stays 0.
    struct {
        Pixel from, to;
    } memos[1 << MEMO_BITS] = {0};
    for (int y = 0; y < image->h; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0, w = image->w; x < w; x++) {
            Pixel pixel = row[x];
            uint32_t slot = pixel * 0x9E3779B1U >> (32 - MEMO_BITS);
            if (memos[slot].from != pixel) {
                memos[slot].from = pixel;
                memos[slot].to = pixel_mix(pixel, look_up_pixel(lut, &axis, pixel), share);
            }
            row[x] = memos[slot].to;
        }
    }
}
