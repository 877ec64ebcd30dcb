// The Bullet adapter's calls. This is the one file to compile: it includes the adapter's parts.
#include "hawser_bullet.h"

#include "../common/report.hpp"
#include "detail/bodies.hpp"
#include "detail/contacts.hpp"
#include "detail/joints.hpp"
#include "detail/shapes.hpp"

using namespace hawser_detail;

struct hawser_bullet : Adapter {
    double units_per_metre = 1;
    double dt = 0;  // The last that was not 0.
    btDynamicsWorld *watched = nullptr;
    Report report;
    std::vector<SolverRow> solver_rows;
    BodyMirrors bodies;
    ShapeMirrors<const btCollisionObject *, const btCollisionShape *> shapes{this};
};

namespace {

hawser_status send_bodies(hawser_bullet *adapter, double dt) {
    hawser_status result = HAWSER_OK;
    for (auto &entry : adapter->bodies) {
        BodyMirror &mirror = entry.second;
        mirror.touches = mirror.is_jointed = false;
        if (hawser_status status = send_state(adapter->world, *mirror.object, mirror.id, dt)) {
            result = from_world(adapter, status);
            adapter->report.refused.push_back(mirror.id);
        }
    }
    return result;
}

hawser_status send_report(hawser_bullet *adapter) {
    btDynamicsWorld &engine = *adapter->watched;
    btDispatcher &dispatcher = *engine.getDispatcher();
    Report &report = adapter->report;
    for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
        add_contacts(*dispatcher.getManifoldByIndexInternal(i), adapter->bodies, adapter->dt,
                     report.contacts);
    }
    for (int i = 0; i < engine.getNumConstraints(); i++) {
        add_joint(*engine.getConstraint(i), engine.getSolverInfo(), adapter->bodies, adapter->dt,
                  adapter->solver_rows, report.rows);
    }
    return from_world(adapter, report.send(adapter->world));
}

}  // namespace

hawser_status hawser_bullet_create(hawser_world *world, hawser_bullet **adapter) {
    hawser_world_def def;
    hawser_status status =
        adapter ? hawser_world_get_def(world, &def, sizeof def) : HAWSER_BAD_ARGUMENT;
    if (status) {
        return status;
    }
    *adapter = new (std::nothrow) hawser_bullet;
    if (!*adapter) {
        return HAWSER_OUT_OF_MEMORY;
    }
    (*adapter)->world = world;
    (*adapter)->units_per_metre = def.units_per_metre;
    return HAWSER_OK;
}

void hawser_bullet_destroy(hawser_bullet *adapter) {
    while (adapter && !adapter->bodies.empty()) {
        hawser_bullet_remove_body(adapter, adapter->bodies.begin()->second.object);
    }
    delete adapter;
}

const char *hawser_bullet_last_error(const hawser_bullet *adapter) {
    return adapter ? adapter->error : "The adapter is null.";
}

hawser_status hawser_bullet_add_body(hawser_bullet *adapter, btCollisionObject *object,
                                     const hawser_body_def *def, hawser_body_id *id) {
    if (!adapter || !object) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body is null.");
    }
    if (adapter->bodies.count(object) || adapter->shapes.has(object)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The body or its shape is added already.");
    }
    hawser_body_def own_def = given_or_default(adapter->world, def, hawser_body_def_init);
    describe_body(dynamics_of(*object), own_def);
    if (const btRigidBody *body = btRigidBody::upcast(object)) {
        own_def.state = state_of(*body, 0);
    } else {
        own_def.state.pose = pose_of(object->getWorldTransform());
    }
    return allocating(adapter, [&] {
        BodyMirror &mirror = adapter->bodies[object];
        mirror.object = object;
        hawser_status status = hawser_body_create(adapter->world, &own_def, &mirror.id);
        if (status) {
            adapter->bodies.erase(object);
        } else if (id) {
            *id = mirror.id;
        }
        return from_world(adapter, status);
    });
}

hawser_status hawser_bullet_remove_body(hawser_bullet *adapter, btCollisionObject *object) {
    hawser_body_id id = hawser_bullet_find_body(adapter, object);
    if (!id) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body has not been added.");
    }
    adapter->shapes.remove(object);
    // It fails only if the game has destroyed the mirror itself, which leaves nothing to do.
    hawser_body_destroy(adapter->world, id);
    adapter->bodies.erase(object);
    return HAWSER_OK;
}

hawser_status hawser_bullet_add_shape(hawser_bullet *adapter, const btCollisionObject *object,
                                      const hawser_shape_def *def) {
    if (!adapter || !object || !object->getCollisionShape()) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The object or its shape is null.");
    }
    if (adapter->shapes.has(object)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The object's shape is added already.");
    }
    hawser_shape_def own_def = given_or_default(adapter->world, def, hawser_shape_def_init);
    own_def.body = hawser_bullet_find_body(adapter, object);
    if (!own_def.body && (!object->isStaticObject() || object->isKinematicObject())) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The object's body has not been added.");
    }
    auto add_part = [&](const btCollisionShape &shape, const btTransform &place, double scale) {
        if (!shape.isConvex() && !shape.isConcave()) {
            return refuse(adapter, HAWSER_BAD_ARGUMENT,
                          "The shape is soft, or neither convex nor made of triangles.");
        }
        hawser_shape_def part = own_def;
        part.scale = {scale, scale, scale};  // Sizes and vertices have their local scaling in them.
        describe_shape(shape, place, adapter->units_per_metre, part);
        return adapter->shapes.add_part(object, &shape, part, [&] { return mesh_of(shape); });
    };
    btTransform place = own_def.body ? btTransform::getIdentity() : object->getWorldTransform();
    return adapter->shapes.add(
        object, [&] { return for_each_part(*object->getCollisionShape(), place, 1, add_part); });
}

hawser_status hawser_bullet_remove_shape(hawser_bullet *adapter, const btCollisionObject *object) {
    if (!adapter || !adapter->shapes.has(object)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The object's shape has not been added.");
    }
    adapter->shapes.remove(object);
    return HAWSER_OK;
}

hawser_body_id hawser_bullet_find_body(const hawser_bullet *adapter,
                                       const btCollisionObject *object) {
    return adapter && adapter->bodies.count(object) ? adapter->bodies.at(object).id : 0;
}

hawser_shape_id hawser_bullet_find_shape(const hawser_bullet *adapter,
                                         const btCollisionObject *object, uint32_t index) {
    return adapter ? adapter->shapes.find(object, index) : 0;
}

hawser_status hawser_bullet_watch(hawser_bullet *adapter, btDynamicsWorld *bullet_world) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    adapter->watched = bullet_world;
    return HAWSER_OK;
}

hawser_status hawser_bullet_send_states(hawser_bullet *adapter, double dt) {
    if (!adapter || !(dt >= 0)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "dt must be 0 or more.");
    }
    adapter->dt = dt > 0 ? dt : adapter->dt;
    return allocating(adapter, [&] {
        adapter->report.clear();
        hawser_status bodies = send_bodies(adapter, dt);
        hawser_status report =
            adapter->watched && adapter->dt > 0 ? send_report(adapter) : HAWSER_OK;
        return report ? report : bodies;
    });
}

hawser_status hawser_bullet_apply_impulses(hawser_bullet *adapter) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    hawser_status result = HAWSER_OK;
    for (auto &entry : adapter->bodies) {
        hawser_status status = apply_impulse(adapter->world, entry.second, adapter->dt);
        result = status ? from_world(adapter, status) : result;
    }
    return result;
}
