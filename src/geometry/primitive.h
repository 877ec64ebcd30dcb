// The triangles of boxes and round shapes, at unit size and shared by all shapes of one form.
#ifndef HAWSER_GEOMETRY_PRIMITIVE_H
#define HAWSER_GEOMETRY_PRIMITIVE_H

#include "geometry/mesh.h"

/// A box or cylinder spans -1 to 1 along each axis. A sphere or capsule has a radius of 1.
typedef struct hw_form {
    hawser_shape_type type;
    uint32_t sides;     ///< 0 for a box.
    float half_height;  ///< Of a capsule; otherwise 0.
} hw_form;

typedef struct hw_primitives {
    struct hw_primitive **buckets;
    uint32_t bucket_count;
} hw_primitives;

/// False when out of memory; hw_primitives_free() is still safe.
bool hw_primitives_init(hw_primitives *primitives, uint32_t shapes, const hw_allocator *allocator);
void hw_primitives_free(hw_primitives *primitives, const hw_allocator *allocator);

/// Null when out of memory. Round forms are inscribed in the true surface.
const hw_mesh *hw_primitives_take(hw_primitives *primitives, hw_form form,
                                  const hw_allocator *allocator);
void hw_primitives_give_back(hw_primitives *primitives, const hw_mesh *mesh,
                             const hw_allocator *allocator);

/// The nearest float that is no further from zero.
static inline float hw_float_inward(double value) {
    float rounded = (float)value;
    return hw_abs(rounded) > hw_abs(value) ? rounded * (1 - 0x1p-24F) : rounded;
}

#endif
