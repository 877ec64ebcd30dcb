// Carries the states of Bullet's bodies one way, and impulses back.
#ifndef HAWSER_BULLET_BODIES_HPP
#define HAWSER_BULLET_BODIES_HPP

#include <btBulletDynamicsCommon.h>

#include <unordered_map>

#include "../../common/dynamics.hpp"
#include "vectors.hpp"

namespace hawser_detail {

// Radians in one step. A twist that takes a body past this is given as a torque.
constexpr double most_turn = 1.01;

// A force or torque that was added to a body, and the body's total straight afterwards.
struct AddedForce {
    btVector3 amount{0, 0, 0}, total{0, 0, 0};

    // Bullet clears forces after stepSimulation(), and not between its substeps. So from a tick
    // callback, the last pull is still there, and must be taken off.
    btVector3 left_in(const btVector3 &present) const {
        return (present - total).isZero() ? amount : btVector3(0, 0, 0);
    }
};

struct BodyMirror {
    btCollisionObject *object = nullptr;
    hawser_body_id id = 0;
    bool touches = false, is_jointed = false;  // Both are false unless a world is watched.
    AddedForce force, torque;
};

using BodyMirrors = std::unordered_map<const btCollisionObject *, BodyMirror>;

// Whether Bullet's next step can move it. A rope wakes a sleeping dynamic body, but no other.
inline bool can_move(const btRigidBody &body) {
    if (body.isKinematicObject()) {
        return body.getActivationState() != ISLAND_SLEEPING;
    }
    return !body.isStaticObject() && body.getActivationState() != DISABLE_SIMULATION;
}

inline bool is_dynamic(const btRigidBody &body) {
    return can_move(body) && !body.isKinematicObject() && body.getInvMass() > 0 &&
           !body.getLinearFactor().isZero();
}

// Bullet works out a kinematic body's velocities only as it steps, from the pose that it last had
// and the one that it has been given since. Ropes need them before that.
inline hawser_body_state state_of(const btRigidBody &body, double dt) {
    if (!can_move(body)) {
        return {pose_of(body.getCenterOfMassTransform()), {}, {}};
    }
    if (!body.isKinematicObject() || dt <= 0) {
        return {pose_of(body.getCenterOfMassTransform()), vector_of(body.getLinearVelocity()),
                vector_of(body.getAngularVelocity())};
    }
    btTransform goal = body.getWorldTransform();
    if (body.getMotionState()) {
        body.getMotionState()->getWorldTransform(goal);
    }
    const btTransform &start = body.getInterpolationWorldTransform();
    btVector3 velocity, spin;
    btTransformUtil::calculateVelocity(start, goal, btScalar(dt), velocity, spin);
    return {pose_of(start), vector_of(velocity), vector_of(spin)};
}

// Bullet locks a world axis with an angular factor of 0, and a body's own with an inertia of 0.
inline Turning turning_of(const btRigidBody &body) {
    auto triple = [](const btVector3 &v) { return Triple{v.x(), v.y(), v.z()}; };
    const btMatrix3x3 &basis = body.getWorldTransform().getBasis();
    return {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
            triple(body.getInvInertiaDiagLocal()),
            {triple(basis[0]), triple(basis[1]), triple(basis[2])},
            triple(body.getAngularFactor())};
}

inline Dynamics dynamics_of(const btCollisionObject &object) {
    const btRigidBody *body = btRigidBody::upcast(&object);
    if (!body || !is_dynamic(*body)) {
        return {body ? HAWSER_COUPLING_KINEMATIC : HAWSER_COUPLING_CHARACTER, 0, {}, {}};
    }
    return {HAWSER_COUPLING_DYNAMIC, body->getMass(), inertia_of(turning_of(*body)),
            vector_of(body->getGravity() * body->getLinearFactor())};
}

// A ghost has no velocity, and its controller does not say what it met. But whatever kept it from
// the place that it was offered has pushed it, and takes away the speed that goes against the push.
inline hawser_status send_ghost(hawser_world *world, const btCollisionObject &ghost,
                                hawser_body_id id) {
    hawser_body_state state;
    if (hawser_status status = hawser_body_get_state(world, id, &state)) {
        return status;
    }
    btVector3 place = ghost.getWorldTransform().getOrigin();
    btVector3 push = place - to_bullet(state.pose.position), velocity = to_bullet(state.velocity);
    // The controller rounds the position each time that it adds to it.
    btScalar rounding = 8 * SIMD_EPSILON * (place.length() + velocity.length());
    if (push.length() > rounding && velocity.dot(push) < 0) {
        state.velocity = vector_of(velocity - push * (velocity.dot(push) / push.length2()));
    }
    state.pose = pose_of(ghost.getWorldTransform());
    return hawser_body_set_state(world, id, &state);
}

inline hawser_status send_state(hawser_world *world, const btCollisionObject &object,
                                hawser_body_id id, double dt) {
    const btRigidBody *body = btRigidBody::upcast(&object);
    return body ? send_body(world, id, dynamics_of(object), state_of(*body, dt))
                : send_ghost(world, object, id);
}

// The pull goes as an impulse, unless Bullet would take that for a collision and bounce. It does so
// for a body with restitution and at a hinge's stop, and these get a force or a torque instead. But
// Bullet's friction overlooks a torque, so a jointed body that touches still gets an impulse.
inline hawser_status apply_impulse(hawser_world *world, BodyMirror &mirror, double dt) {
    hawser_impulse impulse;
    hawser_status status = hawser_body_get_impulse(world, mirror.id, &impulse, sizeof impulse);
    btRigidBody *body = btRigidBody::upcast(mirror.object);
    if (status || !body || !is_dynamic(*body)) {
        return status;
    }
    btVector3 push = to_bullet(impulse.linear), twist = to_bullet(impulse.angular);
    if (!push.isZero() || !twist.isZero()) {
        body->activate();
    }
    btVector3 force(0, 0, 0), torque(0, 0, 0);
    if (dt > 0 && body->getRestitution() > 0) {
        force = push / btScalar(dt);
    } else {
        body->applyCentralImpulse(push);
    }
    // Bullet's gyroscopic step sees an impulse before any joint has undone it, and can blow up.
    btVector3 spin = body->getAngularVelocity() + body->getInvInertiaTensorWorld() * twist;
    bool whirls = double(spin.length()) * dt > most_turn &&
                  spin.length() > body->getAngularVelocity().length();
    if (dt > 0 && (whirls || (mirror.is_jointed && !mirror.touches))) {
        torque = twist / btScalar(dt);
    } else {
        body->applyTorqueImpulse(twist);
    }
    body->applyCentralForce(force - mirror.force.left_in(body->getTotalForce()));
    body->applyTorque(torque - mirror.torque.left_in(body->getTotalTorque()));
    mirror.force = {force, body->getTotalForce()};
    mirror.torque = {torque, body->getTotalTorque()};
    return HAWSER_OK;
}

}  // namespace hawser_detail

#endif
