// For plain loops that the compiler vectorises. VECTORISED(name, (parameters), (arguments)) makes
// name_at(simd, ...) from the inline function `name`, compiled once more for AVX2. It is the same
// integer C at every level, so the pixels are the same. Private to gfx/.
#pragma once

#include "gfx/command.h"

#define UNBRACKETED(...) __VA_ARGS__

#ifdef KERNELS_X86
#define TARGET_AVX2 __attribute__((target("avx2")))
#else
#define TARGET_AVX2
#endif

#define VECTORISED(name, parameters, arguments)                                                    \
    TARGET_AVX2 static void name##_avx2 parameters {                                               \
        name arguments;                                                                            \
    }                                                                                              \
    static void name##_at(Simd simd, UNBRACKETED parameters) {                                     \
        if (simd == SIMD_NONE) {                                                                   \
            name arguments;                                                                        \
        } else {                                                                                   \
            name##_avx2 arguments;                                                                 \
        }                                                                                          \
    }
