#include "geometry/carving.h"

/// A plane that holds this share of the guessed way is looked no further than.
static const double ample_share = 1.25;

/// A quarter more than the guard leaves the sweep's own rounding no say.
static const double guards_of_margin = 1.25;

typedef struct carving_plane {
    hw_vec3 normal;  ///< Unit, to a float's precision.
    double offset;
    double share;  ///< Below 0 if it cuts the present move.
    uint32_t place;
} carving_plane;

static void set_plane(hw_clearing *clearing, uint32_t place, hw_vec3 normal, double offset) {
    hw_planes *group = &clearing->groups[place / 4];
    hw_lane_set(&group->x, place % 4, (float)normal.x);
    hw_lane_set(&group->y, place % 4, (float)normal.y);
    hw_lane_set(&group->z, place % 4, (float)normal.z);
    hw_lane_set(&group->offset, place % 4, (float)offset);
}

static hw_vec3 normal_of_plane(const hw_clearing *clearing, uint32_t place) {
    const hw_planes *group = &clearing->groups[place / 4];
    return (hw_vec3){hw_lane(group->x, place % 4), hw_lane(group->y, place % 4),
                     hw_lane(group->z, place % 4)};
}

/// The furthest that one end of the span goes along `direction`, with its leeway.
static double reach_of_end(const hw_course *course, int end, hw_vec3 direction, double size) {
    double now = hw_max(hw_dot(course->from[end], direction), hw_dot(course->to[end], direction));
    double later = hw_dot(course->later[end], direction);
    return hw_max(now, end ? hw_max(later, hw_dot(course->halfway, direction)) : later) +
           course->leeway[end] * size;
}

/// Adds a plane that faces against `outward` and just holds the course. Returns how far out it is.
static double fence_course(hw_carving *carving, hw_vec3 outward) {
    double size = hw_length(outward);
    double reach = hw_max(reach_of_end(&carving->course, 0, outward, size),
                          reach_of_end(&carving->course, 1, outward, size));
    double inverse = 1 / size;
    set_plane(carving->clearing, carving->plane_count++, hw_scale(outward, -inverse),
              reach * inverse);
    return reach;
}

/// Two caps across the span, and four sides that lean in toward the end that moves less.
static void fence_in(hw_carving *carving, double guard) {
    const double steepest_lean = 2;
    const hw_course *course = &carving->course;
    hw_vec3 now = hw_sub(course->to[1], course->to[0]);
    hw_vec3 span = hw_lerp(now, hw_sub(course->later[1], course->later[0]), 0.5);
    hw_vec3 axis = hw_length(span) > guard ? hw_unit(span) : (hw_vec3){1, 0, 0};
    hw_vec3 motion = hw_across(
        hw_add(hw_sub(course->later[0], course->to[0]), hw_sub(course->later[1], course->to[1])),
        axis);
    hw_vec3 sides[2] = {hw_length(motion) > guard ? hw_unit(motion) : hw_perpendicular(axis)};
    sides[1] = hw_cross(axis, sides[0]);

    double caps[2] = {-fence_course(carving, hw_negate(axis))};
    caps[1] = fence_course(carving, axis);
    double inverse_length = 1 / (caps[1] - caps[0]);
    hw_vec3 centres[2] = {hw_scale(axis, caps[0]), hw_scale(axis, caps[1])};
    hw_vec3 halves[2] = {HW_ZERO, HW_ZERO};
    for (int i = 0; i < 2; i++) {
        double walls[2][2];  // On each side, at each cap.
        for (int side = 0; side < 2; side++) {
            hw_vec3 out = side ? sides[i] : hw_negate(sides[i]);
            double widening = reach_of_end(course, 1, out, 1) - reach_of_end(course, 0, out, 1);
            double lean = hw_clamp(widening * inverse_length, -steepest_lean, steepest_lean);
            double reach = fence_course(carving, hw_add_scaled(out, axis, -lean));
            walls[side][0] = reach + lean * caps[0];
            walls[side][1] = reach + lean * caps[1];
        }
        for (int cap = 0; cap < 2; cap++) {
            centres[cap] =
                hw_add_scaled(centres[cap], sides[i], (walls[1][cap] - walls[0][cap]) / 2);
            halves[cap] = hw_add_scaled(halves[cap], hw_magnitudes(sides[i]),
                                        hw_abs(walls[1][cap] + walls[0][cap]) / 2);
        }
    }
    carving->bounds =
        hw_box_union((hw_box){hw_sub(centres[0], halves[0]), hw_add(centres[0], halves[0])},
                     (hw_box){hw_sub(centres[1], halves[1]), hw_add(centres[1], halves[1])});
}

void hw_carving_begin(hw_carving *carving, hw_clearing *clearing, const hw_course *course,
                      double guard) {
    const double corner_roundings = 16;  // Where three planes meet, their errors are magnified.
    clearing->origin = course->to[0];
    for (uint32_t i = 0; i < HW_PLANE_GROUPS; i++) {
        hw_lanes zero = hw_lanes_all(0);
        clearing->groups[i] = (hw_planes){zero, zero, zero, hw_lanes_all((float)HW_HUGE)};
    }
    carving->clearing = clearing;
    carving->course = *course;
    for (int end = 0; end < 2; end++) {
        carving->course.from[end] = hw_sub(course->from[end], clearing->origin);
        carving->course.to[end] = hw_sub(course->to[end], clearing->origin);
        carving->course.later[end] = hw_sub(course->later[end], clearing->origin);
    }
    carving->course.halfway = hw_sub(course->halfway, clearing->origin);
    carving->share = 1;
    carving->plane_count = 0;
    fence_in(carving, guard);
    hw_vec3 size = hw_sub(carving->bounds.high, carving->bounds.low);
    carving->rounding = (size.x + size.y + size.z) * HW_HEIGHT_ROUNDING +
                        HW_CULLING_ROOM * hw_rounding_at(clearing->origin);
    carving->margin = guards_of_margin * guard + carving->rounding;
    carving->bounds =
        hw_box_grown(carving->bounds, carving->margin + corner_roundings * carving->rounding);
}

static double highest_corner(const hw_vec3 corners[3], hw_vec3 normal) {
    return hw_max(hw_max(hw_dot(corners[0], normal), hw_dot(corners[1], normal)),
                  hw_dot(corners[2], normal));
}

/// Takes the plane with this normal that just keeps the triangle out, if it is the best so far.
static void consider_plane(const hw_carving *carving, const hw_vec3 corners[3], hw_vec3 normal,
                           uint32_t place, carving_plane *best) {
    // With a little to spare, the plane also keeps out the rest of a flat wall.
    const double spare_margins = 1.5;
    const hw_course *course = &carving->course;
    double offset =
        -(highest_corner(corners, normal) + spare_margins * carving->margin + carving->rounding);
    double share = ample_share;
    for (int end = 0; end < 2; end++) {
        double height = hw_dot(course->to[end], normal) + offset;
        if (hw_min(height, hw_dot(course->from[end], normal) + offset) <= carving->rounding) {
            return;
        }
        double descent = height - (hw_dot(course->later[end], normal) + offset);
        descent = end ? hw_max(descent, 2 * (height - hw_dot(course->halfway, normal) - offset))
                      : descent;
        share = descent * share > height ? height / descent : share;
    }
    if (share > best->share) {
        *best = (carving_plane){normal, offset, share, place};
    }
}

/// Once one plane has cut the way short, the others need only do as well.
static bool is_enough(const hw_carving *carving, const carving_plane *plane) {
    return plane->share >= (carving->share < 1 ? carving->share : ample_share);
}

/// `direction` is of any length and either sign.
static void consider_direction(const hw_carving *carving, const hw_vec3 corners[3],
                               hw_vec3 direction, carving_plane *best) {
    double length = hw_length(direction);
    if (length > HW_LEAST_TRAVEL && !is_enough(carving, best)) {
        // The origin is an end of the span, and so must be above the triangle.
        hw_vec3 unit = hw_scale(direction, (hw_dot(direction, corners[0]) > 0 ? -1 : 1) / length);
        hw_vec3 normal = {(float)unit.x, (float)unit.y, (float)unit.z};
        consider_plane(carving, corners, normal, carving->plane_count, best);
    }
}

/// Planes through a side that are parallel to the span: as it is now, and just before it is
/// expected to reach that side's line.
static void consider_side(const hw_carving *carving, const hw_vec3 corners[3], uint32_t side,
                          carving_plane *best) {
    const double margins_short = 3;  // The span there must still be above the plane.
    const hw_course *course = &carving->course;
    hw_vec3 along = hw_sub(corners[(side + 1) % 3], corners[side]);
    hw_vec3 now = hw_cross(along, hw_sub(course->to[1], course->to[0]));
    hw_vec3 later = hw_cross(along, hw_sub(course->later[1], course->later[0]));
    double gap = hw_dot(now, hw_sub(course->to[0], corners[side]));
    double later_gap = hw_dot(later, hw_sub(course->later[0], corners[side]));
    double room = hw_abs(gap) - margins_short * carving->margin * hw_length(now);
    double share = gap * later_gap < 0 ? room / hw_abs(gap - later_gap) : ample_share;
    consider_direction(carving, corners, hw_lerp(now, later, share), best);
    consider_direction(carving, corners, hw_cross(along, hw_sub(course->from[1], course->from[0])),
                       best);
}

/// A guess at the plane that keeps the triangle out already, or would lose least by doing so.
static uint32_t plane_to_move(const hw_carving *carving, const hw_vec3 corners[3]) {
    const hw_course *course = &carving->course;
    uint32_t best = 0;
    float best_merit = -(float)HW_HUGE;
    for (uint32_t first = 0; first < carving->plane_count; first += 4) {
        const hw_planes *planes = &carving->clearing->groups[first / 4];
        hw_lanes top = hw_lanes_max(hw_lanes_max(hw_planes_heights_of(planes, corners[0]),
                                                 hw_planes_heights_of(planes, corners[1])),
                                    hw_planes_heights_of(planes, corners[2]));
        hw_lanes now = hw_lanes_sub(
            hw_lanes_min(planes->offset, hw_planes_heights_of(planes, course->to[1])), top);
        hw_lanes later = hw_lanes_sub(hw_lanes_min(hw_planes_heights_of(planes, course->later[0]),
                                                   hw_planes_heights_of(planes, course->later[1])),
                                      top);
        uint32_t parting = hw_lanes_at_most(hw_lanes_all(0), now);
        for (; parting; parting &= parting - 1) {
            uint32_t lane = hw_first_lane(parting);
            float merit = hw_lane(top, lane) < 0 ? (float)HW_HUGE * -hw_lane(top, lane)
                                                 : hw_lane(later, lane);
            if (merit > best_merit && first + lane < carving->plane_count) {
                best = first + lane;
                best_merit = merit;
            }
        }
    }
    return best;
}

bool hw_carving_cut(hw_carving *carving, const hw_vec3 corners[3]) {
    uint32_t nearest = plane_to_move(carving, corners);
    hw_vec3 normal = normal_of_plane(carving->clearing, nearest);
    double offset = hw_lane(carving->clearing->groups[nearest / 4].offset, nearest % 4);
    if (highest_corner(corners, normal) + offset <= -carving->margin) {
        return true;
    }
    carving_plane best = {.share = -1};
    bool has_room = carving->plane_count < HW_CLEARING_PLANES;
    if (has_room) {
        consider_direction(carving, corners, hw_area_normal(corners), &best);
    }
    // Moving a plane inward lets nothing back in that it kept out.
    consider_plane(carving, corners, normal, nearest, &best);
    for (uint32_t side = 0; side < 3 && has_room && !is_enough(carving, &best); side++) {
        consider_side(carving, corners, side, &best);
    }
    if (has_room && best.share < carving->share) {
        hw_closest gap =
            hw_closest_segment_triangle(carving->course.to[0], carving->course.to[1], corners);
        consider_direction(carving, corners, hw_sub(gap.on_first, gap.on_second), &best);
    }
    if (best.share < 0) {
        return false;
    }
    set_plane(carving->clearing, best.place, best.normal, best.offset);
    carving->plane_count += best.place == carving->plane_count;
    carving->share = hw_min(carving->share, best.share);
    return true;
}
