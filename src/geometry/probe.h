// The one volume that both trees are searched with: a box that moves along a segment. It stands
// for a ray, a moving sphere or capsule, and a sliver of a triangle.
#ifndef HAWSER_GEOMETRY_PROBE_H
#define HAWSER_GEOMETRY_PROBE_H

#include "geometry/closest.h"

typedef struct hw_probe {
    hw_vec3 origin, translation;
    hw_vec3 half;  ///< Half the sides of the box.
} hw_probe;

/// A probe is taken to move at least this far along each axis, so that the inverse is finite even
/// as a float; its box is grown to make up for it.
#define HW_LEAST_TRAVEL 1e-20

/// Covers the capsule a-b as it moves.
static inline hw_probe hw_probe_of_capsule(hw_vec3 a, hw_vec3 b, double radius,
                                           hw_vec3 translation) {
    hw_vec3 half = hw_scale(hw_sub(b, a), 0.5);
    return (hw_probe){hw_add(a, half), translation, hw_add(hw_magnitudes(half), hw_splat(radius))};
}

/// Covers all within `margin` of the segment a-b.
static inline hw_probe hw_probe_of_segment(hw_vec3 a, hw_vec3 b, double margin) {
    return (hw_probe){a, hw_sub(b, a), hw_splat(margin)};
}

/// Covers all within `margin` of a triangle, by moving its height along its longest side.
static inline hw_probe hw_probe_of_triangle(const hw_vec3 corners[3], double margin) {
    uint32_t side = hw_longest_side(corners);
    hw_vec3 start = corners[side];
    hw_vec3 end = corners[(side + 1) % 3];
    hw_vec3 apex = corners[(side + 2) % 3];
    hw_vec3 height = hw_sub(apex, hw_closest_on_segment(apex, start, end));
    return hw_probe_of_capsule(start, hw_add(start, height), margin, hw_sub(end, start));
}

/// The probe in the coordinates of a mesh, given the reciprocals of its scale.
static inline hw_probe hw_probe_unscaled(hw_probe probe, hw_vec3 shrink) {
    return (hw_probe){hw_multiply(probe.origin, shrink), hw_multiply(probe.translation, shrink),
                      hw_multiply(probe.half, hw_magnitudes(shrink))};
}

#endif
