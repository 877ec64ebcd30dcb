// Cuts polygons into triangles.
#ifndef HAWSER_STAGE_IMPORT_POLYGON_H
#define HAWSER_STAGE_IMPORT_POLYGON_H

#include <assimp/mesh.h>
#include <stdint.h>

/// Writes triangles that cover a face of n corners, three or more, and that turn the same way.
/// Returns how many, which is at most n - 2.
uint32_t mesh_triangulate(const struct aiMesh *mesh, const struct aiFace *face, uint32_t *indices);

#endif
