// The vector and rotation arithmetic that a host needs, on the library's public types.
#ifndef HAWSER_STAGE_VECTOR_H
#define HAWSER_STAGE_VECTOR_H

#include <math.h>
#include <stdbool.h>

#include <hawser/hawser.h>

static inline hawser_vec3 vec3(double x, double y, double z) { return (hawser_vec3){x, y, z}; }

static inline hawser_vec3 vec3_add(hawser_vec3 a, hawser_vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline hawser_vec3 vec3_subtract(hawser_vec3 a, hawser_vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline hawser_vec3 vec3_scale(hawser_vec3 a, double factor) {
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline double vec3_dot(hawser_vec3 a, hawser_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hawser_vec3 vec3_cross(hawser_vec3 a, hawser_vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(hawser_vec3 a) { return sqrt(vec3_dot(a, a)); }

static inline hawser_vec3 vec3_along(hawser_vec3 from, hawser_vec3 offset, double share) {
    return vec3_add(from, vec3_scale(offset, share));
}

static inline double distance_between(hawser_vec3 a, hawser_vec3 b) {
    return vec3_length(vec3_subtract(a, b));
}

static inline bool vec3_is_zero(hawser_vec3 a) { return a.x == 0 && a.y == 0 && a.z == 0; }

/// Zero stays zero. Dividing by the largest part first keeps any finite length from overflowing.
static inline hawser_vec3 vec3_unit(hawser_vec3 a) {
    if (vec3_is_zero(a)) {
        return a;
    }
    double largest = fmax(fabs(a.x), fmax(fabs(a.y), fabs(a.z)));
    hawser_vec3 b = vec3(a.x / largest, a.y / largest, a.z / largest);
    return vec3_scale(b, 1 / vec3_length(b));
}

/// The part of `a` that is square to a unit vector.
static inline hawser_vec3 vec3_across(hawser_vec3 a, hawser_vec3 unit) {
    return vec3_subtract(a, vec3_scale(unit, vec3_dot(a, unit)));
}

static inline hawser_vec3 quat_rotate(hawser_quat q, hawser_vec3 v) {
    hawser_vec3 axis = vec3(q.x, q.y, q.z);
    hawser_vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add(v, vec3_scale(twice, q.w)), vec3_cross(axis, twice));
}

/// The shortest turn that takes the y axis to a unit vector.
static inline hawser_quat quat_from_y(hawser_vec3 unit) {
    double w = 1 + unit.y;
    double length = sqrt(unit.z * unit.z + unit.x * unit.x + w * w);
    if (length == 0) {
        return (hawser_quat){1, 0, 0, 0};
    }
    return (hawser_quat){unit.z / length, 0, -unit.x / length, w / length};
}

static inline hawser_vec3 pose_to_world(const hawser_pose *pose, hawser_vec3 local) {
    return vec3_add(pose->position, quat_rotate(pose->rotation, local));
}

static inline hawser_vec3 pose_to_local(const hawser_pose *pose, hawser_vec3 point) {
    hawser_quat q = pose->rotation;
    return quat_rotate((hawser_quat){-q.x, -q.y, -q.z, q.w}, vec3_subtract(point, pose->position));
}

#endif
