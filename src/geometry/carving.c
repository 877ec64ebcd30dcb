// Choosing the plane that keeps a triangle out of a free region, and loses least of the course.
#include "geometry/carving.h"

/// Shares of the guessed way. The search stops at a plane that holds an ample share, and counts
/// none as holding more than the fullest.
static const float ample_share = 1.25F, fullest_share = 1.26F;

/// With a little to spare, a plane also keeps out the rest of a flat wall.
static const double spare_rooms = 0.5;

/// Negligible beside the course, which is about 1 across.
static const float speck = 1e-15F;

/// Corners are taken to be no further off than this, in the course's measure.
static const float furthest_corner = 1e4F;

typedef struct carving_cut {
    hw_vectors corners[3];  ///< Each in every lane, measured as the course is.
    hw_lanes clearance;     ///< That the span must keep from them.
    // The best plane so far:
    hw_vec3 normal;
    float share;  ///< Of the way that it holds; 0 until one holds the present move.
    uint32_t place;
} carving_cut;

/// 1 or -1, or in between within a speck of 0.
static inline hw_lanes signs_of(hw_lanes a) {
    return hw_lanes_scale(hw_lanes_clamp(a, -speck, speck), 1 / speck);
}

/// The share of a descent that uses up `height`.
static inline hw_lanes share_of_descent(hw_lanes height, hw_lanes descent) {
    return hw_lanes_divide(height, hw_lanes_max(descent, hw_lanes_all(speck)));
}

/// Of the planes with these normals that just keep the triangle out.
static hw_lanes shares_held(const hw_carving *carving, const carving_cut *cut,
                            const hw_vectors *normals) {
    hw_lanes floor = hw_lanes_add(hw_vectors_highest(cut->corners, *normals), cut->clearance);
    hw_lanes near = hw_lanes_sub(hw_lanes_all(0), floor);
    hw_lanes far = hw_vectors_dot(carving->to, *normals);
    hw_lanes before = hw_lanes_min(hw_vectors_dot(carving->from[0], *normals),
                                   hw_vectors_dot(carving->from[1], *normals));
    hw_lanes lowest = hw_lanes_min(near, hw_lanes_sub(hw_lanes_min(far, before), floor));
    hw_lanes descent = hw_lanes_max(
        hw_lanes_sub(far, hw_vectors_dot(carving->later[1], *normals)),
        hw_lanes_scale(hw_lanes_sub(far, hw_vectors_dot(carving->halfway, *normals)), 2));
    hw_lanes share = hw_lanes_min(
        share_of_descent(near, hw_lanes_scale(hw_vectors_dot(carving->later[0], *normals), -1)),
        share_of_descent(hw_lanes_sub(far, floor), descent));
    return hw_lanes_min(share, hw_lanes_scale(signs_of(lowest), fullest_share));
}

/// Lane i is for the place `first` + i * `stride`. Of equals the earliest is kept.
static inline void keep_best(carving_cut *cut, const hw_vectors *normals, hw_lanes shares,
                             uint32_t first, uint32_t stride) {
    float a = hw_lane(shares, 0) > hw_lane(shares, 1) ? hw_lane(shares, 0) : hw_lane(shares, 1);
    float b = hw_lane(shares, 2) > hw_lane(shares, 3) ? hw_lane(shares, 2) : hw_lane(shares, 3);
    float best = a > b ? a : b;
    if (best > cut->share) {
        uint32_t lane = hw_first_lane(hw_lanes_at_most(hw_lanes_all(best), shares));
        cut->normal = hw_vectors_lane(normals, lane);
        cut->share = best;
        cut->place = first + lane * stride;
    }
}

/// The directions are of any length and either sign.
static void consider_new_planes(const hw_carving *carving, carving_cut *cut,
                                const hw_vectors *directions) {
    hw_lanes length =
        hw_lanes_add(hw_lanes_root(hw_vectors_dot(*directions, *directions)), hw_lanes_all(speck));
    // The origin is an end of the span, and so must be above the triangle.
    hw_lanes signs = signs_of(hw_lanes_scale(hw_vectors_dot(*directions, cut->corners[0]), -1));
    hw_vectors normals = hw_vectors_scale(*directions, hw_lanes_divide(signs, length));
    keep_best(cut, &normals, shares_held(carving, cut, &normals), carving->plane_count, 0);
}

/// Once one plane has cut the way short, the others need only do as well.
static bool is_enough(const hw_carving *carving, const carving_cut *cut) {
    return cut->share >= (carving->share < 1 ? carving->share : ample_share);
}

/// Moving a plane inward lets nothing back in that it kept out. An unused place repeats a cap,
/// which comes before it and so wins the tie.
static void consider_old_planes(const hw_carving *carving, carving_cut *cut) {
    for (uint32_t first = 0; first < carving->plane_count; first += 4) {
        const hw_vectors *normals = &carving->region->groups[first / 4].normal;
        keep_best(cut, normals, shares_held(carving, cut, normals), first, 1);
    }
}

/// Across each side and the span, just before that is expected to reach the side's line.
static hw_vectors normals_before_touching(const hw_carving *carving, const hw_vectors *starts,
                                          const hw_vectors *sides) {
    const double rooms_short = 2;  // The span there must still be above the plane.
    hw_vectors now = hw_vectors_cross(*sides, carving->to);
    hw_vectors later =
        hw_vectors_cross(*sides, hw_vectors_sub(carving->later[1], carving->later[0]));
    hw_lanes gap = hw_vectors_dot(now, *starts);
    hw_lanes signs = signs_of(gap);
    hw_lanes closing =
        hw_lanes_sub(gap, hw_vectors_dot(later, hw_vectors_sub(*starts, carving->later[0])));
    hw_lanes room = hw_lanes_sub(
        hw_lanes_multiply(gap, signs),
        hw_lanes_scale(hw_lanes_root(hw_vectors_dot(now, now)),
                       (float)((carving->margin + rooms_short * carving->room) * carving->shrink)));
    hw_lanes share =
        hw_lanes_clamp(share_of_descent(room, hw_lanes_multiply(closing, signs)), 0, fullest_share);
    return hw_vectors_add(now, hw_vectors_scale(hw_vectors_sub(later, now), share));
}

static void choose_plane(const hw_carving *carving, carving_cut *cut, const hw_vec3 corners[3]) {
    hw_vec3 shrunk[3];
    for (uint32_t i = 0; i < 3; i++) {
        shrunk[i] = hw_limit(hw_scale(corners[i], carving->shrink), furthest_corner);
        cut->corners[i] = hw_vectors_all(shrunk[i]);
    }
    if (carving->plane_count == HW_REGION_PLANES) {
        consider_old_planes(carving, cut);
        return;
    }
    // Three lanes try planes through the sides, and the first tries the face.
    hw_vectors starts = hw_vectors_of(shrunk[0], shrunk[0], shrunk[1], shrunk[2]);
    hw_vectors sides =
        hw_vectors_sub(hw_vectors_of(shrunk[1], shrunk[1], shrunk[2], shrunk[0]), starts);
    hw_vectors directions = normals_before_touching(carving, &starts, &sides);
    hw_vectors_set_lane(&directions, 0, hw_area_normal(shrunk));
    consider_new_planes(carving, cut, &directions);
    if (is_enough(carving, cut)) {
        return;
    }
    consider_old_planes(carving, cut);
    if (is_enough(carving, cut)) {
        return;
    }
    directions = hw_vectors_cross(sides, hw_vectors_sub(carving->from[1], carving->from[0]));
    // The shortest way between them always parts them, but takes long to find.
    if (cut->place == HW_NONE) {
        hw_closest gap = hw_closest_segment_triangle(HW_ZERO, carving->span, corners);
        hw_vectors_set_lane(&directions, 0, hw_unit(hw_sub(gap.on_first, gap.on_second)));
    }
    consider_new_planes(carving, cut, &directions);
}

uint32_t hw_carving_cut(hw_carving *carving, const hw_vec3 corners[3]) {
    double spare = carving->margin + spare_rooms * carving->room + carving->rounding;
    carving_cut cut;
    cut.clearance = hw_lanes_all((float)((spare + carving->rounding) * carving->shrink));
    cut.normal = HW_ZERO;
    cut.share = 0;
    cut.place = HW_NONE;
    choose_plane(carving, &cut, corners);
    if (cut.place == HW_NONE) {
        return HW_NONE;
    }

    hw_planes *group = &carving->region->groups[cut.place / 4];
    double offset = -spare - hw_highest_corner(corners, cut.normal);
    if (cut.place < carving->plane_count) {
        offset = hw_min(offset, hw_lane(group->offset, cut.place % 4));
    }
    hw_vectors_set_lane(&group->normal, cut.place % 4, cut.normal);
    hw_lane_set(&group->offset, cut.place % 4, (float)offset);
    carving->plane_count += cut.place == carving->plane_count;
    carving->share = cut.share < carving->share ? cut.share : carving->share;
    return cut.place;
}
