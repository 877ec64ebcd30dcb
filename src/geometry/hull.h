// The convex hull of a set of points.
#ifndef HAWSER_GEOMETRY_HULL_H
#define HAWSER_GEOMETRY_HULL_H

#include "geometry/mesh.h"

/// Sets the `triangles`, `triangle_count` and `solid` of an empty mesh from checked vertices.
/// Points in one plane give a flat polygon, and points on one line nothing. False when out of
/// memory.
bool hw_hull_build(hw_mesh *mesh, const hawser_mesh_def *def, const hw_allocator *allocator);

#endif
