// Resource limits in proportion to a file's size.
#include "allowance.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Several times what assimp takes for the densest honest files, those with compressed arrays.
static const uint64_t base_memory = 192 << 20;
static const uint64_t memory_per_byte = 200;
static const uint64_t base_seconds = 2;
static const uint64_t bytes_per_second = 250000;

// Only Linux says. Elsewhere memory goes unlimited, and time alone stops a runaway.
static uint64_t mapped_bytes(void) {
    char pages[32] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) {
        return 0;
    }
    bool known = fgets(pages, sizeof pages, file) != NULL;
    fclose(file);
    return known ? strtoull(pages, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) : 0;
}

static void lower_limit(int resource, struct rlimit limit, uint64_t most) {
    if (most < limit.rlim_cur) {
        limit.rlim_cur = (rlim_t)most;
    }
    setrlimit(resource, &limit);
}

mesh_allowance mesh_allowance_begin(void) {
    mesh_allowance allowance = {.mapped_bytes = mapped_bytes()};
    getrlimit(RLIMIT_AS, &allowance.memory);
    getrlimit(RLIMIT_CPU, &allowance.time);
    return allowance;
}

void mesh_allowance_set(const mesh_allowance *allowance, uint64_t bytes) {
    if (allowance->mapped_bytes) {
        lower_limit(RLIMIT_AS, allowance->memory,
                    allowance->mapped_bytes + base_memory + memory_per_byte * bytes);
    }
    lower_limit(RLIMIT_CPU, allowance->time, base_seconds + bytes / bytes_per_second);
}

void mesh_allowance_end(const mesh_allowance *allowance) {
    setrlimit(RLIMIT_AS, &allowance->memory);
    setrlimit(RLIMIT_CPU, &allowance->time);
}
