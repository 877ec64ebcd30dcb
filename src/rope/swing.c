#include "rope/swing.h"

#include "rope/glide.h"
#include "rope/swing_formula.h"

enum { MOST_PLAIN_SUBSTEPS = 4 };

/// Whether the path that was looked ahead to got there, and has nothing to report.
static bool path_is_plain(const hw_space *space, const hw_rope *rope, hw_vec3 offered) {
    const hw_path *ahead = &rope->ahead;
    double rounding = space->tolerances.rounding;
    return rope->has_ahead && ahead->bend_count == rope->path.bend_count &&
           ahead->crushed_by == HW_NONE &&
           hw_distance_squared(ahead->slot, offered) <= rounding * rounding;
}

bool hw_swing_load(hw_swing *swing, const hw_space *space, const hw_rope *rope) {
    const hw_body *rider = &space->bodies[rope->rider];
    bool wraps = hw_rope_meets_shapes(space, rope);
    bool rope_is_plain = !rope->steered && !rope->recheck && rope->reel_speed == 0 &&
                         rope->reeled == 0 && rope->length > 0 &&
                         rope->revision == space->revision && hw_is_zero(rope->slot);
    bool rider_is_plain = rider->coupling == HAWSER_COUPLING_CHARACTER && rider->rope_count == 1 &&
                          !rider->kicked && !rider->driven && !rider->is_character &&
                          !rider->adds_own_gravity &&
                          rider->teleport_distance >= space->tolerances.obeyed;
    if (!rope_is_plain || !rider_is_plain || !hw_is_zero(space->plane_normal) ||
        !(wraps ? path_is_plain(space, rope, rider->expected.position)
                : rope->path.bend_count == 0)) {
        return false;
    }
    *swing = (hw_swing){
        .position = rider->pose.position,
        .velocity = rider->velocity,
        .end = rider->expected.position,
        .pivot = rope->anchor,
        .gravity = rider->gravity,
        .length = rope->length,
        .inverse_length = 1 / rope->length,
        .weight = hw_length(rider->gravity),
        .flags = rider->flags,
        .kind = !wraps                      ? HW_SWING_OPEN
                : rope->path.bend_count > 0 ? HW_SWING_BENT
                                            : HW_SWING_STRAIGHT,
    };
    return true;
}

/// 0 if the rope goes slack.
static double find_share(hw_vec3 free, hw_vec3 span, double length) {
    hw_swing_quadratic quadratic = hw_swing_quadratic_of(free, span, length);
    return hw_swing_soundness(quadratic, length) > 0 ? hw_swing_share(quadratic) : 0;
}

static void pivot_on_last_bend(hw_swing *swing, const hw_glide *glide) {
    swing->pivot = glide->pivot;
    swing->length = glide->rope->length - glide->fixed_length;
}

/// The share for bends that slide: the pull and their places are solved in turn, until both hold.
/// `free` follows the pivot.
static double find_sliding_share(hw_swing *swing, hw_glide *glide, hw_vec3 *free, hw_vec3 span) {
    for (uint32_t i = 0; i < HW_MOST_SLIDES; i++) {
        double share = find_share(*free, span, swing->length);
        hw_glide_news slide =
            hw_glide_slide(glide, hw_add(swing->pivot, hw_add_scaled(*free, span, -share)));
        if (slide != HW_SLID) {
            swing->inverse_length = 1 / swing->length;
            return slide == HW_SETTLED ? share : 0;
        }
        *free = hw_add(*free, hw_sub(swing->pivot, glide->pivot));
        pivot_on_last_bend(swing, glide);
    }
    return 0;
}

static bool take_substep(hw_swing *swing, hw_glide *glide, hw_swing_motion *motion, double h) {
    hw_vec3 free = hw_swing_free_span(swing, motion, h);
    double length = swing->length;
    double share = glide && glide->last > 1 ? find_sliding_share(swing, glide, &free, motion->span)
                                            : find_share(free, motion->span, length);
    hw_swing_take_share(swing, motion, free, share, length, h);
    return share > 0 && (!glide || hw_glide_finish(glide, hw_add(swing->pivot, motion->span), h));
}

static uint32_t count_substeps(const hw_swing *swing, hw_vec3 span, double dt) {
    double turns_squared = hw_swing_turns_squared(swing, span, dt);
    if (dt <= HW_LONGEST_SUBSTEP && turns_squared <= 1) {
        return 1;
    }
    return hw_pieces(hw_max(dt / HW_LONGEST_SUBSTEP, hw_sqrt(hw_max(0, turns_squared))),
                     MOST_PLAIN_SUBSTEPS + 1);
}

/// `glide` is null with nothing to wrap.
static bool swing_on(hw_swing *swing, const hw_space *space, hw_glide *glide, double dt) {
    hw_swing_motion motion = hw_swing_motion_now(swing);
    uint32_t substeps = count_substeps(swing, motion.span, dt);
    if (hw_swing_fit(swing, motion.span, space->tolerances.stretch) < 0 ||
        substeps > MOST_PLAIN_SUBSTEPS) {
        return false;
    }
    for (uint32_t i = 0; i < substeps; i++) {
        // An island stops a rider that is inside the wall at a bend from swinging out again.
        bool is_in_wall = i > 0 && glide && glide->last > 1 &&
                          swing->length < space->bodies[glide->rope->rider].radius;
        if (is_in_wall || !take_substep(swing, glide, &motion, dt / substeps)) {
            return false;
        }
    }
    hw_swing_offer(swing, &motion);
    swing->flags = hw_swing_flags(swing, swing->weight > 0 ? swing->gravity : space->gravity, dt);
    return true;
}

static bool swing_among_shapes(hw_swing *swing, const hw_space *space, hw_rope *rope, double dt) {
    hw_tracer tracer;
    hw_rope_trace(&tracer, space, rope, &rope->ahead);
    tracer.nodes[tracer.count - 1].position = swing->end;
    hw_glide glide;
    if (!hw_glide_begin(&glide, &tracer, rope)) {
        return false;
    }
    glide.cleared = swing->cleared;
    pivot_on_last_bend(swing, &glide);
    swing->inverse_length = 1 / swing->length;
    if (!hw_glide_shift_slot(&glide, swing->position) || !swing_on(swing, space, &glide, dt)) {
        return false;
    }
    hw_path_copy(&rope->path, &rope->ahead);
    hw_tracer_store(&tracer, &rope->ahead);
    swing->cleared = glide.cleared;
    return true;
}

bool hw_swing_step(hw_swing *swing, const hw_space *space, hw_rope *rope, double dt) {
    return hw_swing_obedience(swing, space->tolerances.obeyed) >= 0 &&
           (swing->kind == HW_SWING_OPEN ? swing_on(swing, space, NULL, dt)
                                         : swing_among_shapes(swing, space, rope, dt));
}

void hw_swing_store(const hw_swing *swing, const hw_space *space, hw_rope *rope, double dt) {
    hw_body *rider = &space->bodies[rope->rider];
    rope->tension = swing->pull * rider->mass / dt;
    rope->excess = 0;
    rope->has_ahead = swing->kind != HW_SWING_OPEN;
    rope->path.slot = swing->start;
    rope->ahead.slot = swing->end;
    hw_body_begin_step(rider);
    rider->previous.position = swing->start;
    rider->expected = (hw_pose){swing->end, rider->pose.rotation};
    rider->start_velocity = swing->start_velocity;
    rider->expected_velocity = swing->end_velocity;
    rider->pull = hw_swing_pull(swing->start_velocity, swing->end_velocity, swing->gravity, dt);
    rider->rope_direction = hw_scale(hw_sub(swing->pivot, swing->end), swing->inverse_length);
    rider->flags = swing->flags;
}
