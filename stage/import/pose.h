// Bends a glTF file's meshes into the shape that a viewer shows before any animation.
#ifndef HAWSER_STAGE_IMPORT_POSE_H
#define HAWSER_STAGE_IMPORT_POSE_H

#include <assimp/scene.h>

#include "problem.h"

/// Applies morph weights and skins to the vertices. A mesh with bones is left in world space.
bool mesh_pose(const struct aiScene *scene, mesh_problem *problem);

#endif
