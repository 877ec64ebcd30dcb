#include "base/processor.h"

#include "base/memory.h"

HW_ALWAYS_INLINE bool products_are_rounded(void) {
    // (1 + e)(1 - e) rounds to 1; only a fused or wider product keeps the -e².
    volatile double above = 1 + 0x1p-30;
    volatile double below = 1 - 0x1p-30;
    return above * below - 1 == 0;
}

bool hw_arithmetic_is_exact(void) { return products_are_rounded(); }

#ifdef HW_MAY_HAVE_AVX2

typedef struct processor_answer {
    uint32_t a, b, c, d;
} processor_answer;

// The compilers' own test reads a global of their runtime library.
static processor_answer ask_processor(uint32_t question) {
    processor_answer answer;
    __asm__ volatile("cpuid"
                     : "=a"(answer.a), "=b"(answer.b), "=c"(answer.c), "=d"(answer.d)
                     : "a"(question), "c"(0));
    return answer;
}

/// These instructions can fuse, so flags that were harmless for the rest of the library may not be
/// here.
HW_FOR_AVX512 static bool avx512_is_exact(void) { return products_are_rounded(); }

hw_vector_set hw_processor_vectors(void) {
    const uint32_t osxsave_and_avx = 3U << 27;
    const uint32_t saves_xmm_and_ymm = 3U << 1;
    const uint32_t saves_zmm_and_masks = 7U << 5;
    const uint32_t avx2 = 1U << 5;
    const uint32_t avx512_f_dq_vl = 1U << 16 | 1U << 17 | 1U << 31;
    // Processors from before this extension slow their clocks for the widest vectors.
    const uint32_t avx512_vbmi2 = 1U << 6;
    if (ask_processor(0).a < 7 || (ask_processor(1).c & osxsave_and_avx) != osxsave_and_avx) {
        return HW_AS_COMPILED;
    }
    processor_answer system;
    __asm__ volatile("xgetbv" : "=a"(system.a), "=d"(system.d) : "c"(0));
    processor_answer features = ask_processor(7);
    if ((system.a & saves_xmm_and_ymm) != saves_xmm_and_ymm || !(features.b & avx2)) {
        return HW_AS_COMPILED;
    }
    bool widest = (system.a & saves_zmm_and_masks) == saves_zmm_and_masks &&
                  (features.b & avx512_f_dq_vl) == avx512_f_dq_vl && (features.c & avx512_vbmi2);
    return widest && avx512_is_exact() ? HW_AVX512 : HW_AVX2;
}

#else

hw_vector_set hw_processor_vectors(void) { return HW_AS_COMPILED; }

#endif
