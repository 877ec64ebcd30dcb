#include "rope/swing.h"

enum { MOST_PLAIN_SUBSTEPS = 4 };

typedef struct swing_motion {
    hw_vec3 span;  ///< From the anchor to the rider.
    hw_vec3 velocity;
    double pull;  ///< Over the length.
} swing_motion;

/// Whether the path looked ahead to is straight, true, and safe from moving shapes.
static bool path_is_plain(const hw_space *space, const hw_rope *rope, hw_vec3 position) {
    const hw_path *ahead = &rope->ahead;
    double rounding = space->tolerances.rounding;
    return rope->has_ahead && ahead->bend_count == 0 && ahead->ghosts.count == 0 &&
           ahead->crushed_by == HW_NONE && !ahead->lost && hw_equal(ahead->hook, rope->path.hook) &&
           hw_distance_squared(ahead->slot, position) <= rounding * rounding &&
           space->carried_shape_count == 0;
}

bool hw_swing_load(hw_swing *swing, const hw_space *space, const hw_rope *rope) {
    const hw_body *rider = &space->bodies[rope->rider];
    bool rope_is_plain = !rope->steered && !rope->recheck && rope->reel_speed == 0 &&
                         rope->reeled == 0 && rope->length > 0 &&
                         rope->revision == space->revision && hw_is_zero(rope->slot) &&
                         rope->path.bend_count == 0;
    bool rider_is_plain = rider->coupling == HAWSER_COUPLING_CHARACTER && rider->rope_count == 1 &&
                          !rider->kicked && !rider->driven && !rider->is_character &&
                          !rider->adds_own_gravity &&
                          rider->teleport_distance >= space->tolerances.obeyed;
    if (!rope_is_plain || !rider_is_plain || !hw_is_zero(space->plane_normal) ||
        (hw_rope_meets_shapes(space, rope) && !path_is_plain(space, rope, rider->pose.position))) {
        return false;
    }
    *swing = (hw_swing){
        .position = rider->pose.position,
        .velocity = rider->velocity,
        .end = rider->expected.position,
        .anchor = rope->anchor,
        .gravity = rider->gravity,
        .length = rope->length,
        .inverse_length = 1 / rope->length,
        .weight = (float)hw_length(rider->gravity),
        .flags = rider->flags,
    };
    return true;
}

static hw_vec3 free_span(const hw_swing *swing, const swing_motion *motion, double h) {
    return hw_add_scaled(motion->span, hw_add_scaled(motion->velocity, swing->gravity, h / 2), h);
}

/// Solves |free span - share * span| = length, by the root that does not cancel. The share is not
/// above 0 if the rope goes slack.
static double find_share(const hw_swing *swing, const swing_motion *motion, double h) {
    hw_vec3 free = free_span(swing, motion, h);
    double over = hw_length_squared(free) - swing->length * swing->length;
    double along = hw_dot(free, motion->span);
    double discriminant = along * along - hw_length_squared(motion->span) * over;
    return along > 0 && discriminant > 0 ? over / (along + hw_sqrt(discriminant)) : 0;
}

static void take_substep(const hw_swing *swing, swing_motion *motion, double share, double h,
                         double inverse_h) {
    double first = share * inverse_h;
    hw_vec3 velocity =
        hw_add_scaled(hw_add_scaled(motion->velocity, swing->gravity, h), motion->span, -first);
    motion->span = hw_add_scaled(free_span(swing, motion, h), motion->span, -share);
    double second = hw_max(
        hw_dot(velocity, motion->span) * (swing->inverse_length * swing->inverse_length), -first);
    motion->velocity = hw_add_scaled(velocity, motion->span, -second);
    motion->pull += first + second;
}

/// hw_turn_rate_squared() with nothing to divide or root, unless there is more than one substep.
static uint32_t count_substeps(const hw_swing *swing, hw_vec3 span, double dt) {
    double outward = hw_dot(swing->velocity, span) * swing->inverse_length;
    double speed_squared = hw_length_squared(swing->velocity) - outward * outward +
                           2 * (swing->length * swing->weight - hw_dot(swing->gravity, span));
    double turns = dt * swing->inverse_length * (1 / HW_MOST_TURN);
    if (dt <= HW_LONGEST_SUBSTEP && speed_squared * turns * turns <= 1) {
        return 1;
    }
    return hw_pieces(hw_max(dt / HW_LONGEST_SUBSTEP, hw_sqrt(hw_max(0, speed_squared)) * turns),
                     MOST_PLAIN_SUBSTEPS + 1);
}

static bool span_is_free(const hw_space *space, const hw_rope *rope, hw_vec3 from, hw_vec3 to) {
    hw_tracer tracer = hw_rope_tracer(space, rope, &rope->path);
    hw_vec3 hook = rope->path.hook;
    return hw_sweep(&tracer, &(hw_track){hook, hook, HW_NONE}, &(hw_track){from, to, HW_NONE}, 0, 1)
               .shape == HW_NONE;
}

static bool swing_in_pieces(const hw_swing *swing, const hw_space *space, hw_rope *wrapping,
                            swing_motion *motion, uint32_t substeps, double dt) {
    hw_vec3 end = wrapping ? wrapping->ahead.slot : swing->position;
    for (uint32_t i = 0; i < substeps; i++) {
        hw_vec3 start = end;
        double share = find_share(swing, motion, dt / substeps);
        if (substeps > MOST_PLAIN_SUBSTEPS || !(share > 0)) {
            return false;
        }
        take_substep(swing, motion, share, dt / substeps, substeps / dt);
        end = hw_add(swing->anchor, motion->span);
        if (wrapping && !span_is_free(space, wrapping, start, end)) {
            return false;
        }
    }
    if (wrapping) {
        wrapping->path.slot = wrapping->ahead.slot;
        wrapping->ahead.slot = end;
    }
    return true;
}

static swing_motion motion_now(const hw_swing *swing) {
    return (swing_motion){hw_sub(swing->position, swing->anchor), swing->velocity, 0};
}

/// Whether the game has left the rider where it was offered, on its rope.
static bool is_in_place(const hw_swing *swing, const hw_tolerances *tolerances, hw_vec3 span) {
    return hw_abs(hw_length_squared(span) - swing->length * swing->length) <=
               2 * swing->length * tolerances->stretch &&
           hw_distance_squared(swing->position, swing->end) <=
               tolerances->obeyed * tolerances->obeyed;
}

static void offer_motion(hw_swing *swing, const swing_motion *motion) {
    swing->start = swing->position;
    swing->start_velocity = swing->velocity;
    swing->position = swing->end = hw_add(swing->anchor, motion->span);
    swing->velocity = swing->end_velocity = motion->velocity;
    swing->pull = motion->pull * swing->length;
}

static void judge_support(hw_swing *swing, const hw_space *space, double dt) {
    hw_vec3 down = swing->weight > 0 ? swing->gravity : space->gravity;
    swing->flags = HAWSER_FLAG_ATTACHED | HAWSER_FLAG_TAUT |
                   hw_support_flags(hw_swing_pull(swing, dt), hw_sub(swing->end, swing->start),
                                    down, 0, swing->flags & HAWSER_FLAG_LIFTING_OFF, dt);
}

bool hw_swing_step(hw_swing *swing, const hw_space *space, hw_rope *wrapping, double dt) {
    swing_motion motion = motion_now(swing);
    if (!is_in_place(swing, &space->tolerances, motion.span) ||
        !swing_in_pieces(swing, space, wrapping, &motion, count_substeps(swing, motion.span, dt),
                         dt)) {
        return false;
    }
    offer_motion(swing, &motion);
    judge_support(swing, space, dt);
    return true;
}

void hw_swing_store(const hw_swing *swing, const hw_space *space, hw_rope *rope, double dt) {
    hw_body *rider = &space->bodies[rope->rider];
    rope->tension = swing->pull * rider->mass / dt;
    rope->excess = 0;
    hw_body_begin_step(rider);
    rider->previous.position = swing->start;
    rider->expected = (hw_pose){swing->end, rider->pose.rotation};
    rider->start_velocity = swing->start_velocity;
    rider->expected_velocity = swing->end_velocity;
    rider->pull = hw_swing_pull(swing, dt);
    rider->rope_direction = hw_swing_rope_direction(swing);
    rider->flags = swing->flags;
}
