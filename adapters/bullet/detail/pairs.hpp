// The two sides of one of Bullet's contacts or constraints, as ropes know them.
#ifndef HAWSER_BULLET_PAIRS_HPP
#define HAWSER_BULLET_PAIRS_HPP

#include "bodies.hpp"

namespace hawser_detail {

struct Side {
    Side(BodyMirrors &mirrors, const btCollisionObject &source, double dt)
        : object(source), body(btRigidBody::upcast(&source)), place(source.getWorldTransform()) {
        auto found = mirrors.find(&source);
        mirror = found == mirrors.end() ? nullptr : &found->second;
        if (body && body->isKinematicObject()) {
            hawser_body_state state = state_of(*body, dt);
            place = transform_of(state.pose);
            velocity = to_bullet(state.velocity);
            spin = to_bullet(state.spin);
        }
    }

    hawser_body_id id() const { return mirror ? mirror->id : 0; }

    bool is_pulled() const { return mirror && body && is_dynamic(*body); }

    // Whether ropes can foresee how it moves.
    bool is_known() const {
        return body ? mirror || body->isStaticOrKinematicObject()
                    : !mirror && object.isStaticObject();
    }

    // The velocity of a kinematic body that has no mirror. Of any other it is zero.
    btVector3 hidden_velocity(const btVector3 &point) const {
        return mirror ? btVector3(0, 0, 0) : velocity + spin.cross(point - place.getOrigin());
    }

    btVector3 hidden_spin() const { return mirror ? btVector3(0, 0, 0) : spin; }

    const btCollisionObject &object;
    const btRigidBody *body;
    BodyMirror *mirror;
    btTransform place;
    btVector3 velocity{0, 0, 0}, spin{0, 0, 0};  // If it is kinematic.
};

inline bool is_reported(const Side &a, const Side &b) {
    return a.is_known() && b.is_known() &&
           ((a.is_pulled() && a.object.isActive()) || (b.is_pulled() && b.object.isActive()));
}

}  // namespace hawser_detail

#endif
