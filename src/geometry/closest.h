// Closest points between points, segments and triangles. All of them may be degenerate.
#ifndef HAWSER_GEOMETRY_CLOSEST_H
#define HAWSER_GEOMETRY_CLOSEST_H

#include "base/vector.h"

typedef struct hw_closest {
    hw_vec3 on_first, on_second;
    double distance_squared;
} hw_closest;

/// How far from `a` to `b` the point nearest to `point` lies, from 0 to 1.
static inline double hw_segment_fraction(hw_vec3 point, hw_vec3 a, hw_vec3 b) {
    hw_vec3 along = hw_sub(b, a);
    double squared = hw_length_squared(along);
    return squared > 0 ? hw_clamp(hw_dot(hw_sub(point, a), along) / squared, 0, 1) : 0;
}

static inline hw_vec3 hw_closest_on_segment(hw_vec3 point, hw_vec3 a, hw_vec3 b) {
    return hw_lerp(a, b, hw_segment_fraction(point, a, b));
}

/// Side i runs from corner i to corner i + 1.
static inline uint32_t hw_longest_side(const hw_vec3 corners[3]) {
    double first = hw_distance_squared(corners[0], corners[1]);
    double second = hw_distance_squared(corners[1], corners[2]);
    double third = hw_distance_squared(corners[2], corners[0]);
    if (first >= second && first >= third) {
        return 0;
    }
    return second >= third ? 1 : 2;
}

/// Between the segments a-b and c-d. The distance stays accurate when they are nearly parallel.
hw_closest hw_closest_segments(hw_vec3 a, hw_vec3 b, hw_vec3 c, hw_vec3 d);

hw_vec3 hw_closest_on_triangle(hw_vec3 point, const hw_vec3 corners[3]);

/// Between the segment a-b and a triangle; the distance is 0 if it pierces.
hw_closest hw_closest_segment_triangle(hw_vec3 a, hw_vec3 b, const hw_vec3 corners[3]);

#endif
