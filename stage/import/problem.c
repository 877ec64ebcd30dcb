// Words the reasons for refusing a mesh file.
#include "problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "mesh_file.h"

bool mesh_refuse(mesh_problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    // A reason may quote the file, whose control characters must not reach a terminal.
    for (char *letter = problem->text; *letter; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == '\x7f') {
            *letter = ' ';
        }
    }
    return false;
}

bool mesh_allow_triangles(uint64_t count, mesh_problem *problem) {
    return count <= MESH_FILE_MAX_TRIANGLES ||
           mesh_refuse(problem, "it has more triangles than the limit of %d",
                       MESH_FILE_MAX_TRIANGLES);
}
