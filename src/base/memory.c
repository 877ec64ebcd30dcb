#include "base/memory.h"

#include "base/assert.h"

#if __STDC_HOSTED__
#include <stdlib.h>
#endif

/// Kept just before each aligned array.
typedef struct block_header {
    void *start;
    size_t size;
} block_header;

static void *allocate_block(const hw_allocator *allocator, size_t size) {
    if (allocator->allocate) {
        void *block = allocator->allocate(allocator->user, size);
        return block ? hw_fill_bytes(block, 0, size) : NULL;
    }
#if __STDC_HOSTED__
    return calloc(1, size);
#else
    return NULL;
#endif
}

void *hw_allocate(const hw_allocator *allocator, size_t count, size_t item_size) {
    const size_t overhead = sizeof(block_header) + HW_CACHE_LINE;
    if (item_size != 0 && count > (SIZE_MAX / 2 - overhead) / item_size) {
        return NULL;
    }
    block_header header = {.size = count * item_size + overhead};
    header.start = allocate_block(allocator, header.size);
    if (!header.start) {
        return NULL;
    }
    // Even an empty array lies inside its block, or a leak checker would call that lost.
    char *memory = (char *)header.start + overhead - 1;
    memory -= (uintptr_t)memory % HW_CACHE_LINE;
    hw_copy_bytes(memory - sizeof header, &header, sizeof header);
    return memory;
}

void hw_free(const hw_allocator *allocator, void *memory) {
    if (!memory) {
        return;
    }
    block_header header;
    hw_copy_bytes(&header, (char *)memory - sizeof header, sizeof header);
    if (allocator->free) {
        allocator->free(allocator->user, header.start, header.size);
        return;
    }
#if __STDC_HOSTED__
    free(header.start);
#endif
}

void *hw_add_array(hw_arrays *arrays, size_t count, size_t item_size) {
    HW_ASSERT(arrays->count < sizeof arrays->list / sizeof *arrays->list);
    void *array = hw_allocate(arrays->allocator, count, item_size);
    arrays->failed |= !array;
    arrays->list[arrays->count++] = array;
    return array;
}

void hw_free_arrays(hw_arrays *arrays) {
    while (arrays->count > 0) {
        hw_free(arrays->allocator, arrays->list[--arrays->count]);
    }
}
