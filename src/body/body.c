#include "body/body.h"

double hw_body_inverse_mass_at(const hw_body *body, hw_vec3 point, hw_vec3 direction) {
    if (!body || !hw_body_is_movable(body)) {
        return 0;
    }
    hw_vec3 lever = hw_cross(hw_sub(point, body->pose.position), direction);
    return 1 / body->mass +
           hw_dot(lever, hw_tensor_apply(body->inverse_inertia, body->pose.rotation, lever));
}

void hw_body_kick(hw_body *body, hw_vec3 point, hw_vec3 impulse) {
    if (body) {
        body->kick =
            hw_twist_add(body->kick, hw_twist_at(hw_sub(point, body->pose.position), impulse));
        body->kicked = true;
    }
}

void hw_body_begin_step(hw_body *body) {
    body->previous = body->pose;
    body->was_lifting = (body->flags & HAWSER_FLAG_LIFTING_OFF) != 0;
    body->start_velocity = body->velocity;
    body->flags = body->driven ? HAWSER_FLAG_DRIVEN : 0U;
    body->pull = HW_ZERO;
    body->rope_direction = body->pivot_velocity = HW_ZERO;
    body->slack = 0;
    body->angular_impulse = HW_ZERO;
    body->ground_stick = 0;
}

hw_twist hw_body_kick_velocity(const hw_body *body) {
    return body->kicked ? (hw_twist){hw_scale(body->kick.linear, 1 / body->mass),
                                     hw_tensor_apply(body->inverse_inertia, body->pose.rotation,
                                                     body->kick.angular)}
                        : (hw_twist){0};
}

void hw_body_coast(hw_body *body, double dt) {
    HW_ASSERT(!body->solved);
    if (!hw_body_is_movable(body)) {
        body->expected = hw_body_extrapolate(body, dt);
        body->expected_velocity = body->velocity;
        body->expected_spin = body->spin;
        body->pull = hw_add_scaled(body->pull, body->kick.linear, 1 / body->mass);
        body->angular_impulse = hw_add(body->angular_impulse, body->kick.angular);
        return;
    }
    hw_twist change = hw_body_kick_velocity(body);
    body->hidden = (hw_twist){0};
    hw_vec3 velocity = hw_add(body->velocity, change.linear);
    body->pull = change.linear;
    body->expected_velocity = hw_add_scaled(velocity, body->gravity, dt);
    body->expected_spin = hw_add(body->spin, change.angular);
    hw_vec3 displacement = hw_scale(body->expected_velocity, dt);
    if (body->coupling == HAWSER_COUPLING_CHARACTER) {
        displacement =
            hw_add_scaled(body->shift, hw_add_scaled(velocity, body->gravity, dt / 2), dt);
    } else {
        body->angular_impulse = hw_tensor_apply(body->inertia, body->pose.rotation, change.angular);
    }
    body->expected =
        (hw_pose){hw_add(body->pose.position, displacement),
                  hw_quat_turned(body->pose.rotation, hw_scale(body->expected_spin, dt))};
}

static uint32_t support_flags(const hw_body *body, hw_vec3 down, double dt) {
    // Each of these is multiplied by the strength of gravity, which saves finding it.
    double weight = hw_length_squared(down) * dt;
    double lift = -hw_dot(body->pull, down);
    if (lift <= 0) {
        return 0;
    }
    double stick = body->ground_stick > 0 ? body->ground_stick * hw_length(down) * dt : 0;
    // The floor may be sinking along with what the rope holds.
    bool rises = hw_dot(hw_sub(body->expected.position, body->previous.position), down) <
                 hw_max(0, hw_dot(body->pivot_velocity, down) * dt);
    bool lifted = body->was_lifting || lift > weight * (1 + HW_BALANCE) + stick;
    return (lift >= weight / 2 ? HAWSER_FLAG_SUPPORTED : 0U) |
           (rises && lifted ? HAWSER_FLAG_LIFTING_OFF : 0U);
}

void hw_body_end_step(hw_body *body, hw_vec3 world_gravity, double dt) {
    HW_ASSERT(body->member == HW_NONE && body->rope_count == 0);
    if (hw_body_is_movable(body)) {
        body->flags |=
            support_flags(body, hw_is_zero(body->gravity) ? world_gravity : body->gravity, dt);
    }
    body->pose = body->expected;
    body->velocity = body->expected_velocity;
    if (body->coupling == HAWSER_COUPLING_DYNAMIC) {
        body->spin = body->expected_spin;
    }
    if (body->kicked) {
        body->kick = (hw_twist){0};
        body->shift = HW_ZERO;
    }
    body->kicked = body->solved = body->driven = false;
    body->drivers = 0;
}

hawser_motion hw_body_motion(const hw_body *body, double dt) {
    hawser_motion motion = {
        .flags = body->flags,
        .displacement = hw_sub(body->expected.position, body->previous.position),
        .velocity = body->expected_velocity,
        .rope_direction = body->rope_direction,
        .slack = body->slack,
    };
    if (hw_body_is_movable(body) && (body->flags != 0 || !hw_is_zero(body->pull))) {
        // An engine adds a whole step's gravity before it moves a body.
        double fall = body->coupling == HAWSER_COUPLING_DYNAMIC ? dt : dt / 2;
        motion.rope_velocity = body->pull;
        motion.rope_displacement = hw_add_scaled(
            motion.displacement, hw_add_scaled(body->start_velocity, body->gravity, fall), -dt);
    }
    return motion;
}
