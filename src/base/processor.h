// What the processor that runs the library can do beyond what it was compiled for.
#ifndef HAWSER_BASE_PROCESSOR_H
#define HAWSER_BASE_PROCESSOR_H

#include <stdbool.h>

// On Windows gcc does not align the stack for these vectors.
#if defined(__x86_64__) && !defined(HW_NO_SIMD) && \
    (defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32)))
#define HW_MAY_HAVE_AVX2
/// For a function that is called only if hw_processor_vectors() allows.
#define HW_FOR_AVX2 __attribute__((target("avx2")))
#define HW_FOR_AVX512 __attribute__((target("avx512f,avx512dq,avx512vl")))
#endif

/// Whether the compiler rounds a product before adding to it, as same bits everywhere needs.
bool hw_arithmetic_is_exact(void);

/// Each includes those before it, and all give the same bits.
typedef enum hw_vector_set { HW_AS_COMPILED, HW_AVX2, HW_AVX512 } hw_vector_set;

hw_vector_set hw_processor_vectors(void);

#endif
