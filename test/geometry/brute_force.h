// Slow, plain geometry to compare with. It shares no method with src/geometry.
#ifndef HAWSER_TEST_BRUTE_FORCE_H
#define HAWSER_TEST_BRUTE_FORCE_H

#include "geometry/level.h"
#include "support/expect.h"

typedef double convex_function(const void *context, double x);

/// The least value from 0 to 1, by golden section.
static inline double least_value(convex_function *function, const void *context) {
    const double ratio = 0.6180339887498949;
    double low = 0;
    double high = 1;
    double left = function(context, 1 - ratio);
    double right = function(context, ratio);
    for (int i = 0; i < 60; i++) {
        if (left < right) {
            high = low + (high - low) * ratio;
            right = left;
            left = function(context, high - (high - low) * ratio);
        } else {
            low = high - (high - low) * ratio;
            left = right;
            right = function(context, low + (high - low) * ratio);
        }
    }
    return fmin(left, right);
}

static inline double point_to_segment(hw_vec3 point, hw_vec3 a, hw_vec3 b) {
    hw_vec3 along = hw_sub(b, a);
    if (hw_dot(hw_sub(point, a), along) <= 0 || hw_dot(hw_sub(point, b), along) >= 0) {
        return fmin(hw_distance(point, a), hw_distance(point, b));
    }
    return hw_length(hw_cross(hw_sub(point, a), along)) / hw_length(along);
}

static inline double point_to_sides(hw_vec3 point, const hw_vec3 t[3]) {
    return fmin(point_to_segment(point, t[0], t[1]),
                fmin(point_to_segment(point, t[1], t[2]), point_to_segment(point, t[2], t[0])));
}

static inline double point_to_triangle(hw_vec3 point, const hw_vec3 t[3]) {
    hw_vec3 normal = hw_unit(hw_cross(hw_sub(t[1], t[0]), hw_sub(t[2], t[0])));
    for (int i = 0; i < 3; i++) {
        if (hw_dot(hw_cross(hw_sub(t[(i + 1) % 3], t[i]), hw_sub(point, t[i])), normal) <= 0) {
            return point_to_sides(point, t);
        }
    }
    return fabs(hw_dot(hw_sub(point, t[0]), normal));
}

typedef struct segment_and_triangle {
    hw_vec3 a, b;
    const hw_vec3 *triangle;
} segment_and_triangle;

static inline double triangle_distance_at(const void *context, double x) {
    const segment_and_triangle *pair = context;
    return point_to_triangle(hw_lerp(pair->a, pair->b, x), pair->triangle);
}

static inline double segment_to_triangle(hw_vec3 a, hw_vec3 b, const hw_vec3 t[3]) {
    return hw_equal(a, b) ? point_to_triangle(a, t)
                          : least_value(triangle_distance_at, &(segment_and_triangle){a, b, t});
}

/// No more than the distance between a segment and a triangle.
static inline double rough_distance(hw_vec3 a, hw_vec3 b, const hw_vec3 t[3]) {
    return point_to_segment(t[0], a, b) - fmax(hw_distance(t[0], t[1]), hw_distance(t[0], t[2]));
}

static inline double triangle_to_triangle(const hw_vec3 s[3], const hw_vec3 t[3]) {
    double least = HUGE_VAL;
    for (int i = 0; i < 3; i++) {
        least = fmin(least, segment_to_triangle(s[i], s[(i + 1) % 3], t));
        least = fmin(least, segment_to_triangle(t[i], t[(i + 1) % 3], s));
    }
    return least;
}

/// The fraction at which a ray crosses a triangle, by Cramer's rule; HUGE_VAL if it does not.
static inline double ray_to_triangle(hw_vec3 origin, hw_vec3 translation, const hw_vec3 t[3]) {
    hw_vec3 first = hw_sub(t[1], t[0]);
    hw_vec3 second = hw_sub(t[2], t[0]);
    hw_vec3 offset = hw_sub(origin, t[0]);
    double volume = hw_dot(hw_cross(first, second), translation);
    if (volume == 0) {
        return HUGE_VAL;
    }
    double u = hw_dot(hw_cross(offset, second), translation) / volume;
    double v = hw_dot(hw_cross(first, offset), translation) / volume;
    double fraction = -hw_dot(hw_cross(first, second), offset) / volume;
    return u >= 0 && v >= 0 && u + v <= 1 && fraction >= 0 && fraction <= 1 ? fraction : HUGE_VAL;
}

static inline void world_triangle(const hw_shape *shape, uint32_t index, hw_vec3 corners[3]) {
    for (uint32_t i = 0; i < 3; i++) {
        corners[i] = hw_to_world(
            &shape->pose, hw_triangle_corner(&shape->mesh->triangles[index], i, shape->scale));
    }
}

/// Negative inside.
static inline double point_to_round(const hw_shape *shape, hw_vec3 point) {
    hw_vec3 p = hw_to_local(&shape->pose, point);
    double across = hypot(p.x, p.z);
    double along = fabs(p.y) - shape->round.half_height;
    if (shape->type != HAWSER_SHAPE_CYLINDER) {
        return hypot(across, fmax(along, 0)) - shape->round.radius;
    }
    across -= shape->round.radius;
    return fmin(fmax(across, along), 0) + hypot(fmax(across, 0), fmax(along, 0));
}

typedef struct segment_and_shape {
    hw_vec3 a, b;
    const hw_shape *shape;
} segment_and_shape;

static inline double round_distance_at(const void *context, double x) {
    const segment_and_shape *pair = context;
    return point_to_round(pair->shape, hw_lerp(pair->a, pair->b, x));
}

/// The distance to the surface, or `most` if that is less. Negative inside a true round shape.
static inline double segment_to_shape(hw_vec3 a, hw_vec3 b, const hw_shape *shape, double most) {
    if (shape->round.radius > 0) {
        return fmin(most, least_value(round_distance_at, &(segment_and_shape){a, b, shape}));
    }
    a = hw_to_local(&shape->pose, a);
    b = hw_to_local(&shape->pose, b);
    for (uint32_t i = 0; i < shape->mesh->triangle_count; i++) {
        hw_vec3 corners[3];
        hw_triangle_corners(&shape->mesh->triangles[i], shape->scale, corners);
        if (rough_distance(a, b, corners) < most) {
            most = fmin(most, segment_to_triangle(a, b, corners));
        }
    }
    return most;
}

static inline double segment_to_level(hw_vec3 a, hw_vec3 b, const hw_level *level, double most) {
    for (uint32_t i = 0; i < level->capacity; i++) {
        if (level->shapes[i].mesh) {
            most = segment_to_shape(a, b, &level->shapes[i], most);
        }
    }
    return most;
}

#endif
