#include "path/free_regions.h"

enum { MOST_REGION_FAILURES = 5, MOVES_PAST_A_CUT = 2 };

/// Seconds of a span's course that a free region should hold. A bent rope meets the next edge
/// sooner.
static const double straight_foresight = 0.7, bent_foresight = 0.3;
/// Radians that a span is expected to turn in that time, at most.
static const double most_foreseen_turn = 1.2;
/// Room for a wrong guess, as a share of an end's way: a swing is easier to foresee than a slide.
static const double swing_leeway = 0.015, slide_leeway = 0.15;
/// A free region costs about as much as this many sweeps.
static const double region_cost = 2;

void hw_free_regions_reset(hw_free_regions *regions, const hw_level *level, uint32_t layers) {
    *regions = (hw_free_regions){.still_changes = level->still_changes, .layers = layers};
}

bool hw_free_regions_hold(const hw_free_regions *regions, const hw_vec3 from[2],
                          const hw_vec3 to[2]) {
    for (uint32_t made = regions->made; made; made &= made - 1) {
        if (hw_free_region_holds_move(&regions->list[hw_first_lane(made)], from, to)) {
            return true;
        }
    }
    return false;
}

static bool is_straight(const hw_span_move *move) { return move->gravity && move->room[0] == 0; }

/// Swings the second end about the first for `moves` more, in two long strides.
static void foresee_swing(const hw_span_move *move, double moves, hw_course *course) {
    hw_vec3 span = hw_sub(move->to[1], move->to[0]);
    double length = hw_length(span);
    double growth = (length - hw_distance(move->from[0], move->from[1])) * moves / 2;
    double time = moves / 2 * move->h;
    hw_vec3 fall = hw_scale(*move->gravity, time * time / 2);
    hw_vec3 stride = hw_scale(hw_sub(move->slides[1], move->slides[0]), moves / 2);
    hw_vec3 direction = hw_unit(span);
    hw_vec3 spans[2];
    for (int i = 0; i < 2; i++) {
        length = hw_max(length + growth, length / 2);
        hw_vec3 aside = hw_limit(hw_across(hw_add(stride, fall), direction), length);
        spans[i] = hw_add_scaled(aside, direction,
                                 hw_sqrt(hw_max(0, length * length - hw_length_squared(aside))));
        stride = hw_add(hw_sub(spans[i], span), fall);
        span = spans[i];
        direction = hw_unit(span);
    }
    course->halfway = hw_add(hw_lerp(move->to[0], course->later[0], 0.5), spans[0]);
    course->later[1] = hw_add(course->later[0], spans[1]);
}

/// Returns how many more moves the course is meant for.
static double foresee(const hw_span_move *move, const hw_tolerances *tolerances,
                      double foresight_share, hw_course *course) {
    double length = hw_distance(move->to[0], move->to[1]);
    double turn = hw_length(hw_sub(move->slides[1], move->slides[0]));

    double moves = (is_straight(move) ? straight_foresight : bent_foresight) / move->h;
    if (move->gravity && turn * moves > most_foreseen_turn * length) {
        moves = most_foreseen_turn * length / turn;
    }
    moves *= foresight_share;
    for (int end = 0; end < 2; end++) {
        course->from[end] = move->from[end];
        course->to[end] = move->to[end];
        hw_vec3 way = hw_limit(hw_scale(move->slides[end], moves), move->room[end]);
        course->later[end] = hw_add(move->to[end], way);
        course->leeway[end] = hw_length(way) * slide_leeway + tolerances->knot +
                              (move->room[end] > 0 ? tolerances->leeway * foresight_share : 0);
    }
    course->halfway = course->later[1];
    if (move->gravity) {
        foresee_swing(move, moves, course);
        course->leeway[1] = (hw_distance(move->to[1], course->halfway) +
                             hw_distance(course->halfway, course->later[1])) *
                                swing_leeway +
                            tolerances->leeway * foresight_share;
    }
    return moves;
}

bool hw_free_regions_renew(hw_free_regions *regions, const hw_level *level,
                           const hw_tolerances *tolerances, uint32_t place,
                           const hw_span_move *move) {
    HW_ASSERT(place < HW_MOST_FREE_REGIONS && move->h > 0);
    uint8_t *failures = &regions->failures[place];
    if (regions->waits[place] > 0) {
        regions->waits[place]--;
        return false;
    }
    hw_course course;
    course.radius = tolerances->radius;
    double foresight_share = 1.0 / (1U << *failures);
    double moves = foresee(move, tolerances, foresight_share, &course);
    double share = hw_free_region_make(&regions->list[place], level, regions->layers, &course,
                                       tolerances->guard - tolerances->radius);
    regions->made = (regions->made & ~(1U << place)) | (uint32_t)(share >= 0) << place;
    if (share * moves >= region_cost || share == 1) {
        *failures = (uint8_t)(*failures - (*failures > 0));
        // One that is cut short most often ends where a bend comes or goes.
        regions->waits[place] = share < 1 && !is_straight(move) ? MOVES_PAST_A_CUT : 0;
    } else {
        regions->waits[place] = (uint8_t)((1U << *failures) - 1);
        *failures = (uint8_t)(*failures + (*failures < MOST_REGION_FAILURES));
    }
    return share >= 0;
}
