// Swings side by side, field by field, so that vector instructions step several at once.
#ifndef HAWSER_ROPE_SWING_BLOCK_H
#define HAWSER_ROPE_SWING_BLOCK_H

#include "rope/swing.h"

enum { HW_SWING_BLOCK = 8, HW_WHOLE_SWING_BLOCK = (1 << HW_SWING_BLOCK) - 1 };

typedef struct hw_vec3_lanes {
    double x[HW_SWING_BLOCK], y[HW_SWING_BLOCK], z[HW_SWING_BLOCK];
} hw_vec3_lanes;

typedef struct hw_plane_lanes {
    float x[HW_SWING_BLOCK], y[HW_SWING_BLOCK], z[HW_SWING_BLOCK], offset[HW_SWING_BLOCK];
} hw_plane_lanes;

/// The fields of hw_swing. Each row is one line of the cache.
typedef struct hw_swing_block {
    hw_vec3_lanes position, velocity, end, end_velocity, start, start_velocity, pivot, gravity;
    double length[HW_SWING_BLOCK], inverse_length[HW_SWING_BLOCK];
    double pull[HW_SWING_BLOCK], weight[HW_SWING_BLOCK];
    uint32_t flags[HW_SWING_BLOCK];
    uint8_t kind[HW_SWING_BLOCK], cleared[HW_SWING_BLOCK];
    /// 1 or 0: whether it has nothing to wrap; whether it is straight and inside `planes`.
    uint8_t is_open[HW_SWING_BLOCK], is_fenced[HW_SWING_BLOCK];
    hw_plane_lanes planes[HW_CLEARING_PLANES];  ///< Its clearing, measured from its pivot.
} hw_swing_block;

static inline hw_vec3 hw_lane_vector(const hw_vec3_lanes *row, uint32_t lane) {
    return (hw_vec3){row->x[lane], row->y[lane], row->z[lane]};
}

static inline void hw_set_lane_vector(hw_vec3_lanes *row, uint32_t lane, hw_vec3 value) {
    row->x[lane] = value.x;
    row->y[lane] = value.y;
    row->z[lane] = value.z;
}

HW_ALWAYS_INLINE hw_swing hw_swing_block_get(const hw_swing_block *block, uint32_t lane) {
    return (hw_swing){
        .position = hw_lane_vector(&block->position, lane),
        .velocity = hw_lane_vector(&block->velocity, lane),
        .end = hw_lane_vector(&block->end, lane),
        .end_velocity = hw_lane_vector(&block->end_velocity, lane),
        .start = hw_lane_vector(&block->start, lane),
        .start_velocity = hw_lane_vector(&block->start_velocity, lane),
        .pivot = hw_lane_vector(&block->pivot, lane),
        .gravity = hw_lane_vector(&block->gravity, lane),
        .length = block->length[lane],
        .inverse_length = block->inverse_length[lane],
        .pull = block->pull[lane],
        .weight = block->weight[lane],
        .flags = block->flags[lane],
        .kind = (hw_swing_kind)block->kind[lane],
        .cleared = block->cleared[lane],
    };
}

/// Sets only what a straight swing changes.
HW_ALWAYS_INLINE void hw_swing_block_set_motion(hw_swing_block *block, uint32_t lane,
                                                const hw_swing *swing) {
    hw_set_lane_vector(&block->position, lane, swing->position);
    hw_set_lane_vector(&block->velocity, lane, swing->velocity);
    hw_set_lane_vector(&block->end, lane, swing->end);
    hw_set_lane_vector(&block->end_velocity, lane, swing->end_velocity);
    hw_set_lane_vector(&block->start, lane, swing->start);
    hw_set_lane_vector(&block->start_velocity, lane, swing->start_velocity);
    block->pull[lane] = swing->pull;
}

/// `rope` is read only for a swing that is cleared.
void hw_swing_block_set(hw_swing_block *block, uint32_t lane, const hw_swing *swing,
                        const hw_rope *rope);

/// Sends for the bytes from `from` up to `to` of the block so many `ahead`, if there is one.
HW_ALWAYS_INLINE void hw_swing_block_fetch(const hw_swing_block *block, size_t ahead, size_t from,
                                           size_t to) {
    hw_fetch((const void *)((uintptr_t)block + ahead * sizeof *block + from), to - from);
}

// ---- swing_exchange.c

HW_ALWAYS_INLINE void hw_swing_block_move(hw_swing_block *restrict block, uint32_t lane,
                                          const hw_vec3 *position, const hw_vec3 *velocity) {
    hw_set_lane_vector(&block->position, lane, *position);
    hw_set_lane_vector(&block->velocity, lane, *velocity);
}
/// Likewise for every lane of `count` blocks.
void hw_swing_blocks_move(hw_swing_block *blocks, uint32_t count, const hw_space *space,
                          const hw_vec3 *positions, const hw_vec3 *velocities);

/// What the last step, of length `dt`, offers one lane's rider.
void hw_swing_block_get_motion(const hw_swing_block *block, uint32_t lane, double dt,
                               hawser_motion *motion);
/// Likewise for every lane of `count` blocks.
void hw_swing_blocks_get_motions(const hw_swing_block *blocks, uint32_t count,
                                 const hw_space *space, double dt, hawser_motion *motions);

// ---- swing_block.c

enum { HW_MOST_SWING_BLOCKS = 32 / HW_SWING_BLOCK };

/// hw_swing_step() for each lane of `count` blocks that has a bit in `parked`. Its entry in
/// `present` is 1 plus the index of its rope. Returns a bit for each that it could not step, and
/// has left as it was.
uint32_t hw_swing_blocks_step(hw_swing_block *blocks, const uint8_t *parked,
                              const uint32_t *present, uint32_t count, const hw_space *space,
                              hw_rope *ropes, double dt);

// ---- swing_lanes.c

/// The same for those that vector instructions can step.
uint32_t hw_swing_lanes_step(hw_swing_block *blocks, const uint8_t *parked, const uint32_t *present,
                             uint32_t count, const hw_space *space, const hw_rope *ropes,
                             double dt);

#endif
