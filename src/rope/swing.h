// The commonest rope: one character swinging taut from a still anchor, straight or round bends on
// the still level. It takes the same RATTLE step that an island would, in closed form about its
// last bend, on a record small enough that a crowd of them streams through the cache.
#ifndef HAWSER_ROPE_SWING_H
#define HAWSER_ROPE_SWING_H

#include "rope/rope.h"

/// What there is to a swing besides its formula.
typedef enum hw_swing_kind {
    HW_SWING_OPEN,  ///< Nothing: it has no shapes to wrap.
    HW_SWING_STRAIGHT,
    HW_SWING_BENT,
} hw_swing_kind;

typedef struct hw_swing {
    hw_vec3 position, velocity;     ///< Now.
    hw_vec3 end, end_velocity;      ///< As the last step offered.
    hw_vec3 start, start_velocity;  ///< Before the last step.
    hw_vec3 pivot;                  ///< The anchor, or the last bend.
    hw_vec3 gravity;
    double length, inverse_length;  ///< From the pivot.
    double pull;                    ///< The speed that the rope gave along itself in the last step.
    double weight;                  ///< The strength of gravity.
    uint32_t flags;
    hw_swing_kind kind;
    uint32_t cleared;  ///< As the last glide left it, with the slot at `end`.
} hw_swing;

/// Whether the rope only hung taut in the last step, and its hook has nothing to do.
static inline bool hw_rope_just_hangs(const hw_rope *rope) {
    return rope->plain && rope->taut && rope->flags == (HAWSER_FLAG_ATTACHED | HAWSER_FLAG_TAUT) &&
           rope->anchor_body == HW_NONE;
}

/// Fills `swing` from a rope that just hangs and its rider. False if they are not that simple.
bool hw_swing_load(hw_swing *swing, const hw_space *space, const hw_rope *rope);

/// Takes a step, and moves the rope's paths on. Returns false if the step is not that simple; the
/// rope is then as it was, and the swing is spoilt.
bool hw_swing_step(hw_swing *swing, const hw_space *space, hw_rope *rope, double dt);

/// Writes the last step, of length `dt`, back to the rope and its rider.
void hw_swing_store(const hw_swing *swing, const hw_space *space, hw_rope *rope, double dt);

/// The rope's share of a change in velocity.
static inline hw_vec3 hw_swing_pull(hw_vec3 start_velocity, hw_vec3 end_velocity, hw_vec3 gravity,
                                    double dt) {
    return hw_sub(end_velocity, hw_add_scaled(start_velocity, gravity, dt));
}

#endif
