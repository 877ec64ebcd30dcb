// Vectors and axis-aligned boxes.
#ifndef HAWSER_BASE_VECTOR_H
#define HAWSER_BASE_VECTOR_H

#include "base/scalar.h"
#include "hawser/hawser.h"

typedef hawser_vec3 hw_vec3;

#define HW_ZERO ((hw_vec3){0, 0, 0})

static inline hw_vec3 hw_add(hw_vec3 a, hw_vec3 b) {
    return (hw_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline hw_vec3 hw_sub(hw_vec3 a, hw_vec3 b) {
    return (hw_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline hw_vec3 hw_scale(hw_vec3 a, double s) { return (hw_vec3){a.x * s, a.y * s, a.z * s}; }
static inline hw_vec3 hw_negate(hw_vec3 a) { return (hw_vec3){-a.x, -a.y, -a.z}; }
/// Coordinate by coordinate.
static inline hw_vec3 hw_multiply(hw_vec3 a, hw_vec3 b) {
    return (hw_vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}
/// a + b * s
static inline hw_vec3 hw_add_scaled(hw_vec3 a, hw_vec3 b, double s) {
    return hw_add(a, hw_scale(b, s));
}
static inline hw_vec3 hw_lerp(hw_vec3 a, hw_vec3 b, double s) {
    return hw_add_scaled(a, hw_sub(b, a), s);
}
static inline double hw_dot(hw_vec3 a, hw_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline hw_vec3 hw_cross(hw_vec3 a, hw_vec3 b) {
    return (hw_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double hw_length_squared(hw_vec3 a) { return hw_dot(a, a); }
static inline double hw_length(hw_vec3 a) { return hw_sqrt(hw_dot(a, a)); }
static inline double hw_distance_squared(hw_vec3 a, hw_vec3 b) {
    return hw_length_squared(hw_sub(a, b));
}
static inline double hw_distance(hw_vec3 a, hw_vec3 b) { return hw_length(hw_sub(a, b)); }
static inline bool hw_equal(hw_vec3 a, hw_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline bool hw_is_zero(hw_vec3 a) { return a.x == 0 && a.y == 0 && a.z == 0; }

static inline hw_vec3 hw_magnitudes(hw_vec3 a) {
    return (hw_vec3){hw_abs(a.x), hw_abs(a.y), hw_abs(a.z)};
}

static inline hw_vec3 hw_splat(double value) { return (hw_vec3){value, value, value}; }

static inline hw_vec3 hw_reciprocals(hw_vec3 a) { return (hw_vec3){1 / a.x, 1 / a.y, 1 / a.z}; }

/// Finite and no larger than HW_HUGE.
static inline bool hw_is_sane(hw_vec3 a) {
    return hw_abs(a.x) <= HW_HUGE && hw_abs(a.y) <= HW_HUGE && hw_abs(a.z) <= HW_HUGE;
}

/// Zero if `a` has no direction.
static inline hw_vec3 hw_unit(hw_vec3 a) {
    double length = hw_length(a);
    return length > 0 ? hw_scale(a, 1 / length) : HW_ZERO;
}

/// `a` without its part along the unit vector `normal`.
static inline hw_vec3 hw_across(hw_vec3 a, hw_vec3 normal) {
    return hw_add_scaled(a, normal, -hw_dot(a, normal));
}

/// `a`, shortened to `most` if it is longer.
static inline hw_vec3 hw_limit(hw_vec3 a, double most) {
    double squared = hw_length_squared(a);
    return squared > most * most ? hw_scale(a, most / hw_sqrt(squared)) : a;
}

/// `velocity`, slowed until it has `energy` less for each kilogram, or has stopped.
static inline hw_vec3 hw_spend_energy(hw_vec3 velocity, double energy) {
    return energy > 0
               ? hw_limit(velocity, hw_sqrt(hw_max(0, hw_length_squared(velocity) - 2 * energy)))
               : velocity;
}

/// Some unit vector at right angles to `a`.
static inline hw_vec3 hw_perpendicular(hw_vec3 a) {
    return hw_unit(hw_abs(a.x) > hw_abs(a.z) ? (hw_vec3){-a.y, a.x, 0} : (hw_vec3){0, -a.z, a.y});
}

typedef struct hw_box {
    hw_vec3 low, high;
} hw_box;

static inline hw_box hw_box_at(hw_vec3 point) { return (hw_box){point, point}; }

static inline hw_box hw_box_union(hw_box a, hw_box b) {
    return (hw_box){
        {hw_min(a.low.x, b.low.x), hw_min(a.low.y, b.low.y), hw_min(a.low.z, b.low.z)},
        {hw_max(a.high.x, b.high.x), hw_max(a.high.y, b.high.y), hw_max(a.high.z, b.high.z)}};
}

static inline hw_box hw_box_including(hw_box box, hw_vec3 point) {
    return hw_box_union(box, hw_box_at(point));
}

static inline hw_box hw_box_of_corners(const hw_vec3 corners[3]) {
    return hw_box_including(hw_box_including(hw_box_at(corners[0]), corners[1]), corners[2]);
}

/// All that it covers while it moves by `way`.
static inline hw_box hw_box_swept(hw_box box, hw_vec3 way) {
    return hw_box_union(box, (hw_box){hw_add(box.low, way), hw_add(box.high, way)});
}

/// The scale may be negative.
static inline hw_box hw_box_scaled(hw_box box, hw_vec3 scale) {
    return hw_box_including(hw_box_at(hw_multiply(box.low, scale)), hw_multiply(box.high, scale));
}

static inline hw_box hw_box_grown(hw_box box, double margin) {
    return (hw_box){hw_sub(box.low, hw_splat(margin)), hw_add(box.high, hw_splat(margin))};
}

static inline bool hw_box_contains(hw_box outer, hw_box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y &&
           outer.high.z >= inner.high.z;
}

static inline bool hw_boxes_overlap(hw_box a, hw_box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

/// In radians, between two unit vectors.
static inline double hw_angle_between(hw_vec3 a, hw_vec3 b) {
    return 2 * hw_atan(hw_distance(a, b) / hw_max(hw_length(hw_add(a, b)), 1 / HW_HUGE));
}

#endif
