// The lighting kernels, eight pixels at a time. A pixel is worked on as two 16-bit halves.
#include "gfx/light_kernels.h"

#ifdef KERNELS_X86

#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2")))
#define INLINE KERNEL inline __attribute__((always_inline))

enum { PREFETCH_ROWS = 4 };

INLINE __m256i load(const uint32_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

INLINE __m256i words(uint32_t value) {
    return _mm256_set1_epi16((short)value);
}

// Each cell's place in `shades`.
INLINE __m256i thirds(uint32_t strong, uint32_t weak) {
    __m256i bits = _mm256_srlv_epi32(_mm256_set1_epi32((int)(strong << 16 | weak)),
                                     _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    return _mm256_madd_epi16(bits & words(1), _mm256_set1_epi32(2 << 16 | 1));
}

// What turns a distance into a level, in every half.
typedef struct Falloff {
    __m256i gain, bands, band_height;
    bool banded;
} Falloff;

INLINE void shine_group(Pixel *to, __m256i near, Falloff falloff, __m256i blue_red, __m256i green) {
    __m256i level = _mm256_mulhi_epu16(_mm256_mulhi_epu16(near, near), falloff.gain);
    level = _mm256_min_epu16(level, words(LIGHT_FULL));
    if (falloff.banded) {
        level = _mm256_add_epi16(_mm256_mullo_epi16(level, falloff.bands), words(BAND_ROUNDING));
        level = _mm256_mullo_epi16(_mm256_srli_epi16(level, 8), falloff.band_height);
        level = _mm256_min_epu16(level, words(LIGHT_FULL));
    }
    __m256i light = _mm256_srli_epi16(_mm256_mullo_epi16(level, blue_red), 8) |
                    (_mm256_mullo_epi16(level, green) & words(0xFF00));
    _mm256_storeu_si256((__m256i *)to, _mm256_adds_epu8(load(to), light));
}

// For a row that is partly in shadow, or has a rim.
INLINE void shine_mixed_row(const LightColumn *column, int y, uint64_t wanted, Falloff falloff) {
    __m256i shades = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)column->shades));
    __m256 blue_reds = (__m256)(shades & words(255));
    __m256 greens = (__m256)(_mm256_srli_epi32(shades, 8) & _mm256_set1_epi32(255));
    __m256i rest = words(65535U - column->down[y]);
    uint64_t strong = column->strong[y], weak = column->weak[y];
    Pixel *to = column->to + (ptrdiff_t)y * column->stride;
    const uint32_t *across = column->across;
    int end = 64 - __builtin_clzll(wanted);
    for (int x = __builtin_ctzll(wanted) & -LIGHT_GROUP; x < end; x += LIGHT_GROUP) {
        __m256i shade = thirds(strong >> x & 255, weak >> x & 255);
        shine_group(to + x, _mm256_subs_epu16(rest, load(across + x)), falloff,
                    (__m256i)_mm256_permutevar_ps(blue_reds, shade),
                    (__m256i)_mm256_permutevar_ps(greens, shade));
    }
}

INLINE void shine_rows(const LightColumn *column, bool banded) {
    Falloff falloff = {words(column->gain), words(column->bands),
                       words(banded ? band_height(column->bands) : 0), banded};
    __m256i blue_red = _mm256_set1_epi32((int)(column->shades[3] & 0xFF00FF));
    __m256i green = _mm256_set1_epi32((int)(column->shades[3] >> 8 & 255));
    const uint32_t *across = column->across;
    for (int y = 0; y < column->h; y++) {
        uint32_t left = 65535U - column->down[y];
        __m256i reached = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)left), load(column->nearest));
        unsigned groups = (unsigned)_mm256_movemask_ps((__m256)reached);
        if (!groups) {
            continue;
        }
        int first = __builtin_ctz(groups) * LIGHT_GROUP,
            end = (32 - __builtin_clz(groups)) * LIGHT_GROUP;
        uint64_t inside = ~0ULL << first & ~0ULL >> (64 - end);
        uint64_t strong = column->strong[y] & inside, weak = column->weak[y] & inside;
        Pixel *to = column->to + (ptrdiff_t)y * column->stride;
        // The processor does not foresee a walk down a column.
        for (int x = first; x < end && y + PREFETCH_ROWS < column->h; x += 2 * LIGHT_GROUP) {
            __builtin_prefetch(to + PREFETCH_ROWS * (ptrdiff_t)column->stride + x);
        }
        if ((strong & weak) == inside) {
            __m256i rest = words(left);
            for (int x = first; x < end; x += LIGHT_GROUP) {
                shine_group(to + x, _mm256_subs_epu16(rest, load(across + x)), falloff, blue_red,
                            green);
            }
        } else if (strong | weak) {
            shine_mixed_row(column, y, strong | weak, falloff);
        }
    }
}

KERNEL void shine(const LightColumn *column) {
    if (column->cone.softness) {
        light_shine_any(column, SIMD_AVX2);
    } else if (column->bands) {
        shine_rows(column, true);
    } else {
        shine_rows(column, false);
    }
}

// channel_multiply on the low byte of each half.
INLINE __m256i multiply_bytes(__m256i a, __m256i b) {
    return _mm256_mulhi_epu16(_mm256_add_epi16(_mm256_mullo_epi16(a, b), words(128)), words(257));
}

KERNEL void multiply(Pixel *to, const Pixel *by, int count) {
    int x = 0;
    for (; x + LIGHT_GROUP <= count; x += LIGHT_GROUP) {
        __m256i a = load(to + x), b = load(by + x);
        __m256i low = multiply_bytes(a & words(255), b & words(255));
        __m256i high = multiply_bytes(_mm256_srli_epi16(a, 8), _mm256_srli_epi16(b, 8));
        _mm256_storeu_si256((__m256i *)(to + x), low | _mm256_slli_epi16(high, 8));
    }
    if (x < count) {
        light_kernels_plain.multiply(to + x, by + x, count - x);
    }
}

KERNEL void add(Pixel *to, const Pixel *from, int count) {
    int x = 0;
    for (; x + LIGHT_GROUP <= count; x += LIGHT_GROUP) {
        __m256i below = load(to + x);
        __m256i alpha =
            _mm256_mullo_epi32(_mm256_srli_epi32(below, 24), _mm256_set1_epi32(0x01010101));
        __m256i sum = _mm256_min_epu8(_mm256_adds_epu8(below, load(from + x)), alpha);
        _mm256_storeu_si256((__m256i *)(to + x), sum);
    }
    if (x < count) {
        light_kernels_plain.add(to + x, from + x, count - x);
    }
}

const LightKernels light_kernels_avx2 = {shine, multiply, add};

#endif
