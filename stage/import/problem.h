// Why a mesh file was refused.
#ifndef HAWSER_STAGE_IMPORT_PROBLEM_H
#define HAWSER_STAGE_IMPORT_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct mesh_problem {
    char text[400];
} mesh_problem;

/// Writes the reason as one line and returns false.
bool mesh_refuse(mesh_problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/// Refuses a count past MESH_FILE_MAX_TRIANGLES.
bool mesh_allow_triangles(uint64_t count, mesh_problem *problem);

#endif
