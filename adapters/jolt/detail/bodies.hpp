// Carries the states of Jolt's bodies one way, and impulses back.
#ifndef HAWSER_JOLT_BODIES_HPP
#define HAWSER_JOLT_BODIES_HPP

#include "../../common/dynamics.hpp"
#include "../hawser_jolt.h"
#include "vectors.hpp"

namespace hawser_detail::jolt {

inline bool is_dynamic(const JPH::Body &body) {
    return body.IsDynamic() && body.GetMotionProperties()->GetInverseMass() > 0;
}

// A body that Jolt has not been told to wake keeps any velocity that it is given, but stands still.
inline hawser_body_state state_of(const JPH::Body &body) {
    hawser_pose pose = pose_of(body.GetCenterOfMassPosition(), body.GetRotation());
    if (!body.IsActive() && !is_dynamic(body)) {
        return {pose, {}, {}};
    }
    return {pose, vector_of(body.GetLinearVelocity()), vector_of(body.GetAngularVelocity())};
}

inline Turning turning_of(const JPH::Body &body) {
    auto triple = [](JPH::Vec3Arg v) { return Triple{v.GetX(), v.GetY(), v.GetZ()}; };
    const JPH::MotionProperties &motion = *body.GetMotionProperties();
    JPH::Mat44 principal = JPH::Mat44::sRotation(motion.GetInertiaRotation());
    JPH::Mat44 world = JPH::Mat44::sRotation(body.GetRotation().Conjugated());
    return {
        {triple(principal.GetAxisX()), triple(principal.GetAxisY()), triple(principal.GetAxisZ())},
        triple(motion.GetInverseInertiaDiagonal()),
        {triple(world.GetAxisX()), triple(world.GetAxisY()), triple(world.GetAxisZ())},
        triple(motion.LockAngular(JPH::Vec3::sReplicate(1)))};
}

inline Dynamics dynamics_of(const JPH::Body &body, JPH::Vec3Arg gravity) {
    if (!is_dynamic(body)) {
        return {HAWSER_COUPLING_KINEMATIC, 0, {}, {}};
    }
    const JPH::MotionProperties &motion = *body.GetMotionProperties();
    return {HAWSER_COUPLING_DYNAMIC, 1.0 / motion.GetInverseMass(), inertia_of(turning_of(body)),
            vector_of(motion.LockTranslation(gravity * motion.GetGravityFactor()))};
}

// As a force, the pull is not taken for a collision by a contact that has restitution.
inline hawser_status apply_impulse(hawser_world *world, JPH::PhysicsSystem &physics,
                                   JPH::BodyID body, hawser_body_id id, double dt) {
    hawser_impulse impulse;
    if (hawser_status status = hawser_body_get_impulse(world, id, &impulse, sizeof impulse)) {
        return status;
    }
    JPH::Vec3 force = to_jolt(impulse.linear) / float(dt),
              torque = to_jolt(impulse.angular) / float(dt);
    JPH::BodyInterface &bodies = physics.GetBodyInterface();
    if ((force != JPH::Vec3::sZero() || torque != JPH::Vec3::sZero()) && bodies.IsAdded(body) &&
        bodies.GetMotionType(body) == JPH::EMotionType::Dynamic) {
        bodies.AddForceAndTorque(body, force, torque);
        // Otherwise one that hangs still could fall asleep in the step before its rope lets go.
        bodies.ResetSleepTimer(body);
    }
    return HAWSER_OK;
}

}  // namespace hawser_detail::jolt

#endif
