// Limits the memory and processor time of the process that reads a mesh file to what an honest
// file of its size could need.
#ifndef HAWSER_STAGE_IMPORT_ALLOWANCE_H
#define HAWSER_STAGE_IMPORT_ALLOWANCE_H

#include <stdint.h>
#include <sys/resource.h>

typedef struct mesh_allowance {
    struct rlimit memory, time;  ///< The limits that the process started with.
    uint64_t mapped_bytes;       ///< The address space that it started with; 0 if unknown.
} mesh_allowance;

/// Notes where the process starts from. Nothing is limited yet.
mesh_allowance mesh_allowance_begin(void);
/// Allows enough for reading this many bytes in all. Past that, allocations fail or SIGXCPU comes.
void mesh_allowance_set(const mesh_allowance *allowance, uint64_t bytes);
/// Lifts the limits.
void mesh_allowance_end(const mesh_allowance *allowance);

#endif
