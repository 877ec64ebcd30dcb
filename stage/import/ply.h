// Checks that a PLY file holds what its header promises.
#ifndef HAWSER_STAGE_IMPORT_PLY_H
#define HAWSER_STAGE_IMPORT_PLY_H

#include "source.h"

/// The `prepare` of the PLY format.
bool mesh_prepare_ply(mesh_source *source, mesh_problem *problem);

#endif
