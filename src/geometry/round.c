#include "geometry/round.h"

#include "geometry/closest.h"

/// Longer than any cast.
static const double endless = HW_HUGE * HW_HUGE;

static hw_vec3 off_axis(hw_vec3 point) { return (hw_vec3){point.x, 0, point.z}; }

static hw_vec3 unit_or(hw_vec3 a, hw_vec3 fallback) {
    hw_vec3 unit = hw_unit(a);
    return hw_is_zero(unit) ? fallback : unit;
}

static hw_gap gap_to_cylinder(const hw_round *round, hw_vec3 point) {
    hw_vec3 outward = unit_or(off_axis(point), (hw_vec3){1, 0, 0});
    hw_vec3 endward = {0, point.y < 0 ? -1 : 1, 0};
    double past_side = hw_length(off_axis(point)) - round->radius;
    double past_end = hw_abs(point.y) - round->half_height;
    hw_gap gap = {.normal = past_side > past_end ? outward : endward,
                  .distance = hw_max(past_side, past_end)};
    if (past_side > 0 && past_end > 0) {
        hw_vec3 from_rim = hw_add_scaled(hw_scale(outward, past_side), endward, past_end);
        gap.normal = unit_or(from_rim, gap.normal);
        gap.distance = hw_length(from_rim);
    }
    gap.point = hw_add_scaled(point, gap.normal, -gap.distance);
    return gap;
}

static hw_gap gap_from_core(const hw_round *round, hw_vec3 core, hw_vec3 point, hw_vec3 fallback) {
    hw_vec3 normal = unit_or(hw_sub(point, core), fallback);
    return (hw_gap){hw_add_scaled(core, normal, round->radius), normal,
                    hw_distance(point, core) - round->radius};
}

hw_gap hw_round_gap_to_point(const hw_round *round, hw_vec3 point) {
    if (round->flat_ends) {
        return gap_to_cylinder(round, point);
    }
    hw_vec3 core = {0, hw_clamp(point.y, -round->half_height, round->half_height), 0};
    return gap_from_core(round, core, point, (hw_vec3){1, 0, 0});
}

/// A direction at right angles to both the axis and a segment.
static hw_vec3 sideways_of(hw_vec3 a, hw_vec3 b) {
    return unit_or((hw_vec3){b.z - a.z, 0, a.x - b.x}, (hw_vec3){1, 0, 0});
}

/// The distance is convex along the segment, so halving on the sign of its slope finds the least.
static hw_gap least_gap_to_cylinder(const hw_round *round, hw_vec3 a, hw_vec3 b) {
    const uint32_t halvings = 48;
    hw_vec3 along = hw_sub(b, a);
    hw_gap gap = gap_to_cylinder(round, a);
    if (hw_dot(gap.normal, along) >= 0) {
        return gap;
    }
    gap = gap_to_cylinder(round, b);
    double slope = hw_dot(gap.normal, along);
    if (slope <= 0) {
        return gap;
    }
    for (uint32_t i = 0; i < halvings && slope != 0; i++) {
        hw_vec3 middle = hw_lerp(a, b, 0.5);
        gap = gap_to_cylinder(round, middle);
        slope = hw_dot(gap.normal, along);
        *(slope < 0 ? &a : &b) = middle;
    }
    return gap;
}

/// The shorter way out: through the side, or through one end.
static hw_gap way_out_of_cylinder(const hw_round *round, hw_vec3 a, hw_vec3 b) {
    hw_vec3 inmost = hw_lerp(a, b, hw_segment_fraction(HW_ZERO, off_axis(a), off_axis(b)));
    hw_vec3 core = {0, hw_clamp(inmost.y, -round->half_height, round->half_height), 0};
    inmost.y = core.y;
    hw_gap side = gap_from_core(round, core, inmost, sideways_of(a, b));
    double sign = a.y + b.y < 0 ? -1 : 1;
    hw_vec3 last = a.y * sign < b.y * sign ? a : b;
    hw_vec3 point = hw_limit(off_axis(last), round->radius);
    point.y = sign * round->half_height;
    hw_gap end = {point, {0, sign, 0}, last.y * sign - round->half_height};
    return side.distance > end.distance ? side : end;
}

hw_gap hw_round_gap_to_segment(const hw_round *round, hw_vec3 a, hw_vec3 b) {
    if (round->flat_ends) {
        hw_gap gap = least_gap_to_cylinder(round, a, b);
        return gap.distance >= 0 ? gap : way_out_of_cylinder(round, a, b);
    }
    hw_vec3 top = {0, round->half_height, 0};
    hw_closest closest = hw_closest_segments(a, b, hw_negate(top), top);
    // Where the two axes cross, what is left between them is rounding and has no direction.
    const double crossing_share = 1e-12;
    double noise = crossing_share * (hw_distance(a, b) + round->half_height);
    bool crossing = closest.distance_squared <= noise * noise;
    return gap_from_core(round, closest.on_second, crossing ? closest.on_second : closest.on_first,
                         sideways_of(a, b));
}

/// Where |origin + direction t| <= radius, measured from the nearest point to keep its digits.
static bool chord_of_ball(hw_vec3 origin, hw_vec3 direction, double radius, hw_chord *chord) {
    double squared = hw_length_squared(direction);
    bool moving = squared > 1 / (endless * endless);
    double middle = moving ? -hw_dot(origin, direction) / squared : 0;
    double room = radius * radius - hw_length_squared(hw_add_scaled(origin, direction, middle));
    if (room < 0) {
        return false;
    }
    double half = moving ? hw_sqrt(room / squared) : endless;
    *chord = (hw_chord){middle - half, middle + half};
    return true;
}

static bool chord_of_cylinder(const hw_round *round, hw_vec3 origin, hw_vec3 direction,
                              hw_chord *chord) {
    hw_chord ends;
    if (!chord_of_ball(off_axis(origin), off_axis(direction), round->radius, chord) ||
        !chord_of_ball((hw_vec3){0, origin.y, 0}, (hw_vec3){0, direction.y, 0}, round->half_height,
                       &ends)) {
        return false;
    }
    *chord = (hw_chord){hw_max(chord->entry, ends.entry), hw_min(chord->exit, ends.exit)};
    return chord->entry <= chord->exit;
}

bool hw_round_chord(const hw_round *round, hw_vec3 origin, hw_vec3 direction, hw_chord *chord) {
    bool found = round->half_height > 0 && chord_of_cylinder(round, origin, direction, chord);
    for (uint32_t end = 0; end < 2 && !round->flat_ends; end++) {
        hw_vec3 centre = {0, end ? round->half_height : -round->half_height, 0};
        hw_chord cap;
        if (chord_of_ball(hw_sub(origin, centre), direction, round->radius, &cap)) {
            chord->entry = found ? hw_min(chord->entry, cap.entry) : cap.entry;
            chord->exit = found ? hw_max(chord->exit, cap.exit) : cap.exit;
            found = true;
        }
    }
    return found;
}
