// The operations that kernels_simd.h needs, sixteen pixels at a time. kernels_avx2.c says what
// each one does.
#include "gfx/kernels.h"

#ifdef KERNELS_X86

#include <immintrin.h>

#define KERNEL static __attribute__((target("avx512f,avx512bw")))
#define INLINE KERNEL inline __attribute__((always_inline))

enum { LANES = 16 };
typedef uint32_t Lanes __attribute__((vector_size(64)));
typedef uint16_t Words __attribute__((vector_size(64)));

INLINE Lanes lane_numbers(void) {
    return (Lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
}

INLINE __mmask16 first_lanes(int count) {
    return (__mmask16)((1U << min_int(count, LANES)) - 1);
}

INLINE __mmask16 top_bits(Lanes lanes) {
    return _mm512_cmplt_epi32_mask((__m512i)lanes, _mm512_setzero_si512());
}

INLINE Lanes load(const Pixel *from, int count) {
    return (Lanes)_mm512_maskz_loadu_epi32(first_lanes(count), from);
}

INLINE void store(Pixel *to, Lanes pixels, int count) {
    _mm512_mask_storeu_epi32(to, first_lanes(count), (__m512i)pixels);
}

INLINE void store_opaque(Pixel *to, Lanes pixels, int count) {
    _mm512_mask_storeu_epi32(to, top_bits(pixels) & first_lanes(count), (__m512i)pixels);
}

INLINE Lanes reverse(Lanes pixels, int count) {
    Lanes order = (uint32_t)count - 1 - lane_numbers();
    return (Lanes)_mm512_permutexvar_epi32((__m512i)order, (__m512i)pixels);
}

INLINE Lanes gather(const Pixel *from, Lanes index, Lanes wanted) {
    return (Lanes)_mm512_mask_i32gather_epi32(_mm512_setzero_si512(), top_bits(wanted),
                                              (__m512i)index, from, 4);
}

INLINE Words words_multiply_high(Words words, short factor) {
    return (Words)_mm512_mulhi_epu16((__m512i)words, _mm512_set1_epi16(factor));
}

#include "gfx/kernels_simd.h"

const Kernels kernels_avx512 = {blit, fill, sample, repeat, stretch, mix};

#endif
