#include "base/pose.h"

/// A squared length this near 1 is rounding, not scale.
static const double unit_rounding = 1e-14;

hw_quat hw_quat_normalise(hw_quat q) {
    double squared = hw_quat_dot(q, q);
    if (hw_abs(squared - 1) <= unit_rounding) {
        return q;
    }
    if (squared < 1 / (HW_HUGE * HW_HUGE)) {
        return HW_NO_ROTATION;
    }
    double scale = 1 / hw_sqrt(squared);
    return (hw_quat){q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

hw_quat hw_quat_turned(hw_quat q, hw_vec3 turn) {
    double angle = hw_length(turn);
    if (angle == 0) {
        return q;
    }
    hw_vec3 axis = hw_scale(turn, hw_sin(angle / 2) / angle);
    return hw_quat_normalise(
        hw_quat_multiply((hw_quat){axis.x, axis.y, axis.z, hw_cos(angle / 2)}, q));
}

double hw_quat_angle_bound(hw_quat a, hw_quat b) {
    // With s = sin(angle / 2): angle = 2 asin(s) <= 2 s + (pi - 2) s³.
    double sine = hw_length(hw_quat_axis(hw_quat_multiply(b, hw_quat_inverse(a))));
    return 2 * sine + (HW_PI - 2) * sine * sine * sine;
}

hw_pose hw_pose_between(const hw_pose *a, const hw_pose *b, double fraction) {
    if (fraction <= 0 || fraction >= 1) {
        return fraction <= 0 ? *a : *b;
    }
    hw_pose pose = {hw_lerp(a->position, b->position, fraction), a->rotation};
    hw_quat p = a->rotation;
    hw_quat q = b->rotation;
    if (!hw_quat_equal(p, q)) {
        double keep = 1 - fraction;
        double take = hw_quat_dot(p, q) < 0 ? -fraction : fraction;
        pose.rotation =
            hw_quat_normalise((hw_quat){p.x * keep + q.x * take, p.y * keep + q.y * take,
                                        p.z * keep + q.z * take, p.w * keep + q.w * take});
    }
    return pose;
}
