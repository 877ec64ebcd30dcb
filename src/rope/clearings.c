#include "rope/clearings.h"

enum { MOST_CLEARING_FAILURES = 5 };

/// Seconds of a span's course that a clearing should hold. A bent rope meets the next edge sooner.
static const double straight_foresight = 1, bent_foresight = 0.5;
/// Radians that a span is expected to turn in that time, at most.
static const double most_foreseen_turn = 1.2;
/// Room for a wrong guess, as a share of an end's way: a swing is easier to foresee than a slide.
static const double swing_leeway = 0.17, slide_leeway = 0.3;
/// A clearing costs about as much as this many sweeps.
static const double clearing_cost = 3;

void hw_clearings_reset(hw_clearings *clearings, const hw_level *level, uint32_t layers) {
    *clearings = (hw_clearings){.still_additions = level->still_additions, .layers = layers};
}

bool hw_clearings_hold(const hw_clearings *clearings, const hw_vec3 from[2], const hw_vec3 to[2]) {
    for (uint32_t i = 0; i < HW_MOST_CLEARINGS; i++) {
        if (hw_clearing_holds_move(&clearings->list[i], from, to)) {
            return true;
        }
    }
    return false;
}

/// Where the second end will have swung to, about the first, in `moves` more.
static hw_vec3 foresee_swing(const hw_span_move *move, const hw_course *course, double moves) {
    hw_vec3 span = hw_sub(move->to[1], move->to[0]);
    double length = hw_length(span);
    double time = moves * move->h;
    hw_vec3 fall = hw_scale(hw_across(*move->gravity, hw_unit(span)), time * time / 2);
    hw_vec3 free = hw_add_scaled(hw_add(move->to[1], fall), move->slides[1], moves);
    double growth = length - hw_distance(move->from[0], move->from[1]);
    return hw_add_scaled(course->later[0], hw_unit(hw_sub(free, course->later[0])),
                         hw_max(length + growth * moves, length / 2));
}

/// Returns how many more moves the course is meant for.
static double foresee(const hw_span_move *move, const hw_tolerances *tolerances, double boldness,
                      hw_course *course) {
    double length = hw_distance(move->to[0], move->to[1]);
    double turn = hw_length(hw_sub(move->slides[1], move->slides[0]));
    bool is_straight = move->gravity && move->room[0] == 0;
    double moves = (is_straight ? straight_foresight : bent_foresight) / move->h;
    if (move->gravity && turn * moves > most_foreseen_turn * length) {
        moves = most_foreseen_turn * length / turn;
    }
    moves *= boldness;
    for (int end = 0; end < 2; end++) {
        bool swings = end == 1 && move->gravity;
        course->from[end] = move->from[end];
        course->to[end] = move->to[end];
        course->later[end] =
            swings ? foresee_swing(move, course, moves)
                   : hw_add(move->to[end],
                            hw_limit(hw_scale(move->slides[end], moves), move->room[end]));
        double way = hw_distance(course->later[end], move->to[end]);
        course->leeway[end] = way * (swings ? swing_leeway : slide_leeway) + tolerances->knot +
                              (move->room[end] > 0 ? tolerances->leash / 2 * boldness : 0);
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
    double boldness = *failures > 1 ? 2.0 / (1U << *failures) : 1;
    double moves = foresee(move, &space->tolerances, boldness, &course);
    double share = hw_clearing_make(&clearings->list[place], &space->level, clearings->layers,
                                    &course, space->tolerances.guard);
    if (share * moves >= clearing_cost || share == 1) {
        *failures = (uint8_t)(*failures - (*failures > 0));
    } else {
        clearings->waits[place] = (uint8_t)((1U << *failures) - 1);
        *failures = (uint8_t)(*failures + (*failures < MOST_CLEARING_FAILURES));
    }
    return share >= 0;
}
