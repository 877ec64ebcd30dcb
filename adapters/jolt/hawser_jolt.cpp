// The Jolt adapter's calls. This is the one file to compile: it includes the adapter's parts.
#include "hawser_jolt.h"

#include "../common/report.hpp"
#include "detail/bodies.hpp"
#include "detail/contacts.hpp"
#include "detail/joints.hpp"
#include "detail/shapes.hpp"

using namespace hawser_detail;
using namespace hawser_detail::jolt;

struct hawser_jolt : Adapter {
    JPH::PhysicsSystem *physics = nullptr;
    BodyMirrors bodies;
    bool watches = false;
    ContactKeeper keeper{bodies};
    Report report;
    // The references keep a new shape from taking the address of one whose mesh is still shared.
    ShapeMirrors<JPH::BodyID, JPH::RefConst<JPH::Shape>> shapes{this};
};

namespace {

// Calls `use` with the body locked, if it is a rigid body in the PhysicsSystem.
template <typename Use>
hawser_status with_body(hawser_jolt *adapter, JPH::BodyID id, Use use) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    JPH::BodyLockRead lock(adapter->physics->GetBodyLockInterface(), id);
    if (!lock.SucceededAndIsInBroadPhase()) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body is not in the PhysicsSystem.");
    }
    if (!lock.GetBody().IsRigidBody()) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body is soft.");
    }
    return allocating(adapter, [&] { return use(lock.GetBody()); });
}

void destroy_mirrors(hawser_jolt *adapter, JPH::BodyID body, hawser_body_id id) {
    adapter->shapes.remove(body);
    if (id) {
        // It fails only if the game has destroyed the mirror itself, which leaves nothing to do.
        hawser_body_destroy(adapter->world, id);
    }
}

hawser_status add_parts(hawser_jolt *adapter, const JPH::Body &body, hawser_shape_def def) {
    JPH::RVec3 origin = def.body ? JPH::RVec3::sZero() : body.GetCenterOfMassPosition();
    JPH::Quat turn = def.body ? JPH::Quat::sIdentity() : body.GetRotation();
    for (const JPH::TransformedShape &part : parts_of(*body.GetShape())) {
        if (part.mShape->GetType() == JPH::EShapeType::Empty) {
            continue;
        }
        describe_shape(part, origin, turn, def);
        if (hawser_status status = adapter->shapes.add_part(
                body.GetID(), part.mShape, def, [&] { return mesh_of(*part.mShape); })) {
            return status;
        }
    }
    return HAWSER_OK;
}

// Also drops the mirrors of bodies that have left the PhysicsSystem.
hawser_status send_bodies(hawser_jolt *adapter) {
    hawser_status result = HAWSER_OK;
    JPH::Vec3 gravity = adapter->physics->GetGravity();
    for (auto entry = adapter->bodies.begin(); entry != adapter->bodies.end();) {
        auto [body, id] = *entry;
        JPH::BodyLockRead lock(adapter->physics->GetBodyLockInterface(), body);
        if (!lock.SucceededAndIsInBroadPhase()) {
            destroy_mirrors(adapter, body, id);
            entry = adapter->bodies.erase(entry);
            continue;
        }
        const JPH::Body &source = lock.GetBody();
        hawser_status status =
            id ? send_body(adapter->world, id, dynamics_of(source, gravity), state_of(source))
               : HAWSER_OK;
        if (status) {
            result = from_world(adapter, status);
            adapter->report.refused.push_back(id);
        }
        ++entry;
    }
    return result;
}

hawser_status send_report(hawser_jolt *adapter) {
    auto side = [&](JPH::BodyID body) { return Side(*adapter->physics, adapter->bodies, body); };
    Report &report = adapter->report;
    for (const auto &[pair, manifold] : adapter->keeper.manifolds) {
        const Side sides[2] = {side(pair.GetBody1ID()), side(pair.GetBody2ID())};
        if (is_reported(sides[0], sides[1])) {
            add_contacts(manifold, sides, report.contacts);
        }
    }
    for (const JPH::Ref<JPH::Constraint> &each : adapter->physics->GetConstraints()) {
        if (each->GetType() == JPH::EConstraintType::TwoBodyConstraint && each->IsActive()) {
            const auto &joint = static_cast<const JPH::TwoBodyConstraint &>(*each);
            const Side sides[2] = {side(joint.GetBody1()->GetID()),
                                   side(joint.GetBody2()->GetID())};
            if (is_reported(sides[0], sides[1])) {
                add_rows(joint, sides, report.rows);
            }
        }
    }
    return from_world(adapter, report.send(adapter->world));
}

}  // namespace

hawser_status hawser_jolt_create(hawser_world *world, JPH::PhysicsSystem *physics,
                                 hawser_jolt **adapter) {
    if (!world || !physics || !adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    *adapter = new (std::nothrow) hawser_jolt;
    if (!*adapter) {
        return HAWSER_OUT_OF_MEMORY;
    }
    (*adapter)->world = world;
    (*adapter)->physics = physics;
    return HAWSER_OK;
}

void hawser_jolt_destroy(hawser_jolt *adapter) {
    if (adapter) {
        for (const auto &[body, id] : adapter->bodies) {
            destroy_mirrors(adapter, body, id);
        }
        if (adapter->physics->GetContactListener() == &adapter->keeper) {
            adapter->physics->SetContactListener(adapter->keeper.next);
        }
    }
    delete adapter;
}

const char *hawser_jolt_last_error(const hawser_jolt *adapter) {
    return adapter ? adapter->error : "The adapter is null.";
}

hawser_status hawser_jolt_watch(hawser_jolt *adapter) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    if (adapter->physics->GetContactListener() != &adapter->keeper) {
        adapter->keeper.next = adapter->physics->GetContactListener();
        adapter->physics->SetContactListener(&adapter->keeper);
    }
    adapter->watches = true;
    return HAWSER_OK;
}

hawser_status hawser_jolt_add_body(hawser_jolt *adapter, JPH::BodyID body,
                                   const hawser_body_def *def, hawser_body_id *id) {
    return with_body(adapter, body, [&](const JPH::Body &source) -> hawser_status {
        if (hawser_jolt_find_body(adapter, body) || adapter->shapes.has(body)) {
            return refuse(adapter, HAWSER_WRONG_STATE, "The body or its shape is added already.");
        }
        hawser_body_def own_def = given_or_default(adapter->world, def, hawser_body_def_init);
        describe_body(dynamics_of(source, adapter->physics->GetGravity()), own_def);
        own_def.state = state_of(source);
        hawser_body_id &mirror = adapter->bodies[body];
        hawser_status status = hawser_body_create(adapter->world, &own_def, &mirror);
        if (status) {
            adapter->bodies.erase(body);
        } else if (id) {
            *id = mirror;
        }
        return from_world(adapter, status);
    });
}

hawser_status hawser_jolt_remove_body(hawser_jolt *adapter, JPH::BodyID body) {
    hawser_body_id id = hawser_jolt_find_body(adapter, body);
    if (!id) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body has not been added.");
    }
    destroy_mirrors(adapter, body, id);
    adapter->bodies.erase(body);
    return HAWSER_OK;
}

hawser_status hawser_jolt_add_shape(hawser_jolt *adapter, JPH::BodyID body,
                                    const hawser_shape_def *def) {
    return with_body(adapter, body, [&](const JPH::Body &source) -> hawser_status {
        if (adapter->shapes.has(body)) {
            return refuse(adapter, HAWSER_WRONG_STATE, "The body's shape is added already.");
        }
        hawser_shape_def own_def = given_or_default(adapter->world, def, hawser_shape_def_init);
        own_def.body = hawser_jolt_find_body(adapter, body);
        if (!own_def.body && !source.IsStatic()) {
            return refuse(adapter, HAWSER_WRONG_STATE, "The shape's body has not been added.");
        }
        adapter->bodies.emplace(body, 0);
        return adapter->shapes.add(body, [&] { return add_parts(adapter, source, own_def); });
    });
}

hawser_status hawser_jolt_remove_shape(hawser_jolt *adapter, JPH::BodyID body) {
    if (!adapter || !adapter->shapes.has(body)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body's shape has not been added.");
    }
    adapter->shapes.remove(body);
    if (!hawser_jolt_find_body(adapter, body)) {
        adapter->bodies.erase(body);
    }
    return HAWSER_OK;
}

hawser_body_id hawser_jolt_find_body(const hawser_jolt *adapter, JPH::BodyID body) {
    return adapter ? mirror_of(adapter->bodies, body) : 0;
}

hawser_shape_id hawser_jolt_find_shape(const hawser_jolt *adapter, JPH::BodyID body,
                                       uint32_t index) {
    return adapter ? adapter->shapes.find(body, index) : 0;
}

hawser_status hawser_jolt_send_states(hawser_jolt *adapter) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    return allocating(adapter, [&] {
        adapter->report.clear();
        hawser_status bodies = send_bodies(adapter);
        hawser_status report = adapter->watches ? send_report(adapter) : HAWSER_OK;
        return report ? report : bodies;
    });
}

hawser_status hawser_jolt_apply_impulses(hawser_jolt *adapter, double dt) {
    if (!adapter || !(dt >= 0)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "dt must be 0 or more.");
    }
    if (dt > 0) {
        adapter->keeper.manifolds.clear();  // The coming update finds them again.
    }
    hawser_status result = HAWSER_OK;
    for (const auto &[body, id] : adapter->bodies) {
        if (id && dt > 0) {
            hawser_status status = apply_impulse(adapter->world, *adapter->physics, body, id, dt);
            result = status ? from_world(adapter, status) : result;
        }
    }
    return result;
}
