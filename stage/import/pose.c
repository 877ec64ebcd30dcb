// assimp gives a mesh as it was modelled. glTF says that its morph targets then apply with their
// default weights, and that a skinned mesh is placed by its joints alone, whatever its node says.
#include "pose.h"

#include <assimp/cimport.h>
#include <stdlib.h>
#include <string.h>

typedef struct joint {
    const char *name;
    struct aiMatrix4x4 transform;  ///< To world space.
} joint;

typedef struct skeleton {
    joint *joints;  ///< Every node, sorted by name, as that is how assimp's bones refer to them.
    size_t count;
} skeleton;

static size_t count_nodes(const struct aiNode *node) {
    size_t count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count += count_nodes(node->mChildren[i]);
    }
    return count;
}

static void list_joints(skeleton *bones, const struct aiNode *node, struct aiMatrix4x4 transform) {
    aiMultiplyMatrix4(&transform, &node->mTransformation);
    bones->joints[bones->count++] = (joint){node->mName.data, transform};
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        list_joints(bones, node->mChildren[i], transform);
    }
}

static int compare_joints(const void *left, const void *right) {
    return strcmp(((const joint *)left)->name, ((const joint *)right)->name);
}

static bool build_skeleton(const struct aiScene *scene, skeleton *bones) {
    bones->joints = calloc(count_nodes(scene->mRootNode), sizeof *bones->joints);
    if (bones->joints) {
        struct aiMatrix4x4 identity;
        aiIdentityMatrix4(&identity);
        list_joints(bones, scene->mRootNode, identity);
        qsort(bones->joints, bones->count, sizeof *bones->joints, compare_joints);
    }
    return bones->joints != NULL;
}

static const joint *find_joint(const skeleton *bones, const char *name) {
    return bsearch(&(joint){.name = name}, bones->joints, bones->count, sizeof *bones->joints,
                   compare_joints);
}

static void add_weighted(struct aiVector3D *sum, struct aiVector3D point, ai_real weight) {
    aiVector3Scale(&point, weight);
    aiVector3Add(sum, &point);
}

/// assimp stores each target as the whole mesh at a weight of 1.
static void apply_morphs(struct aiMesh *mesh) {
    for (unsigned v = 0; mesh->mNumAnimMeshes > 0 && v < mesh->mNumVertices; v++) {
        struct aiVector3D modelled = mesh->mVertices[v];
        for (unsigned t = 0; t < mesh->mNumAnimMeshes; t++) {
            const struct aiAnimMesh *target = mesh->mAnimMeshes[t];
            if (target->mVertices && v < target->mNumVertices) {
                struct aiVector3D change = target->mVertices[v];
                aiVector3Subtract(&change, &modelled);
                add_weighted(&mesh->mVertices[v], change, target->mWeight);
            }
        }
    }
}

static bool apply_skin(struct aiMesh *mesh, const skeleton *bones, mesh_problem *problem) {
    struct aiVector3D *placed = calloc(mesh->mNumVertices, sizeof *placed);
    if (!placed) {
        return mesh_refuse(problem, "there is not enough memory for it");
    }
    for (unsigned b = 0; b < mesh->mNumBones; b++) {
        const struct aiBone *bone = mesh->mBones[b];
        const joint *carrier = find_joint(bones, bone->mName.data);
        if (!carrier) {
            free(placed);
            return mesh_refuse(problem, "its joint %s is not in its scene", bone->mName.data);
        }
        struct aiMatrix4x4 transform = carrier->transform;
        aiMultiplyMatrix4(&transform, &bone->mOffsetMatrix);
        for (unsigned w = 0; w < bone->mNumWeights; w++) {
            struct aiVertexWeight share = bone->mWeights[w];
            if (share.mVertexId < mesh->mNumVertices) {
                struct aiVector3D point = mesh->mVertices[share.mVertexId];
                aiTransformVecByMatrix4(&point, &transform);
                add_weighted(&placed[share.mVertexId], point, share.mWeight);
            }
        }
    }
    memcpy(mesh->mVertices, placed, mesh->mNumVertices * sizeof *placed);
    free(placed);
    return true;
}

bool mesh_pose(const struct aiScene *scene, mesh_problem *problem) {
    skeleton bones = {0};
    bool posed =
        build_skeleton(scene, &bones) || mesh_refuse(problem, "there is not enough memory for it");
    for (unsigned i = 0; posed && i < scene->mNumMeshes; i++) {
        struct aiMesh *mesh = scene->mMeshes[i];
        if (mesh->mVertices && mesh->mNumVertices > 0) {
            apply_morphs(mesh);
            posed = mesh->mNumBones == 0 || apply_skin(mesh, &bones, problem);
        }
    }
    free(bones.joints);
    return posed;
}
