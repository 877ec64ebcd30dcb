// A convex polygon is a fan. Any other goes to GLU's tessellator, which needs no graphics. assimp's
// own triangulation is not used: it roofs over the notches of a polygon whose corners line up, as
// those of a floor plan do.
#include "polygon.h"

#include <GL/glu.h>
#include <math.h>
#include <stdbool.h>

#include "vector.h"

typedef struct tessellation {
    uint32_t *indices;
    size_t count, room;
    bool failed;
} tessellation;

static hawser_vec3 corner_of(const struct aiMesh *mesh, const struct aiFace *face, size_t corner) {
    struct aiVector3D point = mesh->mVertices[face->mIndices[corner % face->mNumIndices]];
    return vec3(point.x, point.y, point.z);
}

static hawser_vec3 turn_at(const struct aiMesh *mesh, const struct aiFace *face, size_t first,
                           size_t second) {
    hawser_vec3 from = corner_of(mesh, face, first);
    return vec3_cross(vec3_subtract(corner_of(mesh, face, second), from),
                      vec3_subtract(corner_of(mesh, face, second + 1), from));
}

static void take_corner(void *index, void *user) {
    tessellation *job = user;
    job->failed |= job->count == job->room;
    if (!job->failed) {
        job->indices[job->count++] = *(const unsigned *)index;
    }
}

static void take_error(GLenum code, void *user) {
    (void)code;
    ((tessellation *)user)->failed = true;
}

/// Being asked for edge flags makes GLU give plain triangles, and no fans or strips.
static void take_edge_flag(GLboolean on_boundary) { (void)on_boundary; }

/// Returns 0 for a polygon that crosses itself, as that would need new vertices.
static uint32_t tessellate(const struct aiMesh *mesh, const struct aiFace *face, hawser_vec3 normal,
                           uint32_t *indices) {
    GLUtesselator *cutter = gluNewTess();
    if (!cutter) {
        return 0;
    }
    tessellation job = {.indices = indices, .room = 3 * ((size_t)face->mNumIndices - 2)};
    gluTessCallback(cutter, GLU_TESS_VERTEX_DATA, (void (*)(void))take_corner);
    gluTessCallback(cutter, GLU_TESS_ERROR_DATA, (void (*)(void))take_error);
    gluTessCallback(cutter, GLU_TESS_EDGE_FLAG, (void (*)(void))take_edge_flag);
    gluTessNormal(cutter, normal.x, normal.y, normal.z);
    gluTessBeginPolygon(cutter, &job);
    gluTessBeginContour(cutter);
    for (size_t i = 0; i < face->mNumIndices; i++) {
        hawser_vec3 point = corner_of(mesh, face, i);
        gluTessVertex(cutter, (GLdouble[]){point.x, point.y, point.z}, &face->mIndices[i]);
    }
    gluTessEndContour(cutter);
    gluTessEndPolygon(cutter);
    gluDeleteTess(cutter);
    return job.failed ? 0 : (uint32_t)(job.count / 3);
}

uint32_t mesh_triangulate(const struct aiMesh *mesh, const struct aiFace *face, uint32_t *indices) {
    size_t corners = face->mNumIndices;
    hawser_vec3 normal = vec3(0, 0, 0);
    for (size_t i = 1; i + 1 < corners; i++) {
        normal = vec3_add(normal, turn_at(mesh, face, 0, i));
    }
    bool convex = true;
    for (size_t i = 0; corners > 3 && i < corners; i++) {
        convex &= vec3_dot(turn_at(mesh, face, i, i + 1), normal) > 0;
    }
    double area = vec3_length(normal);
    uint32_t count =
        !convex && area > 0 && isfinite(area) ? tessellate(mesh, face, normal, indices) : 0;
    if (count > 0) {
        return count;
    }
    for (size_t i = 1; i + 1 < corners; i++) {
        *indices++ = face->mIndices[0];
        *indices++ = face->mIndices[i];
        *indices++ = face->mIndices[i + 1];
    }
    return face->mNumIndices - 2;
}
