#include "gfx/kernels.h"

Simd simd_best(void) {
#ifdef KERNELS_X86
    if (__builtin_cpu_supports("avx2")) {
        return __builtin_cpu_supports("avx512bw") ? SIMD_AVX512 : SIMD_AVX2;
    }
#endif
    return SIMD_NONE;
}

const Kernels *kernels_for(Simd simd) {
    assert(simd <= simd_best());
#ifdef KERNELS_X86
    if (simd != SIMD_NONE) {
        return simd == SIMD_AVX512 ? &kernels_avx512 : &kernels_avx2;
    }
#endif
    (void)simd;
    return &kernels_plain;
}
