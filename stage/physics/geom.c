// ODE geoms for the library's shapes.
#include "physics/geom.h"

#include <stdlib.h>

#include "vector.h"

/// How far back to look for triangles to share. Instances of a few meshes tend to come together.
enum { SHARING_REACH = 64 };

struct geom_mesh {
    geom_mesh *next;
    hawser_mesh_id source;  ///< 0 for a primitive.
    hawser_vec3 scale;
    dTriMeshDataID data;
    float *corners;
    dTriIndex *indices;
};

void geom_free_meshes(geom_mesh *meshes) {
    while (meshes) {
        geom_mesh *next = meshes->next;
        dGeomTriMeshDataDestroy(meshes->data);
        free(meshes->corners);
        free(meshes->indices);
        free(meshes);
        meshes = next;
    }
}

/// ODE's triangles have one side and the library's have two, so each is listed both ways round.
static bool fill_mesh(geom_mesh *mesh, hawser_world *world, hawser_shape_id shape) {
    uint32_t count = 0;
    hawser_shape_get_triangles(world, shape, NULL, 0, &count);
    mesh->corners = calloc((size_t)count + 1, 9 * sizeof *mesh->corners);
    mesh->indices = calloc((size_t)count + 1, 6 * sizeof *mesh->indices);
    if (!mesh->corners || !mesh->indices ||
        hawser_shape_get_triangles(world, shape, mesh->corners, count, &count) != HAWSER_OK) {
        return false;
    }
    static const uint32_t both_ways[6] = {0, 1, 2, 0, 2, 1};
    for (size_t i = 0; i < 6 * (size_t)count; i++) {
        mesh->indices[i] = (dTriIndex)(i / 6 * 3 + both_ways[i % 6]);
    }
    dGeomTriMeshDataBuildSingle(mesh->data, mesh->corners, 3 * sizeof(float), (int)(3 * count),
                                mesh->indices, (int)(6 * count), 3 * sizeof(dTriIndex));
    return true;
}

static const geom_mesh *find_shared(const geom_mesh *mesh, const hawser_shape_def *def) {
    for (int i = 0; def->mesh && mesh && i < SHARING_REACH; i++, mesh = mesh->next) {
        if (mesh->source == def->mesh && vec3_is_zero(vec3_subtract(mesh->scale, def->scale))) {
            return mesh;
        }
    }
    return NULL;
}

static dGeomID create_triangles(dSpaceID space, hawser_world *world, const hawser_shape_def *def,
                                hawser_shape_id shape, geom_mesh **meshes) {
    const geom_mesh *shared = find_shared(*meshes, def);
    if (!shared) {
        geom_mesh *added = malloc(sizeof *added);
        if (!added) {
            return NULL;
        }
        *added = (geom_mesh){.next = *meshes,
                             .source = def->mesh,
                             .scale = def->scale,
                             .data = dGeomTriMeshDataCreate()};
        shared = *meshes = added;
        if (!fill_mesh(added, world, shape)) {
            return NULL;
        }
    }
    return dCreateTriMesh(space, shared->data, NULL, NULL, NULL);
}

static void place(dGeomID geom, dBodyID body, const hawser_pose *pose) {
    hawser_vec3 at = pose->position;
    dQuaternion rotation = {pose->rotation.w, pose->rotation.x, pose->rotation.y, pose->rotation.z};
    if (dGeomGetClass(geom) == dCapsuleClass) {
        // ODE's capsule lies along z, and the library's along y.
        const dQuaternion z_to_y = {sqrt(0.5), -sqrt(0.5), 0, 0};
        const dQuaternion own = {rotation[0], rotation[1], rotation[2], rotation[3]};
        dQMultiply0(rotation, own, z_to_y);
    }
    if (body) {
        dGeomSetBody(geom, body);
        dGeomSetOffsetPosition(geom, at.x, at.y, at.z);
        dGeomSetOffsetQuaternion(geom, rotation);
    } else {
        dGeomSetPosition(geom, at.x, at.y, at.z);
        dGeomSetQuaternion(geom, rotation);
    }
}

dGeomID geom_create(dSpaceID space, dBodyID body, hawser_world *world, const hawser_shape_def *def,
                    hawser_shape_id shape, geom_mesh **meshes) {
    hawser_vec3 size = vec3(fabs(def->scale.x), fabs(def->scale.y), fabs(def->scale.z));
    bool even = size.x == size.y && size.y == size.z;
    dGeomID geom = NULL;
    if (def->type == HAWSER_SHAPE_BOX) {
        geom = dCreateBox(space, 2 * size.x * def->half.x, 2 * size.y * def->half.y,
                          2 * size.z * def->half.z);
    } else if (def->type == HAWSER_SHAPE_SPHERE && even) {
        geom = dCreateSphere(space, size.x * def->radius);
    } else if (def->type == HAWSER_SHAPE_CAPSULE && even) {
        geom = dCreateCapsule(space, size.x * def->radius, 2 * size.x * def->half_height);
    } else {
        geom = create_triangles(space, world, def, shape, meshes);
    }
    if (geom) {
        place(geom, body, &def->pose);
    }
    return geom;
}
