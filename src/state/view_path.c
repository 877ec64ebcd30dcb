// Thins out a watched rope's path, and blends two whose bends differ.
#include "geometry/closest.h"
#include "state/view.h"

void hw_sketch_thin_out(hw_sketch *sketch, double tolerance) {
    hw_vec3 *points = sketch->points;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < sketch->count; i++) {
        bool slight = i + 1 < sketch->count &&
                      hw_distance(points[i], hw_closest_on_segment(points[i], points[kept - 1],
                                                                   points[i + 1])) <= tolerance;
        i += slight;
        points[kept++] = points[i];
    }
    sketch->count = kept;
}

/// The point of `many` after `last` that stands for point `index` of `few`: the nearest that leaves
/// enough for the rest.
static uint32_t find_partner(const hw_sketch *few, uint32_t index, const hw_sketch *many,
                             uint32_t last) {
    uint32_t best = many->count - (few->count - index);
    for (uint32_t i = best - 1; i > last && index + 1 < few->count; i--) {
        if (hw_distance_squared(many->points[i], few->points[index]) <=
            hw_distance_squared(many->points[best], few->points[index])) {
            best = i;
        }
    }
    return best;
}

/// Writes the line of `few` with as many points as `many`. A bend that only `many` has lies on the
/// span that is about to meet it.
static void stretch_out(const hw_sketch *few, const hw_sketch *many, hw_vec3 *points) {
    if (few->count == 0) {
        for (uint32_t i = 0; i < many->count; i++) {
            points[i] = many->points[many->count - 1];
        }
        return;
    }
    points[0] = few->points[0];
    for (uint32_t index = 1, last = 0; index < few->count; index++) {
        uint32_t partner = find_partner(few, index, many, last);
        while (++last < partner) {
            points[last] =
                hw_closest_on_segment(many->points[last], points[last - 1], few->points[index]);
        }
        points[partner] = few->points[index];
    }
}

void hw_sketch_blend(const hw_sketch *earlier, const hw_sketch *later, double share,
                     hw_sketch *result) {
    earlier = share == 1 ? later : earlier;
    later = share == 0 ? earlier : later;
    bool grows = later->count > earlier->count;
    const hw_sketch *many = grows ? later : earlier;
    stretch_out(grows ? earlier : later, many, result->points);
    for (uint32_t i = 0; i < many->count; i++) {
        result->points[i] = hw_lerp(result->points[i], many->points[i], grows ? share : 1 - share);
    }
    result->count = many->count;
    result->phase = earlier->phase == HAWSER_PHASE_IDLE ? later->phase : earlier->phase;
    result->give = earlier->give + (later->give - earlier->give) * share;
}
