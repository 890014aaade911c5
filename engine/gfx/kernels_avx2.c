// The operations that kernels_simd.h needs, eight pixels at a time.
#include "gfx/kernels.h"

#ifdef KERNELS_X86

#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2")))
#define INLINE KERNEL inline __attribute__((always_inline))

enum { LANES = 8 };
typedef uint32_t Lanes __attribute__((vector_size(32)));
typedef uint16_t Words __attribute__((vector_size(32)));

INLINE Lanes lane_numbers(void) {
    return (Lanes){0, 1, 2, 3, 4, 5, 6, 7};
}

INLINE __m256i first_lanes(int count) {
    return (__m256i)(lane_numbers() - (uint32_t)count);
}

// Loads and stores touch the first `count` lanes, or all if there are fewer. The rest load as 0.
INLINE Lanes load(const Pixel *from, int count) {
    return (Lanes)(count >= LANES ? _mm256_loadu_si256((const __m256i *)from)
                                  : _mm256_maskload_epi32((const int *)from, first_lanes(count)));
}

INLINE void store(Pixel *to, Lanes pixels, int count) {
    if (count >= LANES) {
        _mm256_storeu_si256((__m256i *)to, (__m256i)pixels);
    } else {
        _mm256_maskstore_epi32((int *)to, first_lanes(count), (__m256i)pixels);
    }
}

// A masked store would do, but AMD's processors take far longer over one than over a blend.
INLINE void store_opaque(Pixel *to, Lanes pixels, int count) {
    __m256 above = (__m256)pixels;
    store(to, (Lanes)_mm256_blendv_ps((__m256)load(to, count), above, above), count);
}

INLINE Lanes reverse(Lanes pixels, int count) {
    Lanes order = (uint32_t)count - 1 - lane_numbers();
    return (Lanes)_mm256_permutevar8x32_epi32((__m256i)pixels, (__m256i)order);
}

// Lanes whose top bit in `wanted` is clear give 0.
INLINE Lanes gather(const Pixel *from, Lanes index, Lanes wanted) {
    return (Lanes)_mm256_mask_i32gather_epi32(_mm256_setzero_si256(), (const int *)from,
                                              (__m256i)index, (__m256i)wanted, 4);
}

INLINE Words words_multiply_high(Words words, short factor) {
    return (Words)_mm256_mulhi_epu16((__m256i)words, _mm256_set1_epi16(factor));
}

#include "gfx/kernels_simd.h"

const Kernels kernels_avx2 = {blit, fill, sample, repeat, stretch, mix};

#endif
