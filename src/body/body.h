// What the library knows of a body: where the game says it is, and what the last step offered it.
#ifndef HAWSER_BODY_BODY_H
#define HAWSER_BODY_BODY_H

#include "base/pose.h"
#include "body/tolerances.h"

/// A change of velocity and spin, or an impulse with its angular part.
typedef struct hw_twist {
    hw_vec3 linear, angular;
} hw_twist;

static inline hw_twist hw_twist_add_scaled(hw_twist a, hw_twist b, double s) {
    return (hw_twist){hw_add_scaled(a.linear, b.linear, s), hw_add_scaled(a.angular, b.angular, s)};
}
static inline hw_twist hw_twist_add(hw_twist a, hw_twist b) {
    return (hw_twist){hw_add(a.linear, b.linear), hw_add(a.angular, b.angular)};
}
static inline hw_twist hw_twist_scale(hw_twist a, double s) {
    return (hw_twist){hw_scale(a.linear, s), hw_scale(a.angular, s)};
}
static inline double hw_twist_dot(hw_twist a, hw_twist b) {
    return hw_dot(a.linear, b.linear) + hw_dot(a.angular, b.angular);
}
/// An impulse or a direction that acts at `arm` from a body's position.
static inline hw_twist hw_twist_at(hw_vec3 arm, hw_vec3 linear) {
    return (hw_twist){linear, hw_cross(arm, linear)};
}

typedef struct hw_body {
    hw_pose pose;  ///< Now.
    hw_vec3 velocity;
    hw_pose previous;           ///< At the start of the last step.
    hw_pose expected;           ///< At its end, as offered.
    hw_vec3 start_velocity;     ///< Before gravity and ropes.
    hw_vec3 expected_velocity;  ///< After them.
    hw_vec3 gravity;
    hw_vec3 pull;            ///< The ropes' share of the change in velocity.
    double last_pull;        ///< The force of that in the step before, while a step runs.
    hw_vec3 rope_direction;  ///< As in hawser_motion, and so is `slack`.
    double rope_span;        ///< To the first bend or end that way. It lasts only through the step.
    /// Of that point, or else of a spring's, if a kinematic body carries it. It lasts as long.
    hw_vec3 pivot_velocity;
    double slack;
    double mass;
    double teleport_distance;
    hawser_coupling coupling;
    hawser_coupling stands_in_for;  ///< For a kinematic body: its coupling in another world.
    uint32_t flags;
    uint32_t rope_count;       ///< Of ropes that it rides or anchors, while they are being solved.
    uint32_t first_shape;      ///< Of a list that the world keeps.
    uint32_t member;           ///< Its place in the island being solved, or HW_NONE.
    const hw_pose *next_pose;  ///< While it has one: where the pulls that are being tried take it.
    uint8_t drivers;           ///< Zips and pulls that act on it in this step; they share the work.
    bool adds_own_gravity;
    bool is_character;  ///< The library moves it.
    bool kicked;        ///< `kick` or `shift` is set.
    bool solved;        ///< Ropes have decided its move in this step.
    bool driven;        ///< A launch, zip or pull has it in this step.
    bool was_lifting;
    bool carries_points;  ///< It has, or once had, a marked point.

    hw_vec3 spin;
    hw_twist kick;  ///< An impulse from a hook, waiting for the step.
    hw_vec3 shift;  ///< Likewise, a character's displacement beyond what its velocity gives.
    hw_vec3 angular_impulse;
    double ground_stick;  ///< The largest of its ropes'.
    double radius, height;
    double fastest_prop;  ///< Of those near a character of the library's, while a step runs.
    double inertia[9], inverse_inertia[9];
    uint64_t user;

    // A dynamic body answers an impulse only through its engine, a step later.
    hw_vec3 expected_spin;
    /// The part of the expected velocities that the engine was to make, by contacts that it hides.
    hw_twist hidden;
} hw_body;

static inline bool hw_body_is_movable(const hw_body *body) {
    return body->coupling != HAWSER_COUPLING_KINEMATIC;
}

/// Its coupling in the world that simulates it.
static inline hawser_coupling hw_body_role(const hw_body *body) {
    return hw_body_is_movable(body) ? body->coupling : body->stands_in_for;
}

/// Whether ropes move it, here or in the world that simulates it.
static inline bool hw_body_yields(const hw_body *body) {
    return hw_body_role(body) != HAWSER_COUPLING_KINEMATIC;
}

static inline bool hw_body_is_moving(const hw_body *body) {
    return !hw_is_zero(body->velocity) || !hw_is_zero(body->spin);
}

static inline bool hw_state_is_sane(const hawser_body_state *state) {
    return hw_pose_is_sane(&state->pose) && hw_is_sane(state->velocity) && hw_is_sane(state->spin);
}

static inline void hw_body_take_state(hw_body *body, const hawser_body_state *state) {
    body->pose = (hw_pose){state->pose.position, hw_quat_normalise(state->pose.rotation)};
    body->velocity = state->velocity;
    body->spin = body->coupling == HAWSER_COUPLING_CHARACTER ? HW_ZERO : state->spin;
}

/// Whether it is within `distance` of where the last step expected it. True for null.
static inline bool hw_body_is_within(const hw_body *body, double distance) {
    return !body ||
           hw_distance_squared(body->pose.position, body->expected.position) <= distance * distance;
}

static inline bool hw_body_has_jumped(const hw_body *body) {
    return body && !hw_body_is_within(body, body->teleport_distance);
}

/// Where its velocities alone carry it in `time`.
static inline hw_pose hw_body_extrapolate(const hw_body *body, double time) {
    hw_pose pose = {hw_add_scaled(body->pose.position, body->velocity, time), body->pose.rotation};
    if (!hw_is_zero(body->spin)) {
        pose.rotation = hw_quat_turned(pose.rotation, hw_scale(body->spin, time));
    }
    return pose;
}

static inline hw_vec3 hw_body_velocity_at(const hw_body *body, hw_vec3 point) {
    return hw_add(body->velocity, hw_cross(body->spin, hw_sub(point, body->pose.position)));
}

/// A tensor kept in the frame `rotation`, applied to a world vector.
static inline hw_vec3 hw_tensor_apply(const double tensor[9], hw_quat rotation, hw_vec3 vector) {
    hw_vec3 v = hw_unrotate(rotation, vector);
    return hw_rotate(rotation, (hw_vec3){tensor[0] * v.x + tensor[1] * v.y + tensor[2] * v.z,
                                         tensor[3] * v.x + tensor[4] * v.y + tensor[5] * v.z,
                                         tensor[6] * v.x + tensor[7] * v.y + tensor[8] * v.z});
}

/// The speed that a unit impulse along `direction` gives `point`; 0 for null or a kinematic body.
double hw_body_inverse_mass_at(const hw_body *body, hw_vec3 point, hw_vec3 direction);

/// Adds an impulse at `point` to the coming step. Null is allowed.
void hw_body_kick(hw_body *body, hw_vec3 point, hw_vec3 impulse);

/// Clears what the last step offered, and notes where this one begins.
void hw_body_begin_step(hw_body *body);

/// The change of velocity that its kick makes.
hw_twist hw_body_kick_velocity(const hw_body *body);

/// Offers the move of a body that no rope pulls.
void hw_body_coast(hw_body *body, double dt);

/// Takes the body to have made the move that it was offered. Without gravity of its own, its flags
/// are judged by `world_gravity`.
void hw_body_end_step(hw_body *body, hw_vec3 world_gravity, double dt);

/// What the last step, of length `dt`, offered it.
hawser_motion hw_body_motion(const hw_body *body, double dt);

#endif
