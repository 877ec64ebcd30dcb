// Rotations and rigid placements. Every quaternion in here is of unit length.
#ifndef HAWSER_BASE_POSE_H
#define HAWSER_BASE_POSE_H

#include "base/vector.h"

typedef hawser_quat hw_quat;
typedef hawser_pose hw_pose;

#define HW_NO_ROTATION ((hw_quat){0, 0, 0, 1})
#define HW_IDENTITY ((hw_pose){{0, 0, 0}, {0, 0, 0, 1}})

static inline hw_vec3 hw_quat_axis(hw_quat q) { return (hw_vec3){q.x, q.y, q.z}; }
static inline hw_quat hw_quat_inverse(hw_quat q) { return (hw_quat){-q.x, -q.y, -q.z, q.w}; }
static inline double hw_quat_dot(hw_quat a, hw_quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
static inline bool hw_quat_equal(hw_quat a, hw_quat b) {
    return hw_equal(hw_quat_axis(a), hw_quat_axis(b)) && a.w == b.w;
}
static inline bool hw_quat_is_sane(hw_quat q) {
    return hw_is_sane(hw_quat_axis(q)) && hw_abs(q.w) <= HW_HUGE;
}

/// First `b`, then `a`.
static inline hw_quat hw_quat_multiply(hw_quat a, hw_quat b) {
    hw_vec3 u = hw_quat_axis(a);
    hw_vec3 v = hw_quat_axis(b);
    hw_vec3 axis = hw_add(hw_add(hw_scale(v, a.w), hw_scale(u, b.w)), hw_cross(u, v));
    return (hw_quat){axis.x, axis.y, axis.z, a.w * b.w - hw_dot(u, v)};
}

static inline hw_vec3 hw_rotate(hw_quat q, hw_vec3 v) {
    hw_vec3 twice = hw_scale(hw_cross(hw_quat_axis(q), v), 2);
    return hw_add(hw_add_scaled(v, twice, q.w), hw_cross(hw_quat_axis(q), twice));
}

/// Where the rotation takes x, y and z.
static inline void hw_quat_axes(hw_quat q, hw_vec3 axes[3]) {
    double x = 2 * q.x, y = 2 * q.y, z = 2 * q.z;
    axes[0] = (hw_vec3){1 - y * q.y - z * q.z, x * q.y + z * q.w, x * q.z - y * q.w};
    axes[1] = (hw_vec3){x * q.y - z * q.w, 1 - x * q.x - z * q.z, y * q.z + x * q.w};
    axes[2] = (hw_vec3){x * q.z + y * q.w, y * q.z - x * q.w, 1 - x * q.x - y * q.y};
}

static inline hw_vec3 hw_along_axes(const hw_vec3 axes[3], hw_vec3 v) {
    return hw_add_scaled(hw_add_scaled(hw_scale(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

static inline hw_vec3 hw_unrotate(hw_quat q, hw_vec3 v) { return hw_rotate(hw_quat_inverse(q), v); }
static inline hw_vec3 hw_to_world(const hw_pose *pose, hw_vec3 local) {
    return hw_add(pose->position, hw_rotate(pose->rotation, local));
}
static inline hw_vec3 hw_to_local(const hw_pose *pose, hw_vec3 point) {
    return hw_unrotate(pose->rotation, hw_sub(point, pose->position));
}
static inline bool hw_pose_equal(const hw_pose *a, const hw_pose *b) {
    return hw_equal(a->position, b->position) && hw_quat_equal(a->rotation, b->rotation);
}
static inline bool hw_pose_is_sane(const hw_pose *pose) {
    return hw_is_sane(pose->position) && hw_quat_is_sane(pose->rotation);
}

/// The world pose of something placed at `local` in `frame`.
static inline hw_pose hw_pose_compose(const hw_pose *frame, const hw_pose *local) {
    return (hw_pose){hw_to_world(frame, local->position),
                     hw_quat_multiply(frame->rotation, local->rotation)};
}

/// Takes any sane quaternion; zero gives no rotation. One that is already unit keeps its bits, so
/// that handing a pose back to the library is no movement.
hw_quat hw_quat_normalise(hw_quat q);

/// `q` turned by `turn`, an axis in world space whose length is the angle.
hw_quat hw_quat_turned(hw_quat q, hw_vec3 turn);

/// The angle of the shorter turn from `a` to `b`, or up to a fifth more.
double hw_quat_angle_bound(hw_quat a, hw_quat b);

/// No point at a unit distance moves further than this in the shorter turn from `a` to `b`.
static inline double hw_quat_chord(hw_quat a, hw_quat b) {
    double sign = hw_quat_dot(a, b) < 0 ? 1 : -1;
    double w = a.w + sign * b.w;
    return 2 * hw_sqrt(hw_length_squared(hw_add_scaled(hw_quat_axis(a), hw_quat_axis(b), sign)) +
                       w * w);
}

/// Part of the way from `a` to `b`, by the shorter turn. Exact at both ends.
hw_pose hw_pose_between(const hw_pose *a, const hw_pose *b, double fraction);

#endif
