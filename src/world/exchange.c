// What passes between the game and its bodies in every step: states in, motions and impulses out.
#include "world/world.h"

static hawser_status check_bodies(hawser_world *world, const hawser_body_id *bodies, uint32_t count,
                                  bool arrays_given) {
    if (!world || (count > 0 && !(bodies && arrays_given))) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT, "A pointer is null.");
    }
    for (uint32_t i = 0; i < count; i++) {
        if (hw_find_body_index(world, bodies[i]) == HW_NONE) {
            return HAWSER_BAD_ID;
        }
    }
    return HAWSER_OK;
}

static hw_body *checked_body(hawser_world *world, hawser_body_id id) {
    return hw_wake_body(world, hw_id_index(id));
}

/// Null unless the body is parked.
static hw_swing *parked_swing(const hawser_world *world, hawser_body_id id) {
    return hw_crowd_has(&world->crowd, hw_id_index(id)) ? &world->crowd.swings[hw_id_index(id)]
                                                        : NULL;
}

static void write_swing_motion(hawser_motion *restrict motion, const hw_swing *restrict swing,
                               double dt) {
    hw_vec3 displacement = hw_sub(swing->end, swing->start);
    motion->displacement = displacement;
    motion->velocity = swing->end_velocity;
    motion->rope_displacement =
        hw_rope_displacement(displacement, swing->start_velocity, swing->gravity, dt / 2, dt);
    motion->rope_velocity = hw_swing_pull(swing, dt);
    motion->rope_direction = hw_swing_rope_direction(swing);
    motion->slack = 0;
    motion->flags = swing->flags;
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

hawser_status hawser_bodies_move(hawser_world *world, const hawser_body_id *bodies, uint32_t count,
                                 const hawser_vec3 *positions, const hawser_vec3 *velocities) {
    hawser_status status = check_bodies(world, bodies, count, positions && velocities);
    if (status != HAWSER_OK) {
        return status;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!hw_is_sane(positions[i]) || !hw_is_sane(velocities[i])) {
            return hw_fail_state(world);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        hw_swing *swing = parked_swing(world, bodies[i]);
        if (swing) {
            swing->position = positions[i];
            swing->velocity = velocities[i];
            continue;
        }
        hw_body *body = checked_body(world, bodies[i]);
        body->pose.position = positions[i];
        body->velocity = velocities[i];
        if (world->shapes_on_bodies > 0) {
            bring_shapes(world, body);
        }
    }
    return HAWSER_OK;
}

hawser_status hawser_bodies_set_state(hawser_world *world, const hawser_body_id *bodies,
                                      uint32_t count, const hawser_body_state *states) {
    hawser_status status = check_bodies(world, bodies, count, states);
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

static hawser_status check_results(hawser_world *world, const hawser_body_id *bodies,
                                   uint32_t count, const void *results, uint32_t size,
                                   size_t least) {
    return hw_is_struct_size(size, least) ? check_bodies(world, bodies, count, results)
                                          : hw_fail_size(world);
}

static void write_motions(hawser_world *world, const hawser_body_id *bodies, uint32_t count,
                          hawser_motion *motions) {
    for (uint32_t i = 0; i < count; i++) {
        const hw_swing *swing = parked_swing(world, bodies[i]);
        if (swing && !world->paused) {
            write_swing_motion(&motions[i], swing, world->dt);
        } else {
            motions[i] = hw_body_motion(world, checked_body(world, bodies[i]));
        }
    }
}

hawser_status hawser_bodies_get_motion(hawser_world *world, const hawser_body_id *bodies,
                                       uint32_t count, hawser_motion *motions, uint32_t size) {
    hawser_status status =
        check_results(world, bodies, count, motions, size, HW_SIZE_THROUGH(hawser_motion, slack));
    if (status == HAWSER_OK && size == sizeof *motions) {
        write_motions(world, bodies, count, motions);
        return HAWSER_OK;
    }
    for (uint32_t i = 0; i < count && status == HAWSER_OK; i++) {
        hawser_motion ours = {0};
        write_motions(world, &bodies[i], 1, &ours);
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
    hawser_status status = check_results(world, bodies, count, impulses, size,
                                         HW_SIZE_THROUGH(hawser_impulse, angular));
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
    hawser_status status = check_bodies(world, &body, 1, state);
    if (status == HAWSER_OK) {
        const hw_body *found = checked_body(world, body);
        *state = (hawser_body_state){found->pose, found->velocity, found->spin};
    }
    return status;
}
