// Stands in for mesh_file.c in a build that has no assimp, to say so.
#include <stdio.h>

#include "mesh_file.h"

bool mesh_file_load(const char *path, mesh_file *mesh, char *error, size_t error_size) {
    *mesh = (mesh_file){0};
    snprintf(error, error_size,
             "%s: this program was built without assimp or GLU, so it cannot read mesh files",
             path);
    return false;
}

void mesh_file_free(mesh_file *mesh) { *mesh = (mesh_file){0}; }
