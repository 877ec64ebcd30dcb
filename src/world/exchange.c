// What passes between the game and its bodies in every step: states in, motions and impulses out.
#include "world/world.h"

typedef struct body_list {
    const hawser_body_id *ids;
    uint32_t count;
    /// The longest of whole_blocks_at() so far, to save a second look.
    uint32_t run_start, run_blocks;
} body_list;

static inline bool lists_block(const hawser_body_id *ids, const hawser_body_id *block) {
    uint64_t difference = 0;
    for (size_t lane = 0; lane < HW_SWING_BLOCK; lane++) {
        difference |= ids[lane] ^ block[lane];
    }
    return difference == 0;
}

/// How many blocks are parked whole and listed in order, from the list's `i`th body on. A crowd
/// that is listed as it was made is dealt with in such runs.
static inline uint32_t whole_blocks_at(const hawser_world *world, body_list *list, uint32_t i) {
    const hw_pool *pool = &world->space.body_pool;
    size_t first = hw_id_index(list->ids[i]);
    if (first % HW_SWING_BLOCK != 0 || first >= pool->end) {
        return 0;
    }
    if (list->run_blocks > 0 && i == list->run_start) {
        return list->run_blocks;
    }
    size_t most = list->count - i < pool->end - first ? list->count - i : pool->end - first;
    size_t done = 0;
    while (done + HW_SWING_BLOCK <= most &&
           hw_crowd_fills(&world->crowd, (uint32_t)((first + done) / HW_SWING_BLOCK)) &&
           lists_block(list->ids + i + done, pool->ids + first + done)) {
        done += HW_SWING_BLOCK;
    }
    uint32_t blocks = (uint32_t)(done / HW_SWING_BLOCK);
    if (blocks > list->run_blocks) {
        list->run_start = i;
        list->run_blocks = blocks;
    }
    return blocks;
}

static hw_swing_block *block_of(const hawser_world *world, hawser_body_id id) {
    return &world->crowd.blocks[hw_id_index(id) / HW_SWING_BLOCK];
}

static hawser_status check_bodies(hawser_world *world, body_list *list, bool arrays_given) {
    if (!world || (list->count > 0 && !(list->ids && arrays_given))) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "A pointer is null.");
    }

    for (uint32_t i = 0; i < list->count;) {
        uint32_t blocks = whole_blocks_at(world, list, i);
        if (blocks == 0 && hw_find_body_index(world, list->ids[i]) == HW_NONE) {
            return HAWSER_BAD_ID;
        }
        i += blocks > 0 ? blocks * HW_SWING_BLOCK : 1;
    }
    return HAWSER_OK;
}

static hw_body *checked_body(hawser_world *world, hawser_body_id id) {
    return hw_wake_body(world, hw_id_index(id));
}

static void bring_shapes(hawser_world *world, hw_body *body) {
    if (body->first_shape == HW_NONE) {
        return;
    }
    if (hw_body_has_jumped(body)) {
        hw_renew_shapes(world, body);
    }
    hw_place_shapes(world, body, 0);
}

static bool are_sane(const hw_vec3 *positions, const hw_vec3 *velocities, uint32_t count) {
    // If the sum of all is small enough then so is each, and a NaN spoils it. Two at a time fill
    // three vector registers.
    hw_vec3 sums[2] = {HW_ZERO, HW_ZERO};
    for (size_t i = 0; i < count / 2; i++) {
        for (size_t k = 0; k < 2; k++) {
            sums[k] = hw_add(sums[k], hw_add(hw_magnitudes(positions[2 * i + k]),
                                             hw_magnitudes(velocities[2 * i + k])));
        }
    }
    for (uint32_t i = hw_is_sane(hw_add(sums[0], sums[1])) ? count / 2 * 2 : 0; i < count; i++) {
        if (!hw_is_sane(positions[i]) || !hw_is_sane(velocities[i])) {
            return false;
        }
    }
    return true;
}

static void move_body(hawser_world *world, uint32_t index, const hw_vec3 *position,
                      const hw_vec3 *velocity) {
    if (hw_crowd_has(&world->crowd, index)) {
        hw_swing_block_move(&world->crowd.blocks[index / HW_SWING_BLOCK], index % HW_SWING_BLOCK,
                            position, velocity);
        return;
    }
    hw_body *body = &world->space.bodies[index];
    body->pose.position = *position;
    body->velocity = *velocity;
    if (world->shapes_on_bodies > 0) {
        bring_shapes(world, body);
    }
}

hawser_status hawser_bodies_move(hawser_world *world, const hawser_body_id *bodies, uint32_t count,
                                 const hawser_vec3 *positions, const hawser_vec3 *velocities) {
    body_list list = {.ids = bodies, .count = count};
    hawser_status status = check_bodies(world, &list, positions && velocities);
    if (status != HAWSER_OK) {
        return status;
    }
    if (!are_sane(positions, velocities, count)) {
        return hw_fail_state(world);
    }
    for (uint32_t i = 0; i < count;) {
        uint32_t blocks = whole_blocks_at(world, &list, i);
        if (blocks > 0) {
            hw_swing_blocks_move(block_of(world, bodies[i]), blocks, &world->space, &positions[i],
                                 &velocities[i]);
        } else {
            move_body(world, hw_id_index(bodies[i]), &positions[i], &velocities[i]);
        }
        i += blocks > 0 ? blocks * HW_SWING_BLOCK : 1;
    }
    return HAWSER_OK;
}

hawser_status hawser_bodies_set_state(hawser_world *world, const hawser_body_id *bodies,
                                      uint32_t count, const hawser_body_state *states) {
    hawser_status status = check_bodies(world, &(body_list){.ids = bodies, .count = count}, states);
    if (status != HAWSER_OK) {
        return status;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!hw_state_is_sane(&states[i])) {
            return hw_fail_state(world);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        hw_body *body = checked_body(world, bodies[i]);
        hw_body_take_state(body, &states[i]);
        bring_shapes(world, body);
    }
    return HAWSER_OK;
}

static hawser_status check_results(hawser_world *world, body_list *list, const void *results,
                                   uint32_t size, size_t least) {
    return hw_is_struct_size(size, least) ? check_bodies(world, list, results)
                                          : hw_fail_size(world);
}

static void write_motion(hawser_world *world, uint32_t index, hawser_motion *motion) {
    if (hw_crowd_has(&world->crowd, index) && !world->paused) {
        hw_swing_block_get_motion(&world->crowd.blocks[index / HW_SWING_BLOCK],
                                  index % HW_SWING_BLOCK, world->dt, motion);
    } else {
        *motion = hw_body_motion(world, hw_wake_body(world, index));
    }
}

static void write_motions(hawser_world *world, body_list *list, hawser_motion *motions) {
    for (uint32_t i = 0; i < list->count;) {
        uint32_t blocks = world->paused ? 0 : whole_blocks_at(world, list, i);
        if (blocks > 0) {
            hw_swing_blocks_get_motions(block_of(world, list->ids[i]), blocks, &world->space,
                                        world->dt, &motions[i]);
        } else {
            write_motion(world, hw_id_index(list->ids[i]), &motions[i]);
        }
        i += blocks > 0 ? blocks * HW_SWING_BLOCK : 1;
    }
}

hawser_status hawser_bodies_get_motion(hawser_world *world, const hawser_body_id *bodies,
                                       uint32_t count, hawser_motion *motions, uint32_t size) {
    body_list list = {.ids = bodies, .count = count};
    hawser_status status =
        check_results(world, &list, motions, size, HW_SIZE_THROUGH(hawser_motion, slack));
    if (status == HAWSER_OK && size == sizeof *motions) {
        write_motions(world, &list, motions);
        return status;
    }
    for (uint32_t i = 0; i < count && status == HAWSER_OK; i++) {
        hawser_motion ours = {0};
        write_motion(world, hw_id_index(bodies[i]), &ours);
        hw_sized_write(hw_element(motions, i, size), size, &ours, sizeof ours);
    }
    return status;
}

static void write_impulses(hawser_world *world, const hawser_body_id *bodies, uint32_t count,
                           hawser_impulse *impulses) {
    for (uint32_t i = 0; i < count; i++) {
        const hw_body *body = checked_body(world, bodies[i]);
        impulses[i] = world->paused ? (hawser_impulse){0}
                                    : (hawser_impulse){hw_scale(body->pull, body->mass),
                                                       body->angular_impulse};
    }
}

hawser_status hawser_bodies_get_impulse(hawser_world *world, const hawser_body_id *bodies,
                                        uint32_t count, hawser_impulse *impulses, uint32_t size) {
    hawser_status status = check_results(world, &(body_list){.ids = bodies, .count = count},
                                         impulses, size, HW_SIZE_THROUGH(hawser_impulse, angular));
    if (status == HAWSER_OK && size == sizeof *impulses) {
        write_impulses(world, bodies, count, impulses);
        return HAWSER_OK;
    }
    for (uint32_t i = 0; i < count && status == HAWSER_OK; i++) {
        hawser_impulse ours = {0};
        write_impulses(world, &bodies[i], 1, &ours);
        hw_sized_write(hw_element(impulses, i, size), size, &ours, sizeof ours);
    }
    return status;
}

hawser_status hawser_body_move(hawser_world *world, hawser_body_id body,
                               const hawser_vec3 *position, const hawser_vec3 *velocity) {
    return hawser_bodies_move(world, &body, 1, position, velocity);
}

hawser_status hawser_body_set_state(hawser_world *world, hawser_body_id body,
                                    const hawser_body_state *state) {
    return hawser_bodies_set_state(world, &body, 1, state);
}

hawser_status hawser_body_get_motion(hawser_world *world, hawser_body_id body,
                                     hawser_motion *motion, uint32_t size) {
    return hawser_bodies_get_motion(world, &body, 1, motion, size);
}

hawser_status hawser_body_get_impulse(hawser_world *world, hawser_body_id body,
                                      hawser_impulse *impulse, uint32_t size) {
    return hawser_bodies_get_impulse(world, &body, 1, impulse, size);
}

hawser_status hawser_body_get_state(hawser_world *world, hawser_body_id body,
                                    hawser_body_state *state) {
    hawser_status status = check_bodies(world, &(body_list){.ids = &body, .count = 1}, state);
    if (status == HAWSER_OK) {
        const hw_body *found = checked_body(world, body);
        *state = (hawser_body_state){found->pose, found->velocity, found->spin};
    }
    return status;
}
