// The commonest rope, stepped in closed form: the same RATTLE step as an island takes, without the
// bookkeeping that several bodies, bends or a reel need.
#include "rope/island.h"

enum { MOST_PLAIN_SUBSTEPS = 4 };

typedef struct plain_swing {
    hw_vec3 span;  ///< From the anchor to the rider.
    hw_vec3 velocity;
    double pull;  ///< Speed given along the rope so far.
} plain_swing;

static bool swings_plainly(const hw_space *space, const hw_rope *rope, const hw_body *rider) {
    return !rope->steered && !rider->driven && !rope->recheck && rope->reel_speed == 0 &&
           rope->reeled == 0 && rope->revision == space->revision && hw_is_zero(rope->slot) &&
           rider->coupling == HAWSER_COUPLING_CHARACTER && rider->rope_count == 1 &&
           !rider->kicked && !rider->is_character && !rider->adds_own_gravity &&
           rope->path.bend_count == 0 && hw_is_zero(space->plane_normal);
}

/// False if the rope goes slack.
static bool swing_substep(plain_swing *swing, hw_vec3 gravity, double length, double h) {
    double squared = hw_length_squared(swing->span);
    hw_vec3 velocity = hw_add_scaled(swing->velocity, gravity, h / 2);
    hw_vec3 free = hw_add_scaled(swing->span, velocity, h);
    // |free - share * span| = length, by the root that does not cancel.
    double over = hw_length_squared(free) - length * length;
    double along = hw_dot(free, swing->span);
    double discriminant = along * along - squared * over;
    if (!(over > 0 && along > 0 && discriminant > 0)) {
        return false;
    }
    double share = over / (along + hw_sqrt(discriminant));
    double first = share / h;
    velocity = hw_add_scaled(hw_add_scaled(velocity, swing->span, -first), gravity, h / 2);
    swing->span = hw_add_scaled(free, swing->span, -share);
    double second = hw_max(hw_dot(velocity, swing->span) / (length * length), -first);
    swing->velocity = hw_add_scaled(velocity, swing->span, -second);
    swing->pull += (first + second) * length;
    return true;
}

static bool span_is_free(const hw_space *space, const hw_rope *rope, hw_vec3 from, hw_vec3 to) {
    hw_tracer tracer = hw_rope_tracer(space, rope, &rope->path);
    hw_vec3 hook = rope->path.hook;
    return hw_sweep(&tracer, &(hw_track){hook, hook, HW_NONE}, &(hw_track){from, to, HW_NONE}, 0, 1)
               .shape == HW_NONE;
}

/// Whether the path looked ahead to is straight, true, and safe from moving shapes.
static bool path_is_plain(const hw_space *space, const hw_rope *rope, hw_vec3 position) {
    const hw_path *ahead = &rope->ahead;
    double rounding = space->tolerances.rounding;
    if (!rope->has_ahead || ahead->bend_count > 0 || ahead->ghosts.count > 0 ||
        ahead->crushed_by != HW_NONE || ahead->lost || !hw_equal(ahead->hook, rope->path.hook) ||
        hw_distance_squared(ahead->slot, position) > rounding * rounding) {
        return false;
    }
    return space->carried_shape_count == 0;
}

bool hw_swing_plainly(const hw_space *space, hw_rope *rope, double dt) {
    hw_body *rider = &space->bodies[rope->rider];
    if (!swings_plainly(space, rope, rider)) {
        return false;
    }
    hw_vec3 position = rider->pose.position;
    plain_swing swing = {hw_sub(position, rope->anchor), rider->velocity, 0};
    double length = rope->length;
    double inverse = 1 / length;
    bool wraps = hw_rope_meets_shapes(space, rope);
    if (hw_abs(hw_length_squared(swing.span) - length * length) >
            2 * length * space->tolerances.stretch ||
        !hw_body_is_within(rider, space->tolerances.obeyed) ||
        (wraps && !path_is_plain(space, rope, position))) {
        return false;
    }
    double turning =
        hw_turn_rate_squared(swing.velocity, hw_scale(swing.span, inverse), length, rider->gravity);
    uint32_t substeps = 1;
    if (dt > HW_LONGEST_SUBSTEP || turning * dt * dt > HW_MOST_TURN * HW_MOST_TURN) {
        substeps = hw_pieces(dt * hw_max(1 / HW_LONGEST_SUBSTEP, hw_sqrt(turning) / HW_MOST_TURN),
                             MOST_PLAIN_SUBSTEPS + 1);
    }
    hw_vec3 end = wraps ? rope->ahead.slot : position;
    for (uint32_t i = 0; i < substeps; i++) {
        hw_vec3 start = end;
        if (substeps > MOST_PLAIN_SUBSTEPS ||
            !swing_substep(&swing, rider->gravity, length, dt / substeps)) {
            return false;
        }
        end = hw_add(rope->anchor, swing.span);
        if (wraps && !span_is_free(space, rope, start, end)) {
            return false;
        }
    }
    rope->path.slot = wraps ? rope->ahead.slot : position;
    rope->has_ahead = wraps;
    if (wraps) {
        rope->ahead.slot = end;
    }
    rope->tension = swing.pull * rider->mass / dt;
    rope->excess = 0;
    hw_body_begin_step(rider);
    rider->moved = true;
    rider->flags = rope->flags;
    rider->start_velocity = rider->velocity;
    rider->expected = (hw_pose){end, rider->pose.rotation};
    rider->expected_velocity = swing.velocity;
    rider->pull = hw_sub(swing.velocity, hw_add_scaled(rider->velocity, rider->gravity, dt));
    rider->rope_direction = hw_scale(swing.span, -inverse);
    return true;
}
