// A block's swings in the simplest case, one taut and straight substep with nothing near, are
// stepped by loops that compilers turn into vector instructions. The others are stepped one by one.
#include "rope/swing_block.h"

#include "base/processor.h"
#include "rope/glide.h"
#include "rope/swing_formula.h"

/// What the first loop hands to the second. A swing is one long chain of operations that wait for
/// each other; in two loops, more of them overlap.
typedef struct block_plan {
    hw_vec3_lanes free;
    double share[HW_SWING_BLOCK];
    double simplicity[HW_SWING_BLOCK];  ///< Not above 0 in a lane that is not simple.
} block_plan;

HW_ALWAYS_INLINE void plan_lanes(block_plan *restrict plan, const hw_swing_block *restrict block,
                                 double obeyed, double stretch, double dt) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        hw_swing_motion motion = hw_swing_motion_now(&swing);
        hw_vec3 free = hw_swing_free_span(&swing, &motion, dt);
        hw_swing_share found = hw_swing_find_share(free, motion.span, swing.length);
        double in_place =
            hw_min(hw_swing_obedience(&swing, obeyed), hw_swing_fit(&swing, motion.span, stretch));
        double gentle = hw_min(1 - hw_swing_turns_squared(&swing, motion.span, dt), swing.weight);
        hw_set_lane_vector(&plan->free, lane, free);
        plan->share[lane] = found.share;
        plan->simplicity[lane] =
            hw_min(hw_min(in_place, gentle), hw_min(found.soundness, found.share));
    }
}

HW_ALWAYS_INLINE void move_lanes(const block_plan *restrict plan, hw_swing_block *restrict block,
                                 double dt) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hw_swing swing = hw_swing_block_get(block, lane);
        hw_swing_motion motion = hw_swing_motion_now(&swing);
        hw_swing_take_share(&swing, &motion, hw_lane_vector(&plan->free, lane), plan->share[lane],
                            swing.length, dt);
        hw_swing_offer(&swing, &motion, swing.gravity, dt);
        hw_swing_block_set_motion(block, lane, &swing);
    }
}

HW_ALWAYS_INLINE bool stays_in_clearing(const block_plan *plan, const hw_swing_block *block,
                                        uint32_t lane, const hw_space *space, const hw_rope *rope) {
    hw_swing swing = hw_swing_block_get(block, lane);
    hw_vec3 end =
        hw_add(swing.pivot, hw_add_scaled(hw_lane_vector(&plan->free, lane),
                                          hw_swing_motion_now(&swing).span, -plan->share[lane]));
    const hw_clearing *clearing = &rope->clearings.list[0];
    return hw_clearing_holds(clearing, end) &&
           (hw_swing_obedience(&swing, space->tolerances.rounding) >= 0 ||
            hw_clearing_holds(clearing, swing.position)) &&
           (space->carried_shape_count == 0 ||
            !hw_movers_are_near(
                space, rope,
                hw_box_including(hw_box_including(hw_box_at(rope->lifted), swing.position), end)));
}

/// Returns a bit for each swing that is left to step.
HW_ALWAYS_INLINE uint32_t step_lanes(hw_swing_block *block, const uint32_t *present,
                                     const hw_space *space, const hw_rope *ropes, double dt) {
    uint32_t waiting = 0;
    uint32_t open = 0;
    uint32_t cleared = 0;
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        waiting |= (uint32_t)(present[lane] != 0) << lane;
        open |= (uint32_t)(block->kind[lane] == HW_SWING_OPEN) << lane;
        cleared |= (uint32_t)(block->kind[lane] == HW_SWING_CLEARED) << lane;
    }
    if (!(waiting & (open | cleared)) || dt > HW_LONGEST_SUBSTEP) {
        return waiting;
    }
    cleared &= waiting;
    for (uint32_t lanes = cleared; lanes; lanes &= lanes - 1) {
        hw_fetch(&ropes[present[hw_first_lane(lanes)] - 1].clearings.list[0], sizeof(hw_clearing));
    }
    block_plan plan;
    plan_lanes(&plan, block, space->tolerances.obeyed, space->tolerances.stretch, dt);
    uint32_t taut = 0;
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        taut |= (uint32_t)(plan.simplicity[lane] > 0) << lane;
    }
    waiting &= ~(open & taut);
    for (uint32_t lanes = cleared & taut; lanes; lanes &= lanes - 1) {
        uint32_t lane = hw_first_lane(lanes);
        waiting &=
            ~((uint32_t)stays_in_clearing(&plan, block, lane, space, &ropes[present[lane] - 1])
              << lane);
    }
    hw_swing kept[HW_SWING_BLOCK];
    for (uint32_t lanes = waiting; lanes; lanes &= lanes - 1) {
        kept[hw_first_lane(lanes)] = hw_swing_block_get(block, hw_first_lane(lanes));
    }
    move_lanes(&plan, block, dt);
    for (uint32_t lanes = waiting; lanes; lanes &= lanes - 1) {
        hw_swing_block_set_motion(block, hw_first_lane(lanes), &kept[hw_first_lane(lanes)]);
    }
    return waiting;
}

#ifdef HW_MAY_HAVE_AVX2
__attribute__((target("avx2")))
#endif
static uint32_t
step_wide_lanes(hw_swing_block *block, const uint32_t *present, const hw_space *space,
                const hw_rope *ropes, double dt) {
    return step_lanes(block, present, space, ropes, dt);
}

/// A wrapping rope's parts lie far apart, and each says where the next is. Asking for one kind of
/// part of every rope in turn lets their waits for memory overlap.
HW_ALWAYS_INLINE void fetch_ropes(const hw_swing_block *block, const uint32_t *present,
                                  uint32_t lanes, const hw_space *space, const hw_rope *ropes) {
    const hw_rope *wrapping[HW_SWING_BLOCK];
    uint32_t count = 0;
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        if ((lanes >> lane & 1) && block->kind[lane] != HW_SWING_OPEN) {
            const hw_rope *rope = wrapping[count++] = &ropes[present[lane] - 1];
            hw_fetch(rope, offsetof(hw_rope, tuning.max_ricochets));
            hw_fetch(&rope->clearings, offsetof(hw_clearings, list[2]));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const hw_rope *rope = wrapping[i];
        uint32_t spans = rope->ahead.bend_count < HW_MOST_CLEARINGS ? rope->ahead.bend_count + 1
                                                                    : HW_MOST_CLEARINGS;
        hw_fetch(rope->ahead.bends, (spans - 1) * sizeof(hw_bend));
        hw_fetch(rope->path.bends, (spans - 1) * sizeof(hw_bend));
        hw_fetch(&rope->clearings.list[2], spans > 2 ? (spans - 2) * sizeof(hw_clearing) : 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        const hw_path *path = &wrapping[i]->ahead;
        for (uint32_t k = 0; k < path->bend_count && k < HW_MOST_CLEARINGS; k++) {
            const hw_mesh *mesh = space->level.shapes[path->bends[k].shape].mesh;
            hw_fetch(&mesh->triangles[path->bends[k].edge / 3], sizeof(hw_triangle));
        }
    }
}

uint32_t hw_swing_block_step(hw_swing_block *block, const uint32_t present[HW_SWING_BLOCK],
                             const hw_space *space, hw_rope *ropes, double dt) {
    uint32_t waiting = space->has_avx2 ? step_wide_lanes(block, present, space, ropes, dt)
                                       : step_lanes(block, present, space, ropes, dt);
    if (waiting == 0) {
        return 0;
    }
    fetch_ropes(block, present, waiting, space, ropes);
    uint32_t left = 0;
    for (; waiting; waiting &= waiting - 1) {
        uint32_t lane = hw_first_lane(waiting);
        hw_swing swing = hw_swing_block_get(block, lane);
        if (hw_swing_step(&swing, space, &ropes[present[lane] - 1], dt)) {
            hw_swing_block_set(block, lane, &swing);
        } else {
            left |= 1U << lane;
        }
    }
    return left;
}
