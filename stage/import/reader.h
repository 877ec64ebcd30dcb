// Reads a mesh file with assimp.
#ifndef HAWSER_STAGE_IMPORT_READER_H
#define HAWSER_STAGE_IMPORT_READER_H

#include "mesh_file.h"
#include "problem.h"

/// Call it only in a process that is about to exit: it sets resource limits, a bad file may crash
/// it, and it leaves the freeing to the system, which is faster at it than assimp.
bool mesh_read(const char *path, mesh_file *mesh, mesh_problem *problem);

#endif
