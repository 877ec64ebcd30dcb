// Structs that grow from release to release. A program may have been compiled against a shorter
// one than the library's, so only the bytes that both know are exchanged.
#ifndef HAWSER_BASE_SIZED_H
#define HAWSER_BASE_SIZED_H

#include "base/memory.h"

/// No struct is this large: such a size was never set.
enum { HW_LARGEST_STRUCT = 4096 };

/// The size of a struct up to and including `field`. Naming the last field of its first release
/// gives the least size that any program can pass.
#define HW_SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

static inline bool hw_is_struct_size(uint32_t size, size_t least) {
    return size >= least && size <= HW_LARGEST_STRUCT;
}

static inline bool hw_size_fits(const void *theirs, uint32_t size, size_t least) {
    return theirs && hw_is_struct_size(size, least);
}

/// An element of the caller's array of structs, each of `size` bytes.
static inline void *hw_element(void *array, uint32_t index, uint32_t size) {
    return (char *)array + (size_t)index * size;
}

/// Copies the caller's struct; what it lacks is zeroed. False if it is null or `size` cannot be
/// its.
static inline bool hw_sized_read(void *ours, size_t our_size, const void *theirs, uint32_t size,
                                 size_t least) {
    if (!hw_size_fits(theirs, size, least)) {
        return false;
    }
    if (size == our_size) {
        hw_copy_bytes(ours, theirs, our_size);
        return true;
    }
    hw_fill_bytes(ours, 0, our_size);
    hw_copy_bytes(ours, theirs, size < our_size ? size : our_size);
    return true;
}

/// Fills the caller's struct; what the library does not know is zeroed.
static inline void hw_sized_write(void *theirs, uint32_t size, const void *ours, size_t our_size) {
    if (size == our_size) {
        hw_copy_bytes(theirs, ours, our_size);  // Of a constant length, so it is inlined.
        return;
    }
    hw_fill_bytes(theirs, 0, size);
    hw_copy_bytes(theirs, ours, size < our_size ? size : our_size);
}

/// hw_sized_write() for a definition, which begins with its size.
static inline void hw_def_write(void *theirs, uint32_t size, const void *ours, size_t our_size) {
    hw_sized_write(theirs, size, ours, our_size);
    hw_copy_bytes(theirs, &size, sizeof size);
}

/// Lays the caller's definition over `ours`, which holds the defaults and keeps its own size.
/// False if it is null or its size was never set.
static inline bool hw_def_read(void *ours, size_t our_size, const void *theirs, size_t least) {
    uint32_t size = 0;
    if (theirs) {
        hw_copy_bytes(&size, theirs, sizeof size);
    }
    if (!hw_size_fits(theirs, size, least)) {
        return false;
    }
    size_t shared = size < our_size ? size : our_size;
    hw_copy_bytes((char *)ours + sizeof size, (const char *)theirs + sizeof size,
                  shared - sizeof size);
    return true;
}

#endif
