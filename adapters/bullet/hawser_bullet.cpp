// Mirrors Bullet's bodies and shapes in a Hawser world, and carries states one way and impulses
// back.
#include "hawser_bullet.h"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <unordered_map>
#include <vector>

namespace {

// Half the side, in metres, of the box that stands in for a plane's half-space.
constexpr double plane_reach = 5000;
// How easily a locked axis turns, as a share of the freest: too little to see, and enough that the
// tensor can still be inverted in doubles.
constexpr double locked_ease = 1e-4;

struct BodyMirror {
    btRigidBody *body;
    hawser_body_id id;
};

struct ShapeMirror {
    hawser_shape_id id;
    const btCollisionShape *source;
};

}  // namespace

struct hawser_bullet {
    hawser_world *world;
    double units_per_metre;
    const char *error = "";
    std::unordered_map<const btCollisionObject *, BodyMirror> bodies{};
    std::unordered_map<const btCollisionObject *, std::vector<ShapeMirror>> shapes{};
    std::unordered_map<const btCollisionShape *, hawser_mesh_id> meshes{};
};

namespace {

hawser_status refuse(hawser_bullet *adapter, hawser_status status, const char *sentence) {
    if (adapter) {
        adapter->error = sentence;
    }
    return status;
}

hawser_status from_world(hawser_bullet *adapter, hawser_status status) {
    return status ? refuse(adapter, status, hawser_world_last_error(adapter->world)) : status;
}

hawser_vec3 vector_of(const btVector3 &v) { return {v.x(), v.y(), v.z()}; }

btVector3 to_bullet(const hawser_vec3 &v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

hawser_pose pose_of(const btTransform &transform) {
    btQuaternion q = transform.getRotation();
    return {vector_of(transform.getOrigin()), {q.x(), q.y(), q.z(), q.w()}};
}

// ---- Bodies -------------------------------------------------------------------------------------

// Whether Bullet's next step can move it. A rope wakes a sleeping dynamic body, but no other.
bool can_move(const btRigidBody &body) {
    if (body.isKinematicObject()) {
        return body.getActivationState() != ISLAND_SLEEPING;
    }
    return !body.isStaticObject() && body.getActivationState() != DISABLE_SIMULATION;
}

bool is_dynamic(const btRigidBody &body) {
    return can_move(body) && !body.isKinematicObject() && body.getInvMass() > 0 &&
           !body.getLinearFactor().isZero();
}

// Bullet works out a kinematic body's velocities only as it steps, from the pose that it last had
// and the one that it has been given since. Ropes need them before that.
hawser_body_state state_of(const btRigidBody &body, double dt) {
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

template <typename Value>
bool update(Value &value, Value wanted) {
    bool changed = value != wanted;
    value = wanted;
    return changed;
}

// Bullet locks a world axis with an angular factor of 0, and a body's own axis with an inertia of
// 0. Hawser's tensor must be finite, so a locked axis gets a great inertia instead.
std::array<double, 9> inertia_of(const btRigidBody &body) {
    const btVector3 &ease = body.getInvInertiaDiagLocal(), &factor = body.getAngularFactor();
    double most_ease = ease[ease.maxAxis()], most_factor = factor[factor.maxAxis()];
    std::array<double, 9> inertia{};
    if (!(most_ease > 0 && most_factor > 0)) {
        return inertia;
    }
    // The tensor is S I S, where S stretches each world axis by 1 / sqrt(factor).
    const btMatrix3x3 &basis = body.getWorldTransform().getBasis();
    double stretch[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int axis = 0; axis < 3; axis++) {
        double extra = 1 / std::sqrt(std::max(factor[axis] / most_factor, locked_ease)) - 1;
        for (int i = 0; i < 9; i++) {
            stretch[i / 3][i % 3] += extra * basis[axis][i / 3] * basis[axis][i % 3];
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        double moment = 1 / (most_factor * std::max<double>(ease[axis], locked_ease * most_ease));
        for (int i = 0; i < 9; i++) {
            inertia[size_t(i)] += moment * stretch[axis][i / 3] * stretch[axis][i % 3];
        }
    }
    return inertia;
}

// Returns whether anything changed.
bool describe_body(const btRigidBody &body, hawser_body_def &def) {
    bool dynamic = is_dynamic(body);
    bool changed = update<hawser_coupling>(
        def.coupling, dynamic ? HAWSER_COUPLING_DYNAMIC : HAWSER_COUPLING_KINEMATIC);
    if (!dynamic) {
        return changed;
    }
    changed |= update<double>(def.mass, body.getMass());
    std::array<double, 9> inertia = inertia_of(body);
    for (size_t i = 0; i < inertia.size(); i++) {
        changed |= update(def.inertia[i], inertia[i]);
    }
    btVector3 gravity = body.getGravity() * body.getLinearFactor();
    changed |= update<double>(def.gravity.x, gravity.x());
    changed |= update<double>(def.gravity.y, gravity.y());
    changed |= update<double>(def.gravity.z, gravity.z());
    return changed;
}

hawser_status send_state(hawser_world *world, const BodyMirror &mirror, double dt) {
    hawser_body_def def;
    hawser_status status = hawser_body_get_def(world, mirror.id, &def, sizeof def);
    if (!status && describe_body(*mirror.body, def)) {
        status = hawser_body_set_def(world, mirror.id, &def);
    }
    hawser_body_state state = state_of(*mirror.body, dt);
    return status ? status : hawser_body_set_state(world, mirror.id, &state);
}

hawser_status apply_impulse(hawser_world *world, const BodyMirror &mirror) {
    hawser_impulse impulse;
    hawser_status status = hawser_body_get_impulse(world, mirror.id, &impulse, sizeof impulse);
    if (status || !is_dynamic(*mirror.body)) {
        return status;
    }
    btVector3 push = to_bullet(impulse.linear), twist = to_bullet(impulse.angular);
    if (!push.isZero() || !twist.isZero()) {
        mirror.body->activate();
        mirror.body->applyCentralImpulse(push);
        mirror.body->applyTorqueImpulse(twist);
    }
    return HAWSER_OK;
}

// ---- Shapes -------------------------------------------------------------------------------------

struct CornerList : btTriangleCallback, btInternalTriangleIndexCallback {
    std::vector<float> coordinates;

    void add(const btVector3 &point) {
        coordinates.insert(coordinates.end(),
                           {float(point.x()), float(point.y()), float(point.z())});
    }

    void processTriangle(btVector3 *corners, int, int) override {
        for (int i = 0; i < 3; i++) {
            add(corners[i]);
        }
    }

    void internalProcessTriangleIndex(btVector3 *corners, int part, int index) override {
        processTriangle(corners, part, index);
    }
};

hawser_status share_mesh(hawser_bullet *adapter, const btCollisionShape &shape,
                         hawser_mesh_id &mesh) {
    hawser_mesh_id &shared = adapter->meshes[&shape];
    if (!shared) {
        hawser_mesh_def def;
        hawser_mesh_def_init(adapter->world, &def, sizeof def);
        CornerList corners;
        if (shape.isConcave()) {
            btVector3 low, high, margin(1, 1, 1);
            shape.getAabb(btTransform::getIdentity(), low, high);
            static_cast<const btConcaveShape &>(shape).processAllTriangles(&corners, low - margin,
                                                                           high + margin);
        } else if (shape.getShapeType() == CONVEX_TRIANGLEMESH_SHAPE_PROXYTYPE) {
            // It says that it is a polyhedron, but will not list its vertices.
            def.type = HAWSER_MESH_HULL;
            btVector3 reach(BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
            static_cast<const btConvexTriangleMeshShape &>(shape)
                .getMeshInterface()
                ->InternalProcessAllTriangles(&corners, -reach, reach);
        } else {
            def.type = HAWSER_MESH_HULL;
            const auto &hull = static_cast<const btPolyhedralConvexShape &>(shape);
            for (int i = 0; i < hull.getNumVertices(); i++) {
                btVector3 vertex;
                hull.getVertex(i, vertex);
                corners.add(vertex);
            }
        }
        def.vertices = corners.coordinates.data();
        def.vertex_count = uint32_t(corners.coordinates.size() / 3);
        if (hawser_status status = hawser_mesh_create(adapter->world, &def, &shared)) {
            return from_world(adapter, status);
        }
    }
    mesh = shared;
    return HAWSER_OK;
}

// Hawser's round shapes run along y.
btTransform along_axis(int axis) {
    btVector3 direction(0, 0, 0);
    direction[axis] = 1;
    return btTransform(shortestArcQuat(btVector3(0, 1, 0), direction));
}

// Sets the type and sizes, and moves `place` to where Hawser's shape has its frame.
hawser_status describe_shape(hawser_bullet *adapter, const btCollisionShape &shape,
                             btTransform &place, hawser_shape_def &def) {
    int type = shape.getShapeType();
    if (type == BOX_SHAPE_PROXYTYPE) {
        def.type = HAWSER_SHAPE_BOX;
        def.half = vector_of(static_cast<const btBoxShape &>(shape).getHalfExtentsWithMargin());
    } else if (type == SPHERE_SHAPE_PROXYTYPE) {
        def.type = HAWSER_SHAPE_SPHERE;
        def.radius = static_cast<const btSphereShape &>(shape).getRadius();
    } else if (type == CAPSULE_SHAPE_PROXYTYPE) {
        const auto &capsule = static_cast<const btCapsuleShape &>(shape);
        def.type = HAWSER_SHAPE_CAPSULE;
        def.radius = capsule.getRadius();
        def.half_height = capsule.getHalfHeight();
        place *= along_axis(capsule.getUpAxis());
    } else if (type == CYLINDER_SHAPE_PROXYTYPE) {
        const auto &cylinder = static_cast<const btCylinderShape &>(shape);
        def.type = HAWSER_SHAPE_CYLINDER;
        def.radius = cylinder.getRadius();
        def.half_height = cylinder.getHalfExtentsWithMargin()[cylinder.getUpAxis()];
        place *= along_axis(cylinder.getUpAxis());
    } else if (type == STATIC_PLANE_PROXYTYPE) {
        const auto &plane = static_cast<const btStaticPlaneShape &>(shape);
        double reach = plane_reach * adapter->units_per_metre;
        def.type = HAWSER_SHAPE_BOX;
        def.half = {reach, reach, reach};
        place *= btTransform(shortestArcQuat(btVector3(0, 1, 0), plane.getPlaneNormal()),
                             plane.getPlaneNormal() * plane.getPlaneConstant());
    } else if (shape.isConcave() || shape.isPolyhedral()) {
        def.type = HAWSER_SHAPE_MESH;
        return share_mesh(adapter, shape, def.mesh);
    } else {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "The shape is not a box, sphere, capsule, cylinder, hull, plane or mesh.");
    }
    return HAWSER_OK;
}

// Puts a box's top face where its centre was. It is done in doubles, as floats would lose the
// plane's height at this size.
void sink_below_plane(hawser_pose &pose, double depth) {
    auto [x, y, z, w] = pose.rotation;
    double scale = depth / (x * x + y * y + z * z + w * w);
    pose.position.x -= scale * 2 * (x * y - w * z);
    pose.position.y -= scale * (w * w + y * y - x * x - z * z);
    pose.position.z -= scale * 2 * (y * z + w * x);
}

// A shape is listed before it is made, so that a failure leaves nothing that cannot be undone.
hawser_status add_shapes(hawser_bullet *adapter, const btCollisionShape &shape, btTransform place,
                         hawser_shape_def def, std::vector<ShapeMirror> &made) {
    if (shape.isCompound()) {
        const auto &compound = static_cast<const btCompoundShape &>(shape);
        hawser_status status = HAWSER_OK;
        for (int i = 0; !status && i < compound.getNumChildShapes(); i++) {
            status = add_shapes(adapter, *compound.getChildShape(i),
                                place * compound.getChildTransform(i), def, made);
        }
        return status;
    }
    if (shape.getShapeType() == UNIFORM_SCALING_SHAPE_PROXYTYPE) {
        const auto &scaled = static_cast<const btUniformScalingShape &>(shape);
        double factor = def.scale.x * scaled.getUniformScalingFactor();
        def.scale = {factor, factor, factor};
        return add_shapes(adapter, *scaled.getChildShape(), place, def, made);
    }
    if (shape.getShapeType() == EMPTY_SHAPE_PROXYTYPE) {
        return HAWSER_OK;
    }
    made.push_back({0, &shape});
    if (hawser_status status = describe_shape(adapter, shape, place, def)) {
        return status;
    }
    def.pose = pose_of(place);
    if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE) {
        sink_below_plane(def.pose, def.half.y);
    }
    return from_world(adapter, hawser_shape_create(adapter->world, &def, &made.back().id));
}

void destroy_shapes(hawser_bullet *adapter, const std::vector<ShapeMirror> &shapes) {
    for (const ShapeMirror &shape : shapes) {
        if (shape.id) {
            hawser_shape_destroy(adapter->world, shape.id);
        }
        // The world refuses to destroy a mesh that a shape still uses.
        auto mesh = adapter->meshes.find(shape.source);
        if (mesh != adapter->meshes.end() &&
            (!mesh->second || hawser_mesh_destroy(adapter->world, mesh->second) != HAWSER_BUSY)) {
            adapter->meshes.erase(mesh);
        }
    }
}

}  // namespace

hawser_status hawser_bullet_create(hawser_world *world, hawser_bullet **adapter) {
    hawser_world_def def;
    hawser_status status =
        adapter ? hawser_world_get_def(world, &def, sizeof def) : HAWSER_BAD_ARGUMENT;
    if (status) {
        return status;
    }
    *adapter = new (std::nothrow) hawser_bullet{world, def.units_per_metre};
    return *adapter ? HAWSER_OK : HAWSER_OUT_OF_MEMORY;
}

void hawser_bullet_destroy(hawser_bullet *adapter) {
    if (!adapter) {
        return;
    }
    for (const auto &[object, shapes] : adapter->shapes) {
        destroy_shapes(adapter, shapes);
    }
    for (const auto &[object, mirror] : adapter->bodies) {
        hawser_body_destroy(adapter->world, mirror.id);
    }
    delete adapter;
}

const char *hawser_bullet_last_error(const hawser_bullet *adapter) {
    return adapter ? adapter->error : "The adapter is null.";
}

hawser_status hawser_bullet_add_body(hawser_bullet *adapter, btRigidBody *body,
                                     const hawser_body_def *def, hawser_body_id *id) try {
    if (!adapter || !body) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body is null.");
    }
    if (adapter->bodies.count(body) || adapter->shapes.count(body)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The body or its shape is added already.");
    }
    hawser_body_def twin;
    if (def) {
        twin = *def;
    } else {
        hawser_body_def_init(adapter->world, &twin, sizeof twin);
    }
    describe_body(*body, twin);
    twin.state = state_of(*body, 0);
    BodyMirror &mirror = adapter->bodies[body] = {body, 0};
    if (hawser_status status = hawser_body_create(adapter->world, &twin, &mirror.id)) {
        adapter->bodies.erase(body);
        return from_world(adapter, status);
    }
    if (id) {
        *id = mirror.id;
    }
    return HAWSER_OK;
} catch (const std::bad_alloc &) {
    return refuse(adapter, HAWSER_OUT_OF_MEMORY, "There is no memory for another body.");
}

hawser_status hawser_bullet_remove_body(hawser_bullet *adapter, btRigidBody *body) {
    hawser_body_id id = hawser_bullet_find_body(adapter, body);
    if (!id) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body has not been added.");
    }
    if (adapter->shapes.count(body)) {
        hawser_bullet_remove_shape(adapter, body);
    }
    // It fails only if the game has destroyed the twin itself, which leaves nothing to do.
    hawser_body_destroy(adapter->world, id);
    adapter->bodies.erase(body);
    return HAWSER_OK;
}

hawser_status hawser_bullet_add_shape(hawser_bullet *adapter, const btCollisionObject *object,
                                      const hawser_shape_def *def) {
    if (!adapter || !object || !object->getCollisionShape()) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The object or its shape is null.");
    }
    if (adapter->shapes.count(object)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The object's shape is added already.");
    }
    hawser_shape_def twin;
    if (def) {
        twin = *def;
    } else {
        hawser_shape_def_init(adapter->world, &twin, sizeof twin);
    }
    twin.scale = {1, 1, 1};  // Bullet's sizes and vertices have their scale in them.
    twin.body = hawser_bullet_find_body(adapter, object);
    if (!twin.body && (!object->isStaticObject() || object->isKinematicObject())) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The object's body has not been added.");
    }
    btTransform place = twin.body ? btTransform::getIdentity() : object->getWorldTransform();
    hawser_status status = HAWSER_OK;
    try {
        status =
            add_shapes(adapter, *object->getCollisionShape(), place, twin, adapter->shapes[object]);
    } catch (const std::bad_alloc &) {
        status = refuse(adapter, HAWSER_OUT_OF_MEMORY, "There is no memory for the shape.");
    }
    if (status && adapter->shapes.count(object)) {
        hawser_bullet_remove_shape(adapter, object);
    }
    return status;
}

hawser_status hawser_bullet_remove_shape(hawser_bullet *adapter, const btCollisionObject *object) {
    if (!adapter || !adapter->shapes.count(object)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The object's shape has not been added.");
    }
    destroy_shapes(adapter, adapter->shapes.at(object));
    adapter->shapes.erase(object);
    return HAWSER_OK;
}

hawser_body_id hawser_bullet_find_body(const hawser_bullet *adapter,
                                       const btCollisionObject *object) {
    return adapter && adapter->bodies.count(object) ? adapter->bodies.at(object).id : 0;
}

hawser_shape_id hawser_bullet_find_shape(const hawser_bullet *adapter,
                                         const btCollisionObject *object, uint32_t index) {
    if (!adapter || !adapter->shapes.count(object)) {
        return 0;
    }
    const std::vector<ShapeMirror> &shapes = adapter->shapes.at(object);
    return index < shapes.size() ? shapes[index].id : 0;
}

hawser_status hawser_bullet_send_states(hawser_bullet *adapter, double dt) {
    if (!adapter || !(dt >= 0)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "dt must be 0 or more.");
    }
    hawser_status result = HAWSER_OK;
    for (const auto &[object, mirror] : adapter->bodies) {
        hawser_status status = send_state(adapter->world, mirror, dt);
        result = status ? from_world(adapter, status) : result;
    }
    return result;
}

hawser_status hawser_bullet_apply_impulses(hawser_bullet *adapter) {
    if (!adapter) {
        return HAWSER_BAD_ARGUMENT;
    }
    hawser_status result = HAWSER_OK;
    for (const auto &[object, mirror] : adapter->bodies) {
        hawser_status status = apply_impulse(adapter->world, mirror);
        result = status ? from_world(adapter, status) : result;
    }
    return result;
}
