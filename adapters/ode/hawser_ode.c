// Mirrors ODE's bodies and geoms in a Hawser world, and carries states one way and impulses back.
#include "hawser_ode.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// Half the side, in metres, of the box that stands in for a plane's half-space.
static const double plane_reach = 5000;

typedef enum mirror_kind { MIRROR_BODY, MIRROR_GEOM, MIRROR_MESH } mirror_kind;

// One ODE object and its twin. User data on the object is left to the game.
typedef struct mirror {
    void *object;  // A dBodyID, dGeomID or dTriMeshDataID.
    hawser_id id;
    void *mesh_data;  // Of a trimesh geom.
    mirror_kind kind;
    uint32_t next;  // In its bucket, counted from 1; 0 ends the chain.
} mirror;

struct hawser_ode {
    hawser_world *world;
    hawser_world_def world_def;
    const char *error;
    uint32_t count, capacity;
    mirror *mirrors;
    uint32_t *buckets;  // `capacity` chains, by the object's address.
};

// ---- Errors and memory --------------------------------------------------------------------------

static hawser_status refuse(hawser_ode *adapter, hawser_status status, const char *sentence) {
    if (adapter) {
        adapter->error = sentence;
    }
    return status;
}

static hawser_status from_world(hawser_ode *adapter, hawser_status status) {
    return status ? refuse(adapter, status, hawser_world_last_error(adapter->world)) : status;
}

static void *allocate(const hawser_world_def *def, size_t size) {
    return def->allocate ? def->allocate(def->allocator_user, size) : malloc(size);
}

static void give_back(const hawser_world_def *def, void *memory, size_t size) {
    if (def->free) {
        def->free(def->allocator_user, memory, size);
    } else {
        free(memory);
    }
}

static size_t adapter_size(uint32_t capacity) {
    return sizeof(hawser_ode) + capacity * (sizeof(mirror) + sizeof(uint32_t));
}

// ---- The table of mirrors -----------------------------------------------------------------------

// The link that leads to the object's mirror, or the empty one where it would go.
static uint32_t *link_to(const hawser_ode *adapter, const void *object) {
    uint64_t hash = (uint64_t)(uintptr_t)object * 0x9e3779b97f4a7c15U >> 32;
    uint32_t *link = &adapter->buckets[hash % adapter->capacity];
    while (*link && adapter->mirrors[*link - 1].object != object) {
        link = &adapter->mirrors[*link - 1].next;
    }
    return link;
}

static mirror *find_mirror(const hawser_ode *adapter, const void *object) {
    uint32_t number = adapter && object ? *link_to(adapter, object) : 0;
    return number ? &adapter->mirrors[number - 1] : NULL;
}

static void add_mirror(hawser_ode *adapter, mirror added) {
    adapter->mirrors[adapter->count++] = added;
    *link_to(adapter, added.object) = adapter->count;
}

// The last mirror fills the gap.
static void remove_mirror(hawser_ode *adapter, const void *object) {
    uint32_t *link = link_to(adapter, object);
    uint32_t number = *link;
    *link = adapter->mirrors[number - 1].next;
    const mirror *last = &adapter->mirrors[adapter->count - 1];
    if (number != adapter->count--) {
        *link_to(adapter, last->object) = number;
        adapter->mirrors[number - 1] = *last;
    }
}

static hawser_status check_addition(hawser_ode *adapter, const void *object, uint32_t mirrors) {
    if (!adapter || !object) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body or geom is null.");
    }
    if (find_mirror(adapter, object)) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The body or geom has been added already.");
    }
    if (adapter->capacity - adapter->count < mirrors) {
        return refuse(adapter, HAWSER_FULL, "The world has no room for another body or shape.");
    }
    return HAWSER_OK;
}

// ---- Bodies -------------------------------------------------------------------------------------

static hawser_vec3 vector_of(const dReal *v) { return (hawser_vec3){v[0], v[1], v[2]}; }

// ODE puts w first.
static hawser_quat rotation_of(const dReal *q) { return (hawser_quat){q[1], q[2], q[3], q[0]}; }

// ODE requires a body's centre of mass to be at its position, as Hawser does.
static hawser_body_state state_of(dBodyID body) {
    hawser_body_state state = {
        .pose = {vector_of(dBodyGetPosition(body)), rotation_of(dBodyGetQuaternion(body))}};
    // A disabled body keeps its velocities but stands still, and no rope wakes a kinematic one.
    if (dBodyIsEnabled(body) || !dBodyIsKinematic(body)) {
        state.velocity = vector_of(dBodyGetLinearVel(body));
        state.spin = vector_of(dBodyGetAngularVel(body));
    }
    return state;
}

static bool update(double *value, double wanted) {
    bool changed = *value != wanted;
    *value = wanted;
    return changed;
}

// Returns whether anything changed.
static bool describe_body(dBodyID body, hawser_body_def *def) {
    hawser_coupling coupling =
        dBodyIsKinematic(body) ? HAWSER_COUPLING_KINEMATIC : HAWSER_COUPLING_DYNAMIC;
    bool changed = def->coupling != coupling;
    def->coupling = coupling;

    dMass mass;
    dBodyGetMass(body, &mass);
    changed |= update(&def->mass, mass.mass);
    for (int i = 0; i < 9; i++) {
        changed |= update(&def->inertia[i], mass.I[i / 3 * 4 + i % 3]);  // Rows are padded to 4.
    }

    dVector3 gravity = {0};
    if (dBodyGetGravityMode(body) && !dBodyIsKinematic(body)) {
        dWorldGetGravity(dBodyGetWorld(body), gravity);
    }
    changed |= update(&def->gravity.x, gravity[0]);
    changed |= update(&def->gravity.y, gravity[1]);
    changed |= update(&def->gravity.z, gravity[2]);
    return changed;
}

hawser_status hawser_ode_add_body(hawser_ode *adapter, dBodyID body, const hawser_body_def *def,
                                  hawser_body_id *id) {
    hawser_status status = check_addition(adapter, body, 1);
    if (status) {
        return status;
    }
    hawser_body_def twin;
    if (def) {
        twin = *def;
    } else {
        hawser_body_def_init(adapter->world, &twin, sizeof twin);
    }
    describe_body(body, &twin);
    twin.state = state_of(body);
    mirror added = {.object = body, .kind = MIRROR_BODY};
    status = from_world(adapter, hawser_body_create(adapter->world, &twin, &added.id));
    if (status) {
        return status;
    }
    add_mirror(adapter, added);
    if (id) {
        *id = added.id;
    }
    return HAWSER_OK;
}

hawser_status hawser_ode_remove_body(hawser_ode *adapter, dBodyID body) {
    hawser_body_id id = hawser_ode_find_body(adapter, body);
    if (!id) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The body has not been added.");
    }
    for (dGeomID geom = dBodyGetFirstGeom(body); geom; geom = dBodyGetNextGeom(geom)) {
        if (find_mirror(adapter, geom)) {
            hawser_ode_remove_shape(adapter, geom);
        }
    }
    // It fails only if the game has destroyed the twin itself, which leaves nothing to do.
    hawser_body_destroy(adapter->world, id);
    remove_mirror(adapter, body);
    return HAWSER_OK;
}

hawser_body_id hawser_ode_find_body(const hawser_ode *adapter, dBodyID body) {
    const mirror *found = find_mirror(adapter, body);
    return found ? found->id : 0;
}

// ---- Geoms --------------------------------------------------------------------------------------

// In its body's frame, if it has a body.
static hawser_pose pose_of(dGeomID geom, bool along_z) {
    bool carried = dGeomGetBody(geom) != NULL;
    dQuaternion rotation;
    (carried ? dGeomGetOffsetQuaternion : dGeomGetQuaternion)(geom, rotation);
    hawser_pose pose = {vector_of(carried ? dGeomGetOffsetPosition(geom) : dGeomGetPosition(geom)),
                        rotation_of(rotation)};
    if (along_z) {
        // A quarter turn about x lays Hawser's y along ODE's z. Hawser normalises it.
        const dQuaternion quarter_turn = {1, 1, 0, 0};
        dQuaternion turned;
        dQMultiply0(turned, rotation, quarter_turn);
        pose.rotation = rotation_of(turned);
    }
    return pose;
}

static void describe_plane(dGeomID geom, double reach, hawser_shape_def *def) {
    dVector4 plane;
    dGeomPlaneGetParams(geom, plane);
    dMatrix3 axes;
    dRFromZAxis(axes, plane[0], plane[1], plane[2]);
    dQuaternion rotation;
    dQfromR(rotation, axes);
    double centre = plane[3] - reach;
    def->type = HAWSER_SHAPE_BOX;
    def->half = (hawser_vec3){reach, reach, reach};
    def->pose = (hawser_pose){{plane[0] * centre, plane[1] * centre, plane[2] * centre},
                              rotation_of(rotation)};
}

// ODE gives its triangles back only in world space, one at a time.
static void copy_triangles(dGeomID geom, int count, float *corners) {
    for (int triangle = 0; triangle < count; triangle++) {
        dVector3 world[3];
        dGeomTriMeshGetTriangle(geom, triangle, &world[0], &world[1], &world[2]);
        for (int corner = 0; corner < 3; corner++) {
            dVector3 local;
            dGeomGetPosRelPoint(geom, world[corner][0], world[corner][1], world[corner][2], local);
            for (int axis = 0; axis < 3; axis++) {
                *corners++ = (float)local[axis];
            }
        }
    }
}

static hawser_status share_mesh(hawser_ode *adapter, dGeomID geom, hawser_mesh_id *mesh) {
    dTriMeshDataID data = dGeomTriMeshGetTriMeshDataID(geom);
    const mirror *shared = find_mirror(adapter, data);
    if (shared) {
        *mesh = shared->id;
        return HAWSER_OK;
    }
    int count = data ? dGeomTriMeshGetTriangleCount(geom) : 0;
    if (count <= 0) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The trimesh has no triangles.");
    }
    size_t size = (size_t)count * 9 * sizeof(float);
    float *corners = allocate(&adapter->world_def, size);
    if (!corners) {
        return refuse(adapter, HAWSER_OUT_OF_MEMORY, "There is no memory to copy the trimesh.");
    }
    copy_triangles(geom, count, corners);
    hawser_mesh_def def;
    hawser_mesh_def_init(adapter->world, &def, sizeof def);
    def.vertices = corners;
    def.vertex_count = 3 * (uint32_t)count;
    hawser_status status = from_world(adapter, hawser_mesh_create(adapter->world, &def, mesh));
    give_back(&adapter->world_def, corners, size);
    if (!status) {
        add_mirror(adapter, (mirror){.object = data, .id = *mesh, .kind = MIRROR_MESH});
    }
    return status;
}

// The world refuses to destroy a mesh that a shape still uses.
static void release_mesh(hawser_ode *adapter, const void *data) {
    const mirror *shared = find_mirror(adapter, data);
    if (shared && hawser_mesh_destroy(adapter->world, shared->id) != HAWSER_BUSY) {
        remove_mirror(adapter, data);
    }
}

static hawser_status describe_geom(hawser_ode *adapter, dGeomID geom, hawser_shape_def *def) {
    int type = dGeomGetClass(geom);
    bool is_round = type == dCapsuleClass || type == dCylinderClass;
    hawser_status status = HAWSER_OK;
    dVector3 sizes;
    def->scale = (hawser_vec3){1, 1, 1};
    if (type == dPlaneClass) {
        describe_plane(geom, plane_reach * adapter->world_def.units_per_metre, def);
        return HAWSER_OK;
    }
    if (type == dBoxClass) {
        dGeomBoxGetLengths(geom, sizes);
        def->type = HAWSER_SHAPE_BOX;
        def->half = (hawser_vec3){sizes[0] / 2, sizes[1] / 2, sizes[2] / 2};
    } else if (type == dSphereClass) {
        def->type = HAWSER_SHAPE_SPHERE;
        def->radius = dGeomSphereGetRadius(geom);
    } else if (is_round) {
        bool is_capsule = type == dCapsuleClass;
        (is_capsule ? dGeomCapsuleGetParams : dGeomCylinderGetParams)(geom, &sizes[0], &sizes[1]);
        def->type = is_capsule ? HAWSER_SHAPE_CAPSULE : HAWSER_SHAPE_CYLINDER;
        def->radius = sizes[0];
        def->half_height = sizes[1] / 2;
    } else if (type == dTriMeshClass) {
        def->type = HAWSER_SHAPE_MESH;
        status = share_mesh(adapter, geom, &def->mesh);
    } else {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "The geom is not a box, sphere, capsule, cylinder, trimesh or plane.");
    }
    def->pose = pose_of(geom, is_round);
    return status;
}

hawser_status hawser_ode_add_shape(hawser_ode *adapter, dGeomID geom, const hawser_shape_def *def,
                                   hawser_shape_id *id) {
    hawser_status status = check_addition(adapter, geom, 2);
    if (status) {
        return status;
    }
    hawser_shape_def twin;
    if (def) {
        twin = *def;
    } else {
        hawser_shape_def_init(adapter->world, &twin, sizeof twin);
    }
    twin.body = hawser_ode_find_body(adapter, dGeomGetBody(geom));
    if (dGeomGetBody(geom) && !twin.body) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The geom's body has not been added.");
    }
    status = describe_geom(adapter, geom, &twin);
    if (status) {
        return status;
    }
    mirror added = {.object = geom, .kind = MIRROR_GEOM};
    added.mesh_data = twin.type == HAWSER_SHAPE_MESH ? dGeomTriMeshGetTriMeshDataID(geom) : NULL;
    status = from_world(adapter, hawser_shape_create(adapter->world, &twin, &added.id));
    if (status) {
        release_mesh(adapter, added.mesh_data);
        return status;
    }
    add_mirror(adapter, added);
    if (id) {
        *id = added.id;
    }
    return HAWSER_OK;
}

hawser_status hawser_ode_remove_shape(hawser_ode *adapter, dGeomID geom) {
    const mirror *found = find_mirror(adapter, geom);
    if (!found) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "The geom has not been added.");
    }
    const void *mesh_data = found->mesh_data;
    hawser_shape_destroy(adapter->world, found->id);
    remove_mirror(adapter, geom);
    release_mesh(adapter, mesh_data);
    return HAWSER_OK;
}

hawser_shape_id hawser_ode_find_shape(const hawser_ode *adapter, dGeomID geom) {
    const mirror *found = find_mirror(adapter, geom);
    return found ? found->id : 0;
}

// ---- Each step ----------------------------------------------------------------------------------

static hawser_status send_state(hawser_world *world, dBodyID body, hawser_body_id id) {
    hawser_body_def def;
    hawser_status status = hawser_body_get_def(world, id, &def, sizeof def);
    if (!status && describe_body(body, &def)) {
        status = hawser_body_set_def(world, id, &def);
    }
    hawser_body_state state = state_of(body);
    return status ? status : hawser_body_set_state(world, id, &state);
}

// As a force, the pull is seen by ODE's joints, contacts and friction in the same step.
static hawser_status apply_impulse(hawser_world *world, dBodyID body, hawser_body_id id,
                                   double dt) {
    hawser_impulse impulse;
    hawser_status status = hawser_body_get_impulse(world, id, &impulse, sizeof impulse);
    if (status || dBodyIsKinematic(body)) {
        return status;
    }
    hawser_vec3 push = impulse.linear, twist = impulse.angular;
    if (push.x != 0 || push.y != 0 || push.z != 0 || twist.x != 0 || twist.y != 0 || twist.z != 0) {
        dBodyEnable(body);
        dBodyAddForce(body, (dReal)(push.x / dt), (dReal)(push.y / dt), (dReal)(push.z / dt));
        dBodyAddTorque(body, (dReal)(twist.x / dt), (dReal)(twist.y / dt), (dReal)(twist.z / dt));
    }
    return HAWSER_OK;
}

hawser_status hawser_ode_send_states(hawser_ode *adapter) {
    hawser_status result = adapter ? HAWSER_OK : HAWSER_BAD_ARGUMENT;
    for (uint32_t i = 0; adapter && i < adapter->count; i++) {
        const mirror *each = &adapter->mirrors[i];
        if (each->kind == MIRROR_BODY) {
            hawser_status status = send_state(adapter->world, each->object, each->id);
            result = status ? from_world(adapter, status) : result;
        }
    }
    return result;
}

hawser_status hawser_ode_apply_impulses(hawser_ode *adapter, double dt) {
    if (!adapter || !(dt >= 0)) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT, "dt must be 0 or more.");
    }
    hawser_status result = HAWSER_OK;
    for (uint32_t i = 0; dt > 0 && i < adapter->count; i++) {
        const mirror *each = &adapter->mirrors[i];
        if (each->kind == MIRROR_BODY) {
            hawser_status status = apply_impulse(adapter->world, each->object, each->id, dt);
            result = status ? from_world(adapter, status) : result;
        }
    }
    return result;
}

// ---- The adapter --------------------------------------------------------------------------------

hawser_status hawser_ode_create(hawser_world *world, hawser_ode **adapter) {
    hawser_world_def def;
    hawser_status status =
        adapter ? hawser_world_get_def(world, &def, sizeof def) : HAWSER_BAD_ARGUMENT;
    if (status) {
        return status;
    }
    // One spare, because room for a geom is checked as if it brought a mesh.
    uint32_t capacity = def.max_bodies + def.max_shapes + def.max_meshes + 1;
    hawser_ode *made = allocate(&def, adapter_size(capacity));
    if (!made) {
        return HAWSER_OUT_OF_MEMORY;
    }
    *made = (hawser_ode){.world = world, .world_def = def, .error = "", .capacity = capacity};
    made->mirrors = (mirror *)(made + 1);
    made->buckets = (uint32_t *)(made->mirrors + capacity);
    memset(made->buckets, 0, capacity * sizeof *made->buckets);
    *adapter = made;
    return HAWSER_OK;
}

static void destroy_twins(hawser_ode *adapter, mirror_kind kind,
                          hawser_status (*destroy)(hawser_world *, hawser_id)) {
    for (uint32_t i = 0; i < adapter->count; i++) {
        if (adapter->mirrors[i].kind == kind) {
            destroy(adapter->world, adapter->mirrors[i].id);
        }
    }
}

void hawser_ode_destroy(hawser_ode *adapter) {
    if (adapter) {
        destroy_twins(adapter, MIRROR_GEOM, hawser_shape_destroy);
        destroy_twins(adapter, MIRROR_BODY, hawser_body_destroy);
        destroy_twins(adapter, MIRROR_MESH, hawser_mesh_destroy);
        hawser_world_def def = adapter->world_def;
        give_back(&def, adapter, adapter_size(adapter->capacity));
    }
}

const char *hawser_ode_last_error(const hawser_ode *adapter) {
    return adapter ? adapter->error : "The adapter is null.";
}
