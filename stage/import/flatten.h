// Turns assimp's tree of nodes into one list of triangles.
#ifndef HAWSER_STAGE_IMPORT_FLATTEN_H
#define HAWSER_STAGE_IMPORT_FLATTEN_H

#include <assimp/scene.h>

#include "allowance.h"
#include "mesh_file.h"
#include "problem.h"

/// Refuses a scene with a face that names a missing vertex. assimp's own validation would also
/// refuse faults in materials and animations, which do not matter here.
bool mesh_check_faces(const struct aiScene *scene, mesh_problem *problem);

typedef struct mesh_layout {
    struct aiMatrix4x4 root;  ///< In place of the root node's transform.
    bool skins_posed;         ///< Meshes with bones are in world space already.
} mesh_layout;

/// Triangulates a scene's meshes, ends the allowance, and places every instance. `mesh` needs
/// freeing even on failure.
bool mesh_flatten(const struct aiScene *scene, const mesh_layout *layout,
                  const mesh_allowance *allowance, mesh_file *mesh, mesh_problem *problem);

#endif
