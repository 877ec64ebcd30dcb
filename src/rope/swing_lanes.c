// A block's swings in the simplest case, one taut and straight substep with nothing near, in loops
// that compilers turn into vector instructions.
#include "base/processor.h"
#include "rope/glide.h"
#include "rope/swing_block.h"
#include "rope/swing_formula.h"

/// What one loop hands to the next. A swing is one long chain of operations that wait for each
/// other; in short loops, more of them overlap.
typedef struct block_plan {
    hw_vec3_lanes free;
    double over[HW_SWING_BLOCK], along[HW_SWING_BLOCK], discriminant[HW_SWING_BLOCK],
        share[HW_SWING_BLOCK];
    double simplicity[HW_SWING_BLOCK];  ///< Not above 0 in a lane that is not simple.
} block_plan;

HW_ALWAYS_INLINE void plan_lanes(block_plan *restrict plan, const hw_swing_block *restrict block,
                                 double obeyed, double stretch, double dt) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        hw_swing_motion motion = hw_swing_motion_now(&swing);
        hw_vec3 free = hw_swing_free_span(&swing, &motion, dt);
        hw_swing_quadratic quadratic = hw_swing_quadratic_of(free, motion.span, swing.length);
        double in_place =
            hw_min(hw_swing_obedience(&swing, obeyed), hw_swing_fit(&swing, motion.span, stretch));
        double gentle = hw_min(1 - hw_swing_turns_squared(&swing, motion.span, dt), swing.weight);
        hw_set_lane_vector(&plan->free, lane, free);
        plan->over[lane] = quadratic.over;
        plan->along[lane] = quadratic.along;
        plan->discriminant[lane] = quadratic.discriminant;
        plan->simplicity[lane] =
            hw_min(hw_min(in_place, gentle), hw_swing_soundness(quadratic, swing.length));
    }
}

HW_ALWAYS_INLINE void find_shares(block_plan *plan) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        plan->share[lane] = hw_swing_share(
            (hw_swing_quadratic){plan->over[lane], plan->along[lane], plan->discriminant[lane]});
    }
}

HW_ALWAYS_INLINE void move_lanes(const block_plan *restrict plan, hw_swing_block *restrict block,
                                 double dt) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        hw_swing_motion motion = hw_swing_motion_now(&swing);
        hw_swing_take_share(&swing, &motion, hw_lane_vector(&plan->free, lane), plan->share[lane],
                            swing.length, dt);
        hw_swing_offer(&swing, &motion);
        hw_swing_block_set_motion(block, lane, &swing);
    }
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        block->flags[lane] = hw_swing_flags(&swing, swing.gravity, dt);
    }
}

HW_ALWAYS_INLINE uint32_t lanes_at_least(const float row[HW_SWING_BLOCK], float least) {
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < HW_SWING_BLOCK; i += 4) {
        hw_lanes four = hw_lanes_of(row[i], row[i + 1], row[i + 2], row[i + 3]);
        lanes |= hw_lanes_at_most(hw_lanes_all(least), four) << i;
    }
    return lanes;
}

HW_ALWAYS_INLINE void round_to_floats(const double *row, float *floats) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        floats[lane] = (float)row[lane];
    }
}

/// Leaves out those that are too near 0 for a float.
HW_ALWAYS_INLINE uint32_t lanes_above_zero(const double row[HW_SWING_BLOCK]) {
    float floats[HW_SWING_BLOCK];
    round_to_floats(row, floats);
    return lanes_at_least(floats, 0x1p-126F);
}

/// One multiplication gathers the lowest bit of each byte.
HW_ALWAYS_INLINE uint32_t lanes_of_flags(const uint8_t flags[HW_SWING_BLOCK]) {
    uint64_t bytes = 0;
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        bytes |= (uint64_t)flags[lane] << 8 * lane;
    }
    return (uint32_t)(bytes * 0x0102040810204080U >> 56);
}

HW_ALWAYS_INLINE hw_vec3 planned_span(const block_plan *plan, const hw_swing *swing,
                                      uint32_t lane) {
    return hw_add_scaled(hw_lane_vector(&plan->free, lane), hw_swing_motion_now(swing).span,
                         -plan->share[lane]);
}

/// A bit for each lane whose clearing holds the end of its span.
HW_ALWAYS_INLINE uint32_t spans_in_clearings(const hw_swing_block *block,
                                             const hw_vec3_lanes *spans) {
    float lowest[HW_SWING_BLOCK] = {1, 1, 1, 1, 1, 1, 1, 1};
    float x[HW_SWING_BLOCK], y[HW_SWING_BLOCK], z[HW_SWING_BLOCK];
    round_to_floats(spans->x, x);
    round_to_floats(spans->y, y);
    round_to_floats(spans->z, z);
    for (uint32_t i = 0; i < HW_CLEARING_PLANES; i++) {
        const hw_plane_lanes *plane = &block->planes[i];
        HW_KEEP_LOOP
        for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
            float height = (plane->x[lane] * x[lane] + plane->y[lane] * y[lane]) +
                           (plane->z[lane] * z[lane] + plane->offset[lane]);
            lowest[lane] = height < lowest[lane] ? height : lowest[lane];
        }
    }
    return lanes_at_least(lowest, (float)HW_LEAST_TRAVEL);
}

/// A bit for each lane whose clearing holds its rider, both now and as planned.
HW_ALWAYS_INLINE uint32_t lanes_in_clearings(const block_plan *restrict plan,
                                             const hw_swing_block *restrict block,
                                             double rounding) {
    hw_vec3_lanes now, planned;
    double obedience[HW_SWING_BLOCK];
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        hw_set_lane_vector(&now, lane, hw_swing_motion_now(&swing).span);
        hw_set_lane_vector(&planned, lane, planned_span(plan, &swing, lane));
        obedience[lane] = hw_swing_obedience(&swing, rounding);
    }
    uint32_t inside = spans_in_clearings(block, &planned);
    // The offered place is known to be inside.
    return inside & ~lanes_above_zero(obedience) ? inside & spans_in_clearings(block, &now)
                                                 : inside;
}

static bool may_meet_movers(const block_plan *plan, const hw_swing_block *block, uint32_t lane,
                            const hw_space *space, const hw_rope *rope) {
    hw_swing swing = hw_swing_block_get(block, lane);
    hw_box box = hw_box_including(hw_box_at(rope->lifted), swing.position);
    return hw_movers_are_near(
        space, rope, hw_box_including(box, hw_add(swing.pivot, planned_span(plan, &swing, lane))));
}

/// Returns a bit for each swing that is left to step.
HW_ALWAYS_INLINE uint32_t follow_plan(const block_plan *restrict plan,
                                      hw_swing_block *restrict block, uint32_t waiting,
                                      const uint32_t *present, const hw_space *space,
                                      const hw_rope *ropes, double dt) {
    uint32_t open = lanes_of_flags(block->is_open);
    uint32_t cleared = lanes_of_flags(block->is_fenced) & waiting;
    uint32_t taut = lanes_above_zero(plan->simplicity);
    cleared =
        cleared ? cleared & taut & lanes_in_clearings(plan, block, space->tolerances.rounding) : 0;
    for (uint32_t lanes = space->carried_shape_count > 0 ? cleared : 0; lanes; lanes &= lanes - 1) {
        uint32_t lane = hw_first_lane(lanes);
        cleared &= ~((uint32_t)may_meet_movers(plan, block, lane, space, &ropes[present[lane] - 1])
                     << lane);
    }
    waiting &= ~((open & taut) | cleared);
    hw_swing kept[HW_SWING_BLOCK];
    for (uint32_t lanes = waiting; lanes; lanes &= lanes - 1) {
        kept[hw_first_lane(lanes)] = hw_swing_block_get(block, hw_first_lane(lanes));
    }
    move_lanes(plan, block, dt);
    for (uint32_t lanes = waiting; lanes; lanes &= lanes - 1) {
        hw_swing_block_set_motion(block, hw_first_lane(lanes), &kept[hw_first_lane(lanes)]);
        block->flags[hw_first_lane(lanes)] = kept[hw_first_lane(lanes)].flags;
    }
    return waiting;
}

/// Every block is planned before any moves, so that none waits for its square root.
HW_ALWAYS_INLINE uint32_t step_lanes(hw_swing_block *blocks, const uint8_t *parked,
                                     const uint32_t *present, uint32_t count, const hw_space *space,
                                     const hw_rope *ropes, double dt) {
    block_plan plans[HW_MOST_SWING_BLOCKS];
    bool is_planned[HW_MOST_SWING_BLOCKS];
    for (uint32_t i = 0; i < count; i++) {
        is_planned[i] =
            dt <= HW_LONGEST_SUBSTEP &&
            (parked[i] & (lanes_of_flags(blocks[i].is_open) | lanes_of_flags(blocks[i].is_fenced)));
        if (is_planned[i]) {
            hw_swing_block_fetch(&blocks[i], HW_MOST_SWING_BLOCKS, 0,
                                 offsetof(hw_swing_block, start_velocity));
            plan_lanes(&plans[i], &blocks[i], space->tolerances.obeyed, space->tolerances.stretch,
                       dt);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_planned[i]) {
            find_shares(&plans[i]);
        }
    }
    uint32_t waiting = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lanes = parked[i];
        if (is_planned[i]) {
            hw_swing_block_fetch(&blocks[i], HW_MOST_SWING_BLOCKS,
                                 offsetof(hw_swing_block, start_velocity),
                                 offsetof(hw_swing_block, planes));
            lanes = follow_plan(&plans[i], &blocks[i], lanes, present + (size_t)i * HW_SWING_BLOCK,
                                space, ropes, dt);
        }
        waiting |= lanes << i * HW_SWING_BLOCK;
    }
    return waiting;
}

#ifdef HW_MAY_HAVE_AVX2

HW_FOR_AVX2 static uint32_t step_wide_lanes(hw_swing_block *blocks, const uint8_t *parked,
                                            const uint32_t *present, uint32_t count,
                                            const hw_space *space, const hw_rope *ropes,
                                            double dt) {
    return step_lanes(blocks, parked, present, count, space, ropes, dt);
}

HW_FOR_AVX512 static uint32_t step_widest_lanes(hw_swing_block *blocks, const uint8_t *parked,
                                                const uint32_t *present, uint32_t count,
                                                const hw_space *space, const hw_rope *ropes,
                                                double dt) {
    return step_lanes(blocks, parked, present, count, space, ropes, dt);
}

#endif

uint32_t hw_swing_lanes_step(hw_swing_block *blocks, const uint8_t *parked, const uint32_t *present,
                             uint32_t count, const hw_space *space, const hw_rope *ropes,
                             double dt) {
#ifdef HW_MAY_HAVE_AVX2
    if (space->vectors == HW_AVX512) {
        return step_widest_lanes(blocks, parked, present, count, space, ropes, dt);
    }
    if (space->vectors == HW_AVX2) {
        return step_wide_lanes(blocks, parked, present, count, space, ropes, dt);
    }
#endif
    return step_lanes(blocks, parked, present, count, space, ropes, dt);
}
