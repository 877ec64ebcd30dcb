// What is done to an STL file before assimp sees it.
#ifndef HAWSER_STAGE_IMPORT_STL_H
#define HAWSER_STAGE_IMPORT_STL_H

#include "source.h"

/// Refuses a file that is cut short, and tidies one that is whole.
bool mesh_prepare_stl(mesh_source *source, mesh_problem *problem);

#endif
