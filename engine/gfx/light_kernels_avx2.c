// The lighting kernels, eight pixels at a time. A pixel is worked on as two 16-bit halves.
#include "gfx/light_kernels.h"

#ifdef KERNELS_X86

#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2")))
#define INLINE KERNEL inline __attribute__((always_inline))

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

INLINE void shine_rows(const LightColumn *given, bool banded) {
    LightColumn column = *given; // a copy, which the stores cannot change
    __m256i shades = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)column.shades));
    __m256i blue_reds = shades & words(255);
    __m256i greens = _mm256_srli_epi32(shades, 8) & _mm256_set1_epi32(255);
    __m256i gain = words(column.gain), full = words(LIGHT_FULL), bands = words(column.bands);
    __m256i height = words(banded ? band_height(column.bands) : 0);
    for (int y = 0; y < column.h; y++) {
        uint64_t strong = column.strong[y], weak = column.weak[y], any = strong | weak;
        if (!any) {
            continue;
        }
        __m256i rest = words(65535U - column.down[y]);
        Pixel *to = column.to + (ptrdiff_t)y * column.stride;
        int end = 64 - __builtin_clzll(any);
        for (int x = __builtin_ctzll(any) & -LIGHT_GROUP; x < end; x += LIGHT_GROUP) {
            __m256i near = _mm256_subs_epu16(rest, load(column.across + x));
            __m256i level = _mm256_mulhi_epu16(_mm256_mulhi_epu16(near, near), gain);
            level = _mm256_min_epu16(level, full);
            if (banded) {
                level = _mm256_add_epi16(_mm256_mullo_epi16(level, bands), words(BAND_ROUNDING));
                level = _mm256_mullo_epi16(_mm256_srli_epi16(level, 8), height);
                level = _mm256_min_epu16(level, full);
            }
            __m256i shade = thirds(strong >> x & 255, weak >> x & 255);
            __m256i blue_red = (__m256i)_mm256_permutevar_ps((__m256)blue_reds, shade);
            __m256i green = (__m256i)_mm256_permutevar_ps((__m256)greens, shade);
            __m256i light = _mm256_srli_epi16(_mm256_mullo_epi16(level, blue_red), 8) |
                            (_mm256_mullo_epi16(level, green) & words(0xFF00));
            _mm256_storeu_si256((__m256i *)(to + x), _mm256_adds_epu8(load(to + x), light));
        }
    }
}

KERNEL void shine(const LightColumn *column) {
    if (column->cone.softness) {
        light_kernels_plain.shine(column);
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
