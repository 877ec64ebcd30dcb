// Turns assimp's tree of nodes into one list of triangles.
#ifndef HAWSER_STAGE_IMPORT_FLATTEN_H
#define HAWSER_STAGE_IMPORT_FLATTEN_H

#include <assimp/scene.h>

#include "mesh_file.h"
#include "problem.h"

/// Refuses a scene with a face that names a missing vertex. assimp's own validation would also
/// refuse faults in materials and animations, which do not matter here.
bool mesh_check_faces(const struct aiScene *scene, mesh_problem *problem);

/// Places every instance of a triangulated scene, with `root` in place of the root's transform.
/// `mesh` needs freeing even on failure.
bool mesh_flatten(const struct aiScene *scene, const struct aiMatrix4x4 *root, mesh_file *mesh,
                  mesh_problem *problem);

#endif
