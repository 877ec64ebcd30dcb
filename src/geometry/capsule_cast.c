// A moving sphere or capsule against one shape. The distance between two convex things is a convex
// function of the fraction moved, so Newton's method closes on the first touch and never passes it:
// in one step on a face, and in a few on an edge, a corner or a round surface.
//
// This is conservative advancement: Tang, Kim and Manocha, "C2A", 2009.
#include "geometry/bvh.h"
#include "geometry/gap.h"
#include "geometry/shape_cast.h"

/// A graze, the slowest case, quarters what is left of the gap with each step.
enum { MOST_ADVANCES = 48 };

/// Null `corners` stands for the shape's true round surface.
static hw_gap gap_at_fraction(const hw_shape_cast *cast, const hw_vec3 *corners, double fraction) {
    hw_vec3 a = hw_add_scaled(cast->caster.a, cast->translation, fraction);
    hw_vec3 b = hw_add_scaled(cast->caster.b, cast->translation, fraction);
    return corners ? hw_gap_to_triangle(a, b, corners, cast->tolerance)
                   : hw_round_gap_to_segment(&cast->shape->round, a, b);
}

static void stop_if_moving_in(hw_shape_cast *cast, const hw_gap *gap, const hw_triangle *triangle) {
    double overlap = cast->caster.radius - gap->distance;
    cast->started_overlapping = true;
    if (hw_dot(cast->translation, gap->normal) < -cast->tolerance &&
        hw_shape_cast_prefers(cast, 0, overlap, triangle)) {
        cast->overlap = overlap;
        hw_shape_cast_record(cast, 0, triangle, gap->point, gap->normal);
    }
}

/// It is a hit only if the caster would sink in by a tolerance, so that one which slides along a
/// surface does not catch on the seams. The fraction is still that of the first touch.
static void advance_to_touch(hw_shape_cast *cast, const hw_vec3 *corners,
                             const hw_triangle *triangle) {
    double radius = cast->caster.radius;
    double sunk = radius - cast->tolerance;
    double nearly_sunk = radius - cast->tolerance / 2;
    hw_gap gap = gap_at_fraction(cast, corners, 0);
    if (gap.distance <= nearly_sunk) {
        stop_if_moving_in(cast, &gap, triangle);
        return;
    }
    double fraction = 0;
    double touch = 0;
    for (uint32_t i = 0; i < MOST_ADVANCES; i++) {
        double closing = -hw_dot(cast->translation, gap.normal);
        if (closing <= 0 || gap.distance - closing * (1 - fraction) >= sunk) {
            return;
        }
        touch = hw_max(touch, fraction + (gap.distance - radius) / closing);
        if (touch > cast->fraction) {
            return;
        }
        if (gap.distance <= nearly_sunk) {
            break;
        }
        fraction += (gap.distance - sunk) / closing;
        gap = gap_at_fraction(cast, corners, fraction);
    }
    if (hw_shape_cast_prefers(cast, touch, 0, triangle)) {
        gap = gap_at_fraction(cast, corners, touch);
        hw_shape_cast_record(cast, touch, triangle, gap.point, gap.normal);
    }
}

/// How far the triangle, or the true round surface, reaches along a unit direction.
static double reach_along(const hw_round *round, const hw_vec3 *corners, hw_vec3 direction) {
    if (corners) {
        return hw_highest_corner(corners, direction);
    }
    double across = round->flat_ends ? hw_length((hw_vec3){direction.x, 0, direction.z}) : 1;
    return round->half_height * hw_abs(direction.y) + round->radius * across;
}

static bool lies_behind_support(const hw_shape_cast *cast, const hw_vec3 *corners) {
    const hw_pose *pose = &cast->shape->pose;
    for (uint32_t i = 0; i < cast->support_count; i++) {
        hw_vec3 normal = hw_unrotate(pose->rotation, cast->supports[i].normal);
        double plane = hw_dot(hw_to_local(pose, cast->supports[i].point), normal);
        if (reach_along(&cast->shape->round, corners, normal) <= plane + cast->tolerance) {
            return true;
        }
    }
    return false;
}

static void advance_to_leaf(void *context, uint32_t first, uint32_t count) {
    hw_shape_cast *cast = context;
    for (uint32_t i = first; i < first + count; i++) {
        const hw_triangle *triangle = &cast->shape->mesh->triangles[i];
        hw_vec3 corners[3];
        hw_triangle_corners(triangle, cast->shape->scale, corners);
        if (!hw_triangle_is_apart(corners, cast->caster.a, cast->caster.b, cast->translation,
                                  cast->caster.radius + HW_CULLING_ROOM * cast->tolerance) &&
            !lies_behind_support(cast, corners)) {
            advance_to_touch(cast, corners, triangle);
        }
    }
}

/// When the centre leaves what is at least `depth` inside the round surface; 0 if it is never
/// there.
static double fraction_leaving_depth(const hw_shape_cast *cast, double depth) {
    hw_round room = hw_round_grown(&cast->shape->round, -depth);
    hw_chord chord;
    bool enters = room.radius > 0 && room.half_height >= 0 &&
                  hw_round_chord(&room, cast->caster.a, hw_unit(cast->translation), &chord);
    return enters ? hw_max(chord.exit, 0) / hw_length(cast->translation) : 0;
}

/// A sphere whose centre is `depth` inside a round shell. Unless it gets clear of the shell first,
/// it may come back to that depth.
static void advance_inside_round(hw_shape_cast *cast, double depth) {
    const hw_round *round = &cast->shape->round;
    hw_vec3 centre = cast->caster.a;
    if (hw_is_zero(hw_unit(cast->translation))) {
        return;
    }
    double fraction = fraction_leaving_depth(cast, cast->caster.radius);
    if (fraction == 0) {
        fraction =
            fraction_leaving_depth(cast, hw_min(cast->caster.radius, depth) - cast->tolerance);
    }
    if (fraction <= cast->fraction) {
        hw_gap gap =
            hw_round_gap_to_point(round, hw_add_scaled(centre, cast->translation, fraction));
        hw_shape_cast_record(cast, fraction, NULL, gap.point, hw_negate(gap.normal));
    }
}

static void advance_to_round(hw_shape_cast *cast) {
    if (cast->solids_are_hollow) {
        double depth = -hw_round_gap_to_point(&cast->shape->round, cast->caster.a).distance;
        if (depth > cast->tolerance) {
            advance_inside_round(cast, depth);
            return;
        }
    }
    if (!lies_behind_support(cast, NULL)) {
        advance_to_touch(cast, NULL, NULL);
    }
}

void hw_shape_cast_capsule(hw_shape_cast *cast) {
    const hw_shape *shape = cast->shape;
    const hw_capsule *caster = &cast->caster;
    if (shape->round.radius > 0) {
        advance_to_round(cast);
        return;
    }
    if (cast->only_triangle != HW_NONE) {
        advance_to_leaf(cast, cast->only_triangle, 1);
        return;
    }
    hw_gap gap;
    const hw_triangle *face = NULL;
    if (hw_gap_inside_mesh(shape, caster->a, caster->b, cast->tolerance, &gap, &face) &&
        (!cast->solids_are_hollow || gap.distance >= -cast->tolerance)) {
        stop_if_moving_in(cast, &gap, face);
        return;
    }
    hw_probe probe =
        hw_probe_of_capsule(caster->a, caster->b,
                            caster->radius + HW_CULLING_ROOM * cast->tolerance, cast->translation);
    hw_bvh_visit_along(shape->mesh, &shape->shrink, &probe, &cast->fraction, advance_to_leaf, cast);
}
