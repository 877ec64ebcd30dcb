// Stepping blocks of swings: together where they are simple, and otherwise one by one.
#include "rope/swing_block.h"

void hw_swing_block_set(hw_swing_block *block, uint32_t lane, const hw_swing *swing,
                        const hw_rope *rope) {
    hw_swing_block_set_motion(block, lane, swing);
    block->flags[lane] = swing->flags;
    hw_set_lane_vector(&block->pivot, lane, swing->pivot);
    hw_set_lane_vector(&block->gravity, lane, swing->gravity);
    block->length[lane] = swing->length;
    block->inverse_length[lane] = swing->inverse_length;
    block->weight[lane] = swing->weight;
    block->kind[lane] = (uint8_t)swing->kind;
    block->cleared[lane] = (uint8_t)swing->cleared;
    block->is_open[lane] = swing->kind == HW_SWING_OPEN;
    block->is_fenced[lane] = swing->kind == HW_SWING_STRAIGHT && swing->cleared;
    if (!block->is_fenced[lane]) {
        return;
    }
    const hw_clearing *clearing = &rope->clearings.list[0];
    for (uint32_t group = 0; group < HW_PLANE_GROUPS; group++) {
        const hw_planes *planes = &clearing->groups[group];
        hw_lanes offsets = hw_planes_heights_of(planes, hw_sub(swing->pivot, clearing->origin));
        for (uint32_t i = 0; i < 4; i++) {
            hw_plane_lanes *plane = &block->planes[4 * group + i];
            plane->x[lane] = hw_lane(planes->normal.x, i);
            plane->y[lane] = hw_lane(planes->normal.y, i);
            plane->z[lane] = hw_lane(planes->normal.z, i);
            plane->offset[lane] = hw_lane(offsets, i);
        }
    }
}

static bool step_lane(hw_swing_block *block, uint32_t lane, const hw_space *space, hw_rope *rope,
                      double dt) {
    hw_swing swing = hw_swing_block_get(block, lane);
    if (!hw_swing_step(&swing, space, rope, dt)) {
        return false;
    }
    hw_swing_block_set(block, lane, &swing, rope);
    return true;
}

/// A wrapping rope's parts lie far apart in memory, and each says where the next is. So each kind
/// of part is sent for while an earlier rope is being stepped.
HW_ALWAYS_INLINE void fetch_rope(const hw_rope *rope) {
    hw_fetch(rope, offsetof(hw_rope, tuning.max_ricochets) + HW_CACHE_LINE);
    hw_fetch(&rope->clearings, 1);
}

HW_ALWAYS_INLINE void fetch_bends(const hw_rope *rope) {
    size_t bends =
        rope->ahead.bend_count < HW_MOST_CLEARINGS ? rope->ahead.bend_count : HW_MOST_CLEARINGS - 1;
    hw_fetch(rope->ahead.bends, bends * sizeof(hw_bend));
    hw_fetch(rope->path.bends, bends * sizeof(hw_bend));
    hw_fetch(rope->clearings.list, (bends + 1) * sizeof(hw_clearing) + HW_CACHE_LINE);
}

HW_ALWAYS_INLINE void fetch_edges(const hw_level *level, const hw_path *path) {
    for (uint32_t i = 0; i < path->bend_count && i < HW_MOST_CLEARINGS; i++) {
        const hw_triangle *triangle =
            &level->shapes[path->bends[i].shape].mesh->triangles[path->bends[i].edge / 3];
        hw_fetch(triangle, 1);
        hw_fetch(&triangle->corners[2][2], 1);
    }
}

uint32_t hw_swing_blocks_step(hw_swing_block *blocks, const uint8_t *parked,
                              const uint32_t *present, uint32_t count, const hw_space *space,
                              hw_rope *ropes, double dt) {
    uint32_t waiting[HW_MOST_SWING_BLOCKS * HW_SWING_BLOCK];
    uint32_t waiting_count = 0;
    for (uint32_t lanes = hw_swing_lanes_step(blocks, parked, present, count, space, ropes, dt);
         lanes; lanes &= lanes - 1) {
        waiting[waiting_count++] = hw_first_lane(lanes);
    }
    const uint32_t lead = 3;
    uint32_t left = 0;
    for (uint32_t i = 0; i < waiting_count + lead; i++) {
        if (space->level.count > 0 && i < waiting_count) {
            fetch_rope(&ropes[present[waiting[i]] - 1]);
        }
        if (space->level.count > 0 && i - 1 < waiting_count) {
            fetch_bends(&ropes[present[waiting[i - 1]] - 1]);
        }
        if (i - 2 < waiting_count &&
            blocks[waiting[i - 2] / HW_SWING_BLOCK].kind[waiting[i - 2] % HW_SWING_BLOCK] ==
                HW_SWING_BENT) {
            fetch_edges(&space->level, &ropes[present[waiting[i - 2]] - 1].ahead);
        }
        if (i >= lead) {
            uint32_t place = waiting[i - lead];
            left |= (uint32_t)!step_lane(&blocks[place / HW_SWING_BLOCK], place % HW_SWING_BLOCK,
                                         space, &ropes[present[place] - 1], dt)
                    << place;
        }
    }
    return left;
}
