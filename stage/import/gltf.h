// What is checked of a glTF or GLB file before assimp sees it.
#ifndef HAWSER_STAGE_IMPORT_GLTF_H
#define HAWSER_STAGE_IMPORT_GLTF_H

#include "source.h"

/// These refuse the extensions that assimp would misread, and give joints names of their own.
bool mesh_prepare_gltf(mesh_source *source, mesh_problem *problem);
bool mesh_prepare_glb(mesh_source *source, mesh_problem *problem);

#endif
