// Describes ODE's geoms as Hawser's shapes.
#ifndef HAWSER_ODE_GEOMS_H
#define HAWSER_ODE_GEOMS_H

#include "mirrors.h"
#include "vectors.h"

// Half the side, in metres, of the box that stands in for a plane's half-space.
static const double plane_reach = 5000;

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

static hawser_status add_mesh(hawser_ode *adapter, void *data, const hawser_mesh_def *def,
                              hawser_mesh_id *mesh) {
    hawser_status status = from_world(adapter, hawser_mesh_create(adapter->world, def, mesh));
    if (!status) {
        add_mirror(adapter, (mirror){.object = data, .id = *mesh, .kind = MIRROR_MESH});
    }
    return status;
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
    hawser_status status = add_mesh(adapter, data, &def, mesh);
    give_back(&adapter->world_def, corners, size);
    return status;
}

// A convex geom has no data object to file its mesh under, so an address inside it serves.
static void *hull_key(dGeomID geom) { return (char *)geom + 1; }

static hawser_status describe_convex(hawser_ode *adapter, dGeomID geom, const dReal *points,
                                     unsigned count, hawser_shape_def *def) {
    size_t numbers = 3 * (size_t)count;
    float *corners = allocate(&adapter->world_def, numbers * sizeof *corners);
    if (!corners) {
        return refuse(adapter, HAWSER_OUT_OF_MEMORY, "There is no memory to copy the points.");
    }
    for (size_t i = 0; i < numbers; i++) {
        corners[i] = (float)points[i];
    }
    hawser_mesh_def hull;
    hawser_mesh_def_init(adapter->world, &hull, sizeof hull);
    hull.type = HAWSER_MESH_HULL;
    hull.vertices = corners;
    hull.vertex_count = count;
    hawser_status status = add_mesh(adapter, hull_key(geom), &hull, &def->mesh);
    give_back(&adapter->world_def, corners, numbers * sizeof *corners);
    def->type = HAWSER_SHAPE_MESH;
    def->scale = (hawser_vec3){1, 1, 1};
    def->pose = pose_of(geom, false);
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
    } else if (type == dHeightfieldClass) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "Add a height field with hawser_ode_add_height_field().");
    } else if (type == dConvexClass) {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "Add a convex geom with hawser_ode_add_convex().");
    } else {
        return refuse(adapter, HAWSER_BAD_ARGUMENT,
                      "The geom is not a box, sphere, capsule, cylinder, trimesh or plane.");
    }
    def->pose = pose_of(geom, is_round);
    return status;
}

// Checks that the geom can be added, and starts its mirror's definition from the game's.
static hawser_status begin_shape(hawser_ode *adapter, dGeomID geom, const hawser_shape_def *def,
                                 hawser_shape_def *own_def) {
    hawser_status status = check_addition(adapter, geom, 2);
    if (status) {
        return status;
    }
    if (def) {
        *own_def = *def;
    } else {
        hawser_shape_def_init(adapter->world, own_def, sizeof *own_def);
    }
    own_def->body = hawser_ode_find_body(adapter, dGeomGetBody(geom));
    if (dGeomGetBody(geom) && !own_def->body) {
        return refuse(adapter, HAWSER_WRONG_STATE, "The geom's body has not been added.");
    }
    return HAWSER_OK;
}

static hawser_status finish_shape(hawser_ode *adapter, dGeomID geom, void *mesh_data,
                                  const hawser_shape_def *own_def, hawser_shape_id *id) {
    mirror added = {.object = geom, .mesh_data = mesh_data, .kind = MIRROR_GEOM};
    hawser_status status =
        from_world(adapter, hawser_shape_create(adapter->world, own_def, &added.id));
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

#endif
