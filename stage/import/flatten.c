// Walks the nodes twice: to count what their instances come to, then to place them.
#include "flatten.h"

#include <assimp/cimport.h>
#include <math.h>
#include <stdlib.h>

#include "polygon.h"
#include "vector.h"

// One of the scene's meshes, without the vertices that no triangle uses.
typedef struct flat_part {
    uint32_t *sources;  ///< Which of assimp's vertices each one is.
    uint32_t *indices;
    uint32_t vertex_count, triangle_count;
} flat_part;

typedef struct flattening {
    const struct aiScene *scene;
    const mesh_layout *layout;
    flat_part *parts;
    uint64_t vertex_count, triangle_count;
    mesh_file *mesh;
} flattening;

bool mesh_check_faces(const struct aiScene *scene, mesh_problem *problem) {
    for (unsigned m = 0; m < scene->mNumMeshes; m++) {
        const struct aiMesh *mesh = scene->mMeshes[m];
        unsigned vertex_count = mesh->mVertices ? mesh->mNumVertices : 0;
        for (unsigned f = 0; mesh->mFaces && f < mesh->mNumFaces; f++) {
            const struct aiFace *face = &mesh->mFaces[f];
            for (unsigned corner = 0; corner < face->mNumIndices; corner++) {
                if (face->mIndices[corner] >= vertex_count) {
                    return mesh_refuse(problem, "face %u names vertex %u, but there are only %u", f,
                                       face->mIndices[corner], vertex_count);
                }
            }
        }
    }
    return true;
}

static size_t most_triangles(const struct aiMesh *mesh) {
    size_t count = 0;
    for (unsigned f = 0; mesh->mFaces && f < mesh->mNumFaces; f++) {
        count += mesh->mFaces[f].mNumIndices > 2 ? mesh->mFaces[f].mNumIndices - 2 : 0;
    }
    return count;
}

static bool gather_part(const struct aiMesh *mesh, flat_part *part) {
    size_t room = most_triangles(mesh);
    if (room == 0) {
        return true;
    }
    uint32_t *numbers = calloc(mesh->mNumVertices, sizeof *numbers);  // From 1; 0 is unused.
    part->sources = calloc(mesh->mNumVertices, sizeof *part->sources);
    part->indices = calloc(room, 3 * sizeof *part->indices);
    bool allocated = numbers && part->sources && part->indices;
    for (unsigned f = 0; allocated && f < mesh->mNumFaces; f++) {
        if (mesh->mFaces[f].mNumIndices > 2) {
            uint32_t *next = part->indices + 3 * (size_t)part->triangle_count;
            part->triangle_count += mesh_triangulate(mesh, &mesh->mFaces[f], next);
        }
    }
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
        uint32_t source = part->indices[i];
        if (!numbers[source]) {
            part->sources[part->vertex_count] = source;
            numbers[source] = ++part->vertex_count;
        }
        part->indices[i] = numbers[source] - 1;
    }
    free(numbers);
    return allocated;
}

static void count_node(flattening *job, const struct aiNode *node) {
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        job->vertex_count += job->parts[node->mMeshes[i]].vertex_count;
        job->triangle_count += job->parts[node->mMeshes[i]].triangle_count;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count_node(job, node->mChildren[i]);
    }
}

// In doubles, as the determinant of a very small or large scale does not fit a float.
static bool mirrors(const struct aiMatrix4x4 *m) {
    hawser_vec3 across = vec3_cross(vec3(m->a1, m->a2, m->a3), vec3(m->b1, m->b2, m->b3));
    return vec3_dot(across, vec3(m->c1, m->c2, m->c3)) < 0;
}

static void place_part(flattening *job, unsigned index, const struct aiMatrix4x4 *transform) {
    const flat_part *part = &job->parts[index];
    mesh_file *mesh = job->mesh;
    uint32_t *indices = mesh->indices + 3 * (size_t)mesh->triangle_count;
    bool inside_out = mirrors(transform);
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
        size_t corner = inside_out ? i - i % 3 + (2 - i % 3) : i;
        indices[i] = mesh->vertex_count + part->indices[corner];
    }
    mesh->triangle_count += part->triangle_count;
    for (uint32_t i = 0; i < part->vertex_count; i++) {
        struct aiVector3D point = job->scene->mMeshes[index]->mVertices[part->sources[i]];
        aiTransformVecByMatrix4(&point, transform);
        float *vertex = mesh->vertices + 3 * (size_t)mesh->vertex_count++;
        vertex[0] = (float)point.x;
        vertex[1] = (float)point.y;
        vertex[2] = (float)point.z;
    }
}

static void place_node(flattening *job, const struct aiNode *node,
                       const struct aiMatrix4x4 *transform) {
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        struct aiMatrix4x4 own = *transform;
        if (job->layout->skins_posed && job->scene->mMeshes[node->mMeshes[i]]->mNumBones > 0) {
            aiIdentityMatrix4(&own);
        }
        place_part(job, node->mMeshes[i], &own);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        struct aiMatrix4x4 child = *transform;
        aiMultiplyMatrix4(&child, &node->mChildren[i]->mTransformation);
        place_node(job, node->mChildren[i], &child);
    }
}

static bool flatten_parts(flattening *job, const mesh_allowance *allowance, mesh_problem *problem) {
    for (unsigned i = 0; i < job->scene->mNumMeshes; i++) {
        if (!gather_part(job->scene->mMeshes[i], &job->parts[i])) {
            return mesh_refuse(problem, "there is not enough memory for it");
        }
    }
    // Instances may honestly come to far more than the file's size; the triangle limit bounds them.
    mesh_allowance_end(allowance);
    count_node(job, job->scene->mRootNode);
    if (job->triangle_count == 0) {
        return mesh_refuse(problem, "it has no triangles");
    }
    if (!mesh_allow_triangles(job->triangle_count, problem)) {
        return false;
    }
    mesh_file *mesh = job->mesh;
    mesh->vertices = calloc(job->vertex_count, 3 * sizeof *mesh->vertices);
    mesh->indices = calloc(job->triangle_count, 3 * sizeof *mesh->indices);
    if (!mesh->vertices || !mesh->indices) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    place_node(job, job->scene->mRootNode, &job->layout->root);
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        if (!isfinite(mesh->vertices[i])) {
            return mesh_refuse(problem, "it has a vertex that is infinite or not a number");
        }
    }
    return true;
}

bool mesh_flatten(const struct aiScene *scene, const mesh_layout *layout,
                  const mesh_allowance *allowance, mesh_file *mesh, mesh_problem *problem) {
    flattening job = {.scene = scene, .layout = layout, .mesh = mesh};
    job.parts = calloc((size_t)scene->mNumMeshes + 1, sizeof *job.parts);
    if (!job.parts) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    bool flattened = flatten_parts(&job, allowance, problem);
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        free(job.parts[i].sources);
        free(job.parts[i].indices);
    }
    free(job.parts);
    return flattened;
}
