// The bytes of a file, in memory.
#ifndef HAWSER_STAGE_IMPORT_SOURCE_H
#define HAWSER_STAGE_IMPORT_SOURCE_H

#include <stddef.h>

#include "problem.h"

typedef struct mesh_source {
    char *bytes;  ///< From malloc, with a zero after the last.
    size_t size;
} mesh_source;

/// Finds a file's size. Refuses all but a regular file, since a pipe or device may never end.
bool mesh_source_measure(const char *path, uint64_t *size, mesh_problem *problem);
/// Reads a file that has been measured.
bool mesh_source_read(const char *path, size_t size, mesh_source *source, mesh_problem *problem);
/// The little-endian 32-bit number at an offset that is within the file.
uint32_t mesh_source_word(const mesh_source *source, size_t offset);
/// Leaves one line feed after each line of the first `size` bytes, and no blank line or indent.
void mesh_source_tidy_lines(mesh_source *source, size_t size);
/// Takes a UTF-8 byte-order mark off the front, and refuses UTF-16.
bool mesh_source_strip_mark(mesh_source *source, mesh_problem *problem);

#endif
