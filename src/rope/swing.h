// The commonest rope: one character swinging taut and straight from a still anchor. It is stepped
// in closed form, by the same RATTLE step that an island takes, on a record small enough that a
// crowd of them streams through the cache.
#ifndef HAWSER_ROPE_SWING_H
#define HAWSER_ROPE_SWING_H

#include "rope/rope.h"

typedef struct hw_swing {
    hw_vec3 position, velocity;     ///< Now.
    hw_vec3 end, end_velocity;      ///< As the last step offered.
    hw_vec3 start, start_velocity;  ///< Before the last step.
    hw_vec3 anchor, gravity;
    double length, inverse_length;
    double pull;   ///< The speed that the rope gave along itself in the last step.
    float weight;  ///< The strength of gravity, which only picks the number of substeps.
    uint32_t flags;
} hw_swing;

/// Whether the rope only hung taut in the last step, and its hook has nothing to do.
static inline bool hw_rope_just_hangs(const hw_rope *rope) {
    return rope->plain && rope->taut && rope->flags == (HAWSER_FLAG_ATTACHED | HAWSER_FLAG_TAUT) &&
           rope->anchor_body == HW_NONE;
}

/// Fills `swing` from a rope that just hangs and its rider. False if they are not that simple.
bool hw_swing_load(hw_swing *swing, const hw_space *space, const hw_rope *rope);

/// Takes a step. `wrapping` is the rope if it could meet shapes, and otherwise null. Returns
/// false, having changed nothing, if the step is not that simple.
bool hw_swing_step(hw_swing *swing, const hw_space *space, hw_rope *wrapping, double dt);

enum { HW_SWING_BLOCK = 32 };

/// hw_swing_step() for up to a block of swings with nothing to wrap, skipping those whose entry in
/// `present` is 0. Returns a bit for each that it could not step.
uint32_t hw_swings_step(hw_swing *swings, const uint32_t *present, uint32_t count,
                        const hw_space *space, double dt);

/// Writes the last step, of length `dt`, back to the rope and its rider.
void hw_swing_store(const hw_swing *swing, const hw_space *space, hw_rope *rope, double dt);

static inline hw_vec3 hw_swing_pull(const hw_swing *swing, double dt) {
    return hw_sub(swing->end_velocity, hw_add_scaled(swing->start_velocity, swing->gravity, dt));
}

static inline hw_vec3 hw_swing_rope_direction(const hw_swing *swing) {
    return hw_scale(hw_sub(swing->anchor, swing->end), swing->inverse_length);
}

#endif
