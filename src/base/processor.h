// What the processor that runs the library can do beyond what it was compiled for.
#ifndef HAWSER_BASE_PROCESSOR_H
#define HAWSER_BASE_PROCESSOR_H

#include <stdbool.h>

// On Windows gcc does not align the stack for these vectors.
#if defined(__x86_64__) && !defined(HW_NO_SIMD) && \
    (defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32)))
#define HW_MAY_HAVE_AVX2
/// For a function that is called only if hw_processor_has_avx2().
#define HW_FOR_AVX2 __attribute__((target("avx2")))
#else
#define HW_FOR_AVX2
#endif

/// Whether vectors of four doubles can be used. They give the same bits as single ones.
bool hw_processor_has_avx2(void);

#endif
