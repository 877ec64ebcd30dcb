// The arithmetic of a swing's substep. It has no branches, and its tests are numbers, so that a
// compiler can do it for several swings at once, with the same bits as for one.
#ifndef HAWSER_ROPE_SWING_FORMULA_H
#define HAWSER_ROPE_SWING_FORMULA_H

#include "rope/swing.h"

typedef struct hw_swing_motion {
    hw_vec3 span;  ///< From the pivot to the rider.
    hw_vec3 velocity;
    double pull;
} hw_swing_motion;

HW_ALWAYS_INLINE hw_swing_motion hw_swing_motion_now(const hw_swing *swing) {
    return (hw_swing_motion){hw_sub(swing->position, swing->pivot), swing->velocity, 0};
}

/// Below 0 if the game has left the rider further than `distance` from where it was offered.
HW_ALWAYS_INLINE double hw_swing_obedience(const hw_swing *swing, double distance) {
    return distance * distance - hw_distance_squared(swing->position, swing->end);
}

/// Below 0 if the span and the rope differ by more than `stretch`.
HW_ALWAYS_INLINE double hw_swing_fit(const hw_swing *swing, hw_vec3 span, double stretch) {
    return 2 * swing->length * stretch -
           hw_abs(hw_length_squared(span) - swing->length * swing->length);
}

/// The square of how many substeps its turning asks for: hw_turn_rate_squared() with nothing to
/// divide or root.
HW_ALWAYS_INLINE double hw_swing_turns_squared(const hw_swing *swing, hw_vec3 span, double dt) {
    double outward = hw_dot(swing->velocity, span) * swing->inverse_length;
    double speed_squared = hw_length_squared(swing->velocity) - outward * outward +
                           2 * (swing->length * swing->weight - hw_dot(swing->gravity, span));
    double turns = dt * (1 / HW_MOST_TURN) * swing->inverse_length;
    return speed_squared * turns * turns;
}

/// The span after `h` with no pull.
HW_ALWAYS_INLINE hw_vec3 hw_swing_free_span(const hw_swing *swing, const hw_swing_motion *motion,
                                            double h) {
    return hw_add_scaled(motion->span, hw_add_scaled(motion->velocity, swing->gravity, h / 2), h);
}

/// |free - share * span| = length, for the share of the span that the rope takes back in a substep.
typedef struct hw_swing_quadratic {
    double over, along, discriminant;
} hw_swing_quadratic;

HW_ALWAYS_INLINE hw_swing_quadratic hw_swing_quadratic_of(hw_vec3 free, hw_vec3 span,
                                                          double length) {
    double over = hw_length_squared(free) - length * length;
    double along = hw_dot(free, span);
    return (hw_swing_quadratic){over, along, along * along - hw_length_squared(span) * over};
}

/// Not above 0 if the rope goes slack, or no share will do.
HW_ALWAYS_INLINE double hw_swing_soundness(hw_swing_quadratic quadratic, double length) {
    return hw_min(hw_min(quadratic.along, quadratic.discriminant), hw_min(length, quadratic.over));
}

/// By the root that does not cancel.
HW_ALWAYS_INLINE double hw_swing_share(hw_swing_quadratic quadratic) {
    const double never_zero = 1e-100;
    return quadratic.over /
           (hw_abs(quadratic.along) + never_zero + hw_sqrt(hw_abs(quadratic.discriminant)));
}

/// Gives both impulses. The first acts along the span as it was, when it was `old_length` long.
HW_ALWAYS_INLINE void hw_swing_take_share(const hw_swing *swing, hw_swing_motion *motion,
                                          hw_vec3 free, double share, double old_length, double h) {
    double first = share * (1 / h);
    hw_vec3 velocity =
        hw_add_scaled(hw_add_scaled(motion->velocity, swing->gravity, h), motion->span, -first);
    motion->span = hw_add_scaled(free, motion->span, -share);
    double second = hw_max(
        hw_dot(velocity, motion->span) * (swing->inverse_length * swing->inverse_length), -first);
    motion->velocity = hw_add_scaled(velocity, motion->span, -second);
    motion->pull += first * old_length + second * swing->length;
}

HW_ALWAYS_INLINE void hw_swing_offer(hw_swing *swing, const hw_swing_motion *motion) {
    swing->start = swing->position;
    swing->start_velocity = swing->velocity;
    swing->position = swing->end = hw_add(swing->pivot, motion->span);
    swing->velocity = swing->end_velocity = motion->velocity;
    swing->pull = motion->pull;
}

/// For the step that was just offered. `down` is the gravity that they are judged by.
HW_ALWAYS_INLINE uint32_t hw_swing_flags(const hw_swing *swing, hw_vec3 down, double dt) {
    hw_vec3 pull = hw_swing_pull(swing->start_velocity, swing->end_velocity, swing->gravity, dt);
    return HAWSER_FLAG_ATTACHED | HAWSER_FLAG_TAUT |
           hw_support_flags(pull, hw_sub(swing->end, swing->start), down, 0,
                            swing->flags & HAWSER_FLAG_LIFTING_OFF, dt);
}

#endif
