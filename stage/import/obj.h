// What is done to an OBJ file before assimp sees it.
#ifndef HAWSER_STAGE_IMPORT_OBJ_H
#define HAWSER_STAGE_IMPORT_OBJ_H

#include "source.h"

/// Leaves only the positions and faces, in their order. Refuses a bad one with its line.
bool mesh_prepare_obj(mesh_source *source, mesh_problem *problem);

#endif
