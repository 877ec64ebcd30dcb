#include "rope/clearings.h"

enum { MOST_CLEARING_FAILURES = 5, CLEARING_PHASES = 16, MOVES_PAST_A_CUT = 2 };

/// Seconds of a span's course that a clearing should hold. A bent rope meets the next edge sooner.
static const double straight_foresight = 0.7, bent_foresight = 0.3;
/// Radians that a span is expected to turn in that time, at most.
static const double most_foreseen_turn = 1.2;
/// Room for a wrong guess, as a share of an end's way: a swing is easier to foresee than a slide.
static const double swing_leeway = 0.015, slide_leeway = 0.15;
/// A clearing costs about as much as this many sweeps.
static const double clearing_cost = 2;

void hw_clearings_reset(hw_clearings *clearings, const hw_level *level, uint32_t layers,
                        uint32_t seed) {
    *clearings = (hw_clearings){.still_additions = level->still_additions,
                                .layers = layers,
                                .phase = (uint8_t)(1 + seed % CLEARING_PHASES)};
}

bool hw_clearings_hold(const hw_clearings *clearings, const hw_vec3 from[2], const hw_vec3 to[2]) {
    for (uint32_t made = clearings->made; made; made &= made - 1) {
        if (hw_clearing_holds_move(&clearings->list[hw_first_lane(made)], from, to)) {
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
static double foresee(const hw_span_move *move, const hw_tolerances *tolerances, double boldness,
                      hw_course *course) {
    double length = hw_distance(move->to[0], move->to[1]);
    double turn = hw_length(hw_sub(move->slides[1], move->slides[0]));

    double moves = (is_straight(move) ? straight_foresight : bent_foresight) / move->h;
    if (move->gravity && turn * moves > most_foreseen_turn * length) {
        moves = most_foreseen_turn * length / turn;
    }
    moves *= boldness;
    for (int end = 0; end < 2; end++) {
        course->from[end] = move->from[end];
        course->to[end] = move->to[end];
        hw_vec3 way = hw_limit(hw_scale(move->slides[end], moves), move->room[end]);
        course->later[end] = hw_add(move->to[end], way);
        course->leeway[end] = hw_length(way) * slide_leeway + tolerances->knot +
                              (move->room[end] > 0 ? tolerances->leeway * boldness : 0);
    }
    course->halfway = course->later[1];
    if (move->gravity) {
        foresee_swing(move, moves, course);
        course->leeway[1] = (hw_distance(move->to[1], course->halfway) +
                             hw_distance(course->halfway, course->later[1])) *
                                swing_leeway +
                            tolerances->leeway * boldness;
    }
    return moves;
}

bool hw_clearings_renew(hw_clearings *clearings, const hw_space *space, uint32_t place,
                        const hw_span_move *move) {
    uint8_t *failures = &clearings->failures[place];
    if (clearings->waits[place] > 0) {
        clearings->waits[place]--;
        return false;
    }
    hw_course course;
    double boldness = 1.0 / (1U << *failures);
    if (clearings->phase > 0) {
        boldness *= clearings->phase / (double)CLEARING_PHASES;
        clearings->phase = 0;
    }
    double moves = foresee(move, &space->tolerances, boldness, &course);
    double share = hw_clearing_make(&clearings->list[place], &space->level, clearings->layers,
                                    &course, space->tolerances.guard);
    clearings->made = (clearings->made & ~(1U << place)) | (uint32_t)(share >= 0) << place;
    if (share * moves >= clearing_cost || share == 1) {
        *failures = (uint8_t)(*failures - (*failures > 0));
        // One that is cut short most often ends where a bend comes or goes.
        clearings->waits[place] = share < 1 && !is_straight(move) ? MOVES_PAST_A_CUT : 0;
    } else {
        clearings->waits[place] = (uint8_t)((1U << *failures) - 1);
        *failures = (uint8_t)(*failures + (*failures < MOST_CLEARING_FAILURES));
    }
    return share >= 0;
}
