// Carrying a normal along a line without twist, and the floats that drawing hands over.
#ifndef HAWSER_DRAW_FRAME_H
#define HAWSER_DRAW_FRAME_H

#include "base/vector.h"

static inline hw_vec3 hw_from_floats(const float v[3]) { return (hw_vec3){v[0], v[1], v[2]}; }

static inline void hw_to_floats(hw_vec3 v, float out[3]) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

/// Turns `normal`, which lies across the unit vector `from`, by the least rotation that takes
/// `from` to `to`. That is one reflection; a line that doubles back keeps its normal.
static inline hw_vec3 hw_carry_normal(hw_vec3 normal, hw_vec3 from, hw_vec3 to) {
    const double doubled_back = 1e-12;
    hw_vec3 sum = hw_add(from, to);
    double squared = hw_length_squared(sum);
    if (squared > doubled_back) {
        normal = hw_add_scaled(normal, sum, -2 * hw_dot(normal, sum) / squared);
    }
    return hw_unit(hw_across(normal, to));
}

#endif
