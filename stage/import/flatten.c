// Walks the nodes twice: to count what their instances come to, then to place them.
#include "flatten.h"

#include <assimp/cimport.h>
#include <math.h>
#include <stdlib.h>

// One of the scene's meshes, without the vertices that no triangle uses.
typedef struct flat_part {
    uint32_t *sources;  ///< Which of assimp's vertices each one is.
    uint32_t *indices;
    uint32_t vertex_count, triangle_count;
} flat_part;

typedef struct flattening {
    const struct aiScene *scene;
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

static bool gather_part(const struct aiMesh *mesh, flat_part *part) {
    if (!mesh->mFaces || mesh->mNumFaces == 0 || mesh->mNumVertices == 0) {
        return true;
    }
    uint32_t *numbers = calloc(mesh->mNumVertices, sizeof *numbers);  // From 1; 0 is unused.
    part->sources = calloc(mesh->mNumVertices, sizeof *part->sources);
    part->indices = calloc(mesh->mNumFaces, 3 * sizeof *part->indices);
    bool allocated = numbers && part->sources && part->indices;
    for (unsigned f = 0; allocated && f < mesh->mNumFaces; f++) {
        if (mesh->mFaces[f].mNumIndices != 3) {
            continue;
        }
        uint32_t *triangle = part->indices + 3 * (size_t)part->triangle_count++;
        for (int corner = 0; corner < 3; corner++) {
            uint32_t source = mesh->mFaces[f].mIndices[corner];
            if (!numbers[source]) {
                part->sources[part->vertex_count] = source;
                numbers[source] = ++part->vertex_count;
            }
            triangle[corner] = numbers[source] - 1;
        }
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

static void place_part(flattening *job, unsigned index, const struct aiMatrix4x4 *transform) {
    const flat_part *part = &job->parts[index];
    mesh_file *mesh = job->mesh;
    uint32_t *indices = mesh->indices + 3 * (size_t)mesh->triangle_count;
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
        indices[i] = mesh->vertex_count + part->indices[i];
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
        place_part(job, node->mMeshes[i], transform);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        struct aiMatrix4x4 child = *transform;
        aiMultiplyMatrix4(&child, &node->mChildren[i]->mTransformation);
        place_node(job, node->mChildren[i], &child);
    }
}

static bool flatten_parts(flattening *job, const struct aiMatrix4x4 *root, mesh_problem *problem) {
    for (unsigned i = 0; i < job->scene->mNumMeshes; i++) {
        if (!gather_part(job->scene->mMeshes[i], &job->parts[i])) {
            return mesh_refuse(problem, "there is not enough memory for it");
        }
    }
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
    place_node(job, job->scene->mRootNode, root);
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        if (!isfinite(mesh->vertices[i])) {
            return mesh_refuse(problem, "it has a vertex that is infinite or not a number");
        }
    }
    return true;
}

bool mesh_flatten(const struct aiScene *scene, const struct aiMatrix4x4 *root, mesh_file *mesh,
                  mesh_problem *problem) {
    flattening job = {.scene = scene, .mesh = mesh};
    job.parts = calloc((size_t)scene->mNumMeshes + 1, sizeof *job.parts);
    if (!job.parts) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    bool flattened = flatten_parts(&job, root, problem);
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        free(job.parts[i].sources);
        free(job.parts[i].indices);
    }
    free(job.parts);
    return flattened;
}
