// Reads the vertices of a mesh definition, at any stride and alignment.
#ifndef HAWSER_GEOMETRY_VERTICES_H
#define HAWSER_GEOMETRY_VERTICES_H

#include "base/memory.h"

/// In bytes.
static inline size_t hw_vertex_size(const hawser_mesh_def *def) {
    return def->type == HAWSER_MESH_HEIGHT_FIELD ? sizeof(float) : 3 * sizeof(float);
}

/// A height field's vertex is put in its grid, and an outline's at z = 0.
static inline void hw_vertex_read(const hawser_mesh_def *def, uint32_t index, float vertex[3]) {
    size_t stride = def->vertex_stride ? def->vertex_stride : hw_vertex_size(def);
    const char *bytes = (const char *)def->vertices + index * stride;
    if (def->type == HAWSER_MESH_HEIGHT_FIELD) {
        uint32_t row = index / def->columns;
        vertex[0] = (float)(index % def->columns);
        hw_copy_bytes(&vertex[1], bytes, sizeof(float));
        vertex[2] = (float)row;
    } else if (def->type == HAWSER_MESH_OUTLINE) {
        hw_copy_bytes(vertex, bytes, 2 * sizeof(float));
        vertex[2] = 0;
    } else {
        hw_copy_bytes(vertex, bytes, 3 * sizeof(float));
    }
}

#endif
