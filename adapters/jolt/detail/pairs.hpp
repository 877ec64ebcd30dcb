// The two sides of one of Jolt's contacts or constraints, as ropes know them.
#ifndef HAWSER_JOLT_PAIRS_HPP
#define HAWSER_JOLT_PAIRS_HPP

#include <unordered_map>

#include "bodies.hpp"

namespace hawser_detail::jolt {

// Every body that has a mirror or shapes. A static one with only shapes has the id 0.
using BodyMirrors = std::unordered_map<JPH::BodyID, hawser_body_id>;

inline hawser_body_id mirror_of(const BodyMirrors &mirrors, JPH::BodyID body) {
    auto found = mirrors.find(body);
    return found == mirrors.end() ? 0 : found->second;
}

// What is needed of a body is copied, so that no two bodies are locked at once.
struct Side {
    // Body::sFixedToWorld has no valid id.
    Side(const JPH::PhysicsSystem &physics, const BodyMirrors &mirrors, JPH::BodyID source)
        : id(mirror_of(mirrors, source)), is_known(source.IsInvalid()) {
        JPH::BodyLockRead lock(physics.GetBodyLockInterface(), source);
        if (!lock.SucceededAndIsInBroadPhase()) {
            return;
        }
        const JPH::Body &body = lock.GetBody();
        is_known = id || !body.IsDynamic();
        is_pulled = id && is_dynamic(body);
        is_awake = body.IsActive();
        place = body.GetCenterOfMassTransform();
        if (!id && is_awake) {
            hidden_linear = body.GetLinearVelocity();
            hidden_spin = body.GetAngularVelocity();
        }
    }

    JPH::Vec3 hidden_velocity(JPH::RVec3Arg point) const {
        return hidden_linear + hidden_spin.Cross(JPH::Vec3(point - place.GetTranslation()));
    }

    hawser_body_id id;
    bool is_known;  // Ropes can foresee how it moves.
    bool is_pulled = false, is_awake = false;
    JPH::RMat44 place = JPH::RMat44::sIdentity();
    // The velocities of a body that has no mirror. Those of any other are zero.
    JPH::Vec3 hidden_linear = JPH::Vec3::sZero(), hidden_spin = JPH::Vec3::sZero();
};

inline bool is_reported(const Side &a, const Side &b) {
    return a.is_known && b.is_known && ((a.is_pulled && a.is_awake) || (b.is_pulled && b.is_awake));
}

}  // namespace hawser_detail::jolt

#endif
