// The triangle that a span covers while one of its ends moves, and whether an edge comes near it.
#ifndef HAWSER_GEOMETRY_FAN_H
#define HAWSER_GEOMETRY_FAN_H

#include "geometry/closest.h"

/// A span that pivots about `fixed` while its other end goes from `from` to `to`.
typedef struct hw_fan {
    hw_vec3 fixed, from, to;
    hw_vec3 normal;  ///< Unit; zero when the fan is flat.
} hw_fan;

/// One narrower than `flat` is given no normal.
static inline hw_fan hw_fan_of(hw_vec3 fixed, hw_vec3 from, hw_vec3 to, double flat) {
    hw_vec3 area = hw_cross(hw_sub(from, fixed), hw_sub(to, from));
    double longest = hw_max(hw_distance_squared(from, to), hw_max(hw_distance_squared(fixed, from),
                                                                  hw_distance_squared(fixed, to)));
    double squared = hw_length_squared(area);
    if (squared <= flat * flat * longest) {
        return (hw_fan){fixed, from, to, HW_ZERO};
    }
    // Rounding tilts a sliver's normal along its length. Over kilometres that would lift its plane
    // by more than `flat`, so the tilt is then taken out.
    const double rounding = 0x1p-52;
    if (rounding * rounding * longest * longest * longest > flat * flat * squared) {
        hw_vec3 tip = hw_distance_squared(fixed, from) > hw_distance_squared(fixed, to) ? from : to;
        area = hw_across(area, hw_unit(hw_sub(tip, fixed)));
    }
    return (hw_fan){fixed, from, to, hw_unit(area)};
}

/// Whether `point` projects into the triangle, or within `margin` of it. `normal` follows its
/// winding.
static inline bool hw_lies_over(hw_vec3 point, const hw_vec3 corners[3], hw_vec3 normal,
                                double margin) {
    for (int i = 0; i < 3; i++) {
        hw_vec3 side = hw_sub(corners[(i + 1) % 3], corners[i]);
        double inset = hw_dot(hw_cross(side, hw_sub(point, corners[i])), normal);
        if (inset < 0 && inset * inset > margin * margin * hw_length_squared(side)) {
            return false;
        }
    }
    return true;
}

/// Whether both points are further than `reach` outside one side of the fan, seen along its normal.
static inline bool hw_fan_is_beside(const hw_fan *fan, hw_vec3 a, hw_vec3 b, double reach) {
    const hw_vec3 corners[4] = {fan->to, fan->fixed, fan->from, fan->to};
    for (int i = 0; i < 3; i++) {
        hw_vec3 inward = hw_cross(fan->normal, hw_sub(corners[i + 1], corners[i]));
        double inset =
            hw_max(hw_dot(hw_sub(a, corners[i]), inward), hw_dot(hw_sub(b, corners[i]), inward));
        if (inset < 0 && inset * inset > reach * reach * hw_length_squared(inward)) {
            return true;
        }
    }
    return false;
}

/// Whether the span's line keeps `reach` from the line a-b all through the move. Their distance is
/// a volume that changes linearly, over an area that is greatest at one end of the move.
static inline bool hw_fan_passes_line(const hw_fan *fan, hw_vec3 a, hw_vec3 b, double reach) {
    const double least_sine = 1e-5;  // Below this, rounding has a say.
    hw_vec3 edge = hw_sub(b, a);
    hw_vec3 arm = hw_sub(a, fan->fixed);
    hw_vec3 span = hw_sub(fan->to, fan->fixed);
    hw_vec3 before = hw_cross(edge, hw_sub(fan->from, fan->fixed));
    hw_vec3 after = hw_cross(edge, span);
    double first = hw_dot(arm, before);
    double last = hw_dot(arm, after);
    double area = hw_max(hw_length_squared(before), hw_length_squared(after));
    return first * last > 0 && hw_min(first * first, last * last) > reach * reach * area &&
           area > least_sine * least_sine * hw_length_squared(edge) * hw_length_squared(span);
}

/// Whether the edge a-b comes within `reach` of the fan. The side where the span starts is known
/// to be clear.
static inline bool hw_fan_touches_edge(const hw_fan *fan, hw_vec3 a, hw_vec3 b, double reach) {
    if (!hw_is_zero(fan->normal)) {
        const hw_vec3 corners[3] = {fan->fixed, fan->from, fan->to};
        double height_a = hw_dot(hw_sub(a, fan->fixed), fan->normal);
        double height_b = hw_dot(hw_sub(b, fan->fixed), fan->normal);
        if (hw_min(height_a, height_b) >= reach || hw_max(height_a, height_b) <= -reach) {
            return false;
        }
        // Only the part of the edge that is within reach of the fan's plane can touch.
        double rate = hw_abs(height_a - height_b) > reach ? 1 / (height_a - height_b) : 0;
        if (hw_fan_is_beside(
                fan, rate == 0 ? a : hw_lerp(a, b, hw_clamp((height_a - reach) * rate, 0, 1)),
                rate == 0 ? b : hw_lerp(a, b, hw_clamp((height_a + reach) * rate, 0, 1)), reach)) {
            return false;
        }
        if ((height_a * height_b < 0 &&
             hw_lies_over(hw_lerp(a, b, height_a / (height_a - height_b)), corners, fan->normal,
                          0)) ||
            (hw_abs(height_a) < reach && hw_lies_over(a, corners, fan->normal, 0)) ||
            (hw_abs(height_b) < reach && hw_lies_over(b, corners, fan->normal, 0))) {
            return true;
        }
    }
    return hw_closest_segments(fan->fixed, fan->to, a, b).distance_squared < reach * reach ||
           hw_closest_segments(fan->from, fan->to, a, b).distance_squared < reach * reach;
}

/// The share of the move at which the span's line comes within `keep` of the edge's line. It is
/// only a guess at where the span itself does.
static inline double hw_fan_guess_touch(const hw_fan *fan, hw_vec3 a, hw_vec3 b, double keep) {
    hw_vec3 edge = hw_sub(b, a);
    hw_vec3 before = hw_cross(edge, hw_sub(fan->from, fan->fixed));
    hw_vec3 change = hw_cross(edge, hw_sub(fan->to, fan->from));
    double volume = hw_dot(hw_sub(fan->fixed, a), before);
    double loss = hw_dot(hw_sub(a, fan->fixed), change) * (volume < 0 ? -1 : 1);
    double share = 0;
    for (int i = 0; i < 3 && loss > 0; i++) {
        share = (hw_abs(volume) - keep * hw_length(hw_add_scaled(before, change, share))) / loss;
        share = hw_clamp(share, 0, 1);
    }
    return share;
}

#endif
