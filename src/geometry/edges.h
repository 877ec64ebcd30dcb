// Finds the sides of a mesh's triangles that a rope can bend on.
#ifndef HAWSER_GEOMETRY_EDGES_H
#define HAWSER_GEOMETRY_EDGES_H

#include "geometry/mesh.h"

/// Clears the bits of hw_triangle::edges that another triangle stands for, and those inside a flat
/// face. False when out of memory.
bool hw_edges_find(hw_mesh *mesh, const hw_allocator *allocator);

#endif
