// Allocation through the game's allocator, and the only two things taken from libc.
#ifndef HAWSER_BASE_MEMORY_H
#define HAWSER_BASE_MEMORY_H

#include <stdbool.h>

#include "hawser/hawser.h"

#if defined(__GNUC__)
#define hw_copy_bytes __builtin_memcpy
#define hw_fill_bytes __builtin_memset
#else
#include <string.h>
#define hw_copy_bytes memcpy
#define hw_fill_bytes memset
#endif

enum { HW_CACHE_LINE = 64 };

#if defined(__GNUC__)
/// For the inner loop of a search; and for a function that only prefetches, which gcc otherwise
/// takes to have no effect.
#define HW_ALWAYS_INLINE __attribute__((always_inline)) static inline

/// Starts memory on its way to the cache. It need not be there to read.
HW_ALWAYS_INLINE void hw_prefetch(const void *start, size_t size) {
#pragma GCC unroll 32
    for (size_t offset = 0; offset < size; offset += HW_CACHE_LINE) {
        __builtin_prefetch((const void *)((uintptr_t)start + offset));
    }
}
#else
#define HW_ALWAYS_INLINE static inline
#define hw_prefetch(start, size) ((void)(start), (void)(size))
#endif

/// Both functions null means malloc and free.
typedef struct hw_allocator {
    hawser_allocate_function *allocate;
    hawser_free_function *free;
    void *user;
} hw_allocator;

/// A zeroed array, aligned to a cache line. Null only on failure, even for a count of 0.
void *hw_allocate(const hw_allocator *allocator, size_t count, size_t item_size);

/// Null is allowed.
void hw_free(const hw_allocator *allocator, void *memory);

/// Arrays that are freed together. A failure is only noted, so that one check at the end serves
/// all.
typedef struct hw_arrays {
    const hw_allocator *allocator;
    void *list[32];
    uint32_t count;
    bool failed;
} hw_arrays;

/// As hw_allocate().
void *hw_add_array(hw_arrays *arrays, size_t count, size_t item_size);
void hw_free_arrays(hw_arrays *arrays);

#endif
