#include "base/processor.h"

#include <stdint.h>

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

bool hw_processor_has_avx2(void) {
    const uint32_t osxsave_and_avx = 3U << 27;
    const uint32_t saves_xmm_and_ymm = 3U << 1;
    const uint32_t avx2 = 1U << 5;
    if (ask_processor(0).a < 7 || (ask_processor(1).c & osxsave_and_avx) != osxsave_and_avx) {
        return false;
    }
    processor_answer system;
    __asm__ volatile("xgetbv" : "=a"(system.a), "=d"(system.d) : "c"(0));
    return (system.a & saves_xmm_and_ymm) == saves_xmm_and_ymm && (ask_processor(7).b & avx2);
}

#else

bool hw_processor_has_avx2(void) { return false; }

#endif
