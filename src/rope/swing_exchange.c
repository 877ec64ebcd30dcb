// What passes between the swings of a block and the game: their riders' places in, motions out.
#include "base/processor.h"
#include "rope/swing_block.h"

HW_ALWAYS_INLINE hawser_motion motion_of_lane(const hw_swing_block *block, uint32_t lane,
                                              double dt) {
    hw_swing swing = hw_swing_block_get(block, lane);
    hw_vec3 displacement = hw_sub(swing.end, swing.start);
    return (hawser_motion){
        .flags = swing.flags,
        .displacement = displacement,
        .velocity = swing.end_velocity,
        .rope_displacement =
            hw_rope_displacement(displacement, swing.start_velocity, swing.gravity, dt / 2, dt),
        .rope_velocity = hw_swing_pull(swing.start_velocity, swing.end_velocity, swing.gravity, dt),
        .rope_direction = hw_scale(hw_sub(swing.pivot, swing.end), swing.inverse_length),
    };
}

void hw_swing_block_get_motion(const hw_swing_block *block, uint32_t lane, double dt,
                               hawser_motion *motion) {
    *motion = motion_of_lane(block, lane, dt);
}

typedef struct motion_rows {
    hw_vec3_lanes moved, drawn, pulled, way;
} motion_rows;

HW_ALWAYS_INLINE void find_motions(motion_rows *restrict rows, const hw_swing_block *restrict block,
                                   double dt) {
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hawser_motion motion = motion_of_lane(block, lane, dt);
        hw_set_lane_vector(&rows->moved, lane, motion.displacement);
        hw_set_lane_vector(&rows->drawn, lane, motion.rope_displacement);
        hw_set_lane_vector(&rows->pulled, lane, motion.rope_velocity);
        hw_set_lane_vector(&rows->way, lane, motion.rope_direction);
    }
}

static void write_narrow_motions(const hw_swing_block *restrict block, double dt,
                                 hawser_motion *restrict motions) {
    motion_rows rows;
    find_motions(&rows, block, dt);
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        hawser_motion *motion = &motions[lane];
        motion->flags = block->flags[lane];
        motion->displacement = hw_lane_vector(&rows.moved, lane);
        motion->velocity = hw_lane_vector(&block->end_velocity, lane);
        motion->rope_displacement = hw_lane_vector(&rows.drawn, lane);
        motion->rope_velocity = hw_lane_vector(&rows.pulled, lane);
        motion->rope_direction = hw_lane_vector(&rows.way, lane);
        motion->slack = 0;
    }
}

#ifdef HW_MAY_HAVE_AVX2

typedef double quad __attribute__((vector_size(32), aligned(8), may_alias));

#ifdef __clang__
#define HW_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define HW_SHUFFLE(a, b, ...) \
    __builtin_shuffle(a, b, (int64_t __attribute__((vector_size(32)))){__VA_ARGS__})
#endif

/// Writes four rows of four lanes to four motions, from `offset` on in each.
HW_FOR_AVX2 HW_ALWAYS_INLINE void deal_out(const double *const rows[4], uint32_t lane,
                                           hawser_motion *motions, size_t offset) {
    quad in[4];
    for (int i = 0; i < 4; i++) {
        in[i] = *(const quad *)(rows[i] + lane);
    }
    const quad even[2] = {HW_SHUFFLE(in[0], in[1], 0, 4, 2, 6),
                          HW_SHUFFLE(in[2], in[3], 0, 4, 2, 6)};
    const quad odd[2] = {HW_SHUFFLE(in[0], in[1], 1, 5, 3, 7),
                         HW_SHUFFLE(in[2], in[3], 1, 5, 3, 7)};
    const quad out[4] = {
        HW_SHUFFLE(even[0], even[1], 0, 1, 4, 5), HW_SHUFFLE(odd[0], odd[1], 0, 1, 4, 5),
        HW_SHUFFLE(even[0], even[1], 2, 3, 6, 7), HW_SHUFFLE(odd[0], odd[1], 2, 3, 6, 7)};
    for (uint32_t i = 0; i < 4; i++) {
        *(quad *)((char *)&motions[lane + i] + offset) = out[i];
    }
}

HW_FOR_AVX2 HW_ALWAYS_INLINE void write_wide_motions(const hw_swing_block *restrict block,
                                                     double dt, hawser_motion *restrict motions) {
    static const double no_slack[HW_SWING_BLOCK];
    motion_rows rows;
    find_motions(&rows, block, dt);
    const hw_vec3_lanes *velocity = &block->end_velocity;
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane += 4) {
        deal_out((const double *[]){rows.moved.x, rows.moved.y, rows.moved.z, velocity->x}, lane,
                 motions, offsetof(hawser_motion, displacement));
        deal_out((const double *[]){velocity->y, velocity->z, rows.drawn.x, rows.drawn.y}, lane,
                 motions, offsetof(hawser_motion, velocity.y));
        deal_out((const double *[]){rows.drawn.z, rows.pulled.x, rows.pulled.y, rows.pulled.z},
                 lane, motions, offsetof(hawser_motion, rope_displacement.z));
        deal_out((const double *[]){rows.way.x, rows.way.y, rows.way.z, no_slack}, lane, motions,
                 offsetof(hawser_motion, rope_direction));
    }
    for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        motions[lane].flags = block->flags[lane];
    }
}

HW_FOR_AVX2 static void get_wide_motions(const hw_swing_block *blocks, uint32_t count, double dt,
                                         hawser_motion *motions) {
    for (size_t i = 0; i < count; i++) {
        hw_swing_block_fetch(&blocks[i], 2, offsetof(hw_swing_block, end),
                             offsetof(hw_swing_block, planes));
        write_wide_motions(&blocks[i], dt, &motions[i * HW_SWING_BLOCK]);
    }
}

/// Takes the vectors of four lanes apart into rows.
HW_FOR_AVX2 HW_ALWAYS_INLINE void gather_in(hw_vec3_lanes *rows, uint32_t lane,
                                            const hw_vec3 *vectors) {
    const quad *in = (const void *)(vectors + lane);
    quad xy = HW_SHUFFLE(in[0], in[1], 0, 1, 6, 7);
    quad zx = HW_SHUFFLE(in[0], in[2], 2, 3, 4, 5);
    quad yz = HW_SHUFFLE(in[1], in[2], 0, 1, 6, 7);
    *(quad *)(rows->x + lane) = HW_SHUFFLE(xy, zx, 0, 5, 2, 7);
    *(quad *)(rows->y + lane) = HW_SHUFFLE(xy, yz, 1, 4, 3, 6);
    *(quad *)(rows->z + lane) = HW_SHUFFLE(zx, yz, 0, 5, 2, 7);
}

HW_FOR_AVX2 static void move_wide(hw_swing_block *blocks, uint32_t count, const hw_vec3 *positions,
                                  const hw_vec3 *velocities) {
    for (size_t i = 0; i < count; i++) {
        hw_swing_block_fetch(&blocks[i], 2, 0, offsetof(hw_swing_block, end));
        for (uint32_t lane = 0; lane < HW_SWING_BLOCK; lane += 4) {
            gather_in(&blocks[i].position, lane, positions + i * HW_SWING_BLOCK);
            gather_in(&blocks[i].velocity, lane, velocities + i * HW_SWING_BLOCK);
        }
    }
}

#endif

void hw_swing_blocks_move(hw_swing_block *blocks, uint32_t count, const hw_space *space,
                          const hw_vec3 *positions, const hw_vec3 *velocities) {
#ifdef HW_MAY_HAVE_AVX2
    if (space->vectors >= HW_AVX2) {
        move_wide(blocks, count, positions, velocities);
        return;
    }
#endif
    (void)space;
    for (uint32_t i = 0; i < count * HW_SWING_BLOCK; i++) {
        hw_swing_block_move(&blocks[i / HW_SWING_BLOCK], i % HW_SWING_BLOCK, &positions[i],
                            &velocities[i]);
    }
}

void hw_swing_blocks_get_motions(const hw_swing_block *blocks, uint32_t count,
                                 const hw_space *space, double dt, hawser_motion *motions) {
#ifdef HW_MAY_HAVE_AVX2
    if (space->vectors >= HW_AVX2) {
        get_wide_motions(blocks, count, dt, motions);
        return;
    }
#endif
    (void)space;
    for (size_t i = 0; i < count; i++) {
        hw_swing_block_fetch(&blocks[i], 2, offsetof(hw_swing_block, end),
                             offsetof(hw_swing_block, planes));
        write_narrow_motions(&blocks[i], dt, &motions[i * HW_SWING_BLOCK]);
    }
}
