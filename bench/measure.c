// The benchmark's instruments.
#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int failures;

static double ns_by(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double cpu_ns(void) { return ns_by(CLOCK_PROCESS_CPUTIME_ID); }

double wall_ns(void) { return ns_by(CLOCK_MONOTONIC); }

void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    must(NULL, memory ? HAWSER_OK : HAWSER_OUT_OF_MEMORY);
    return memory;
}

static void *allocate_counted(void *bytes, size_t size) {
    *(size_t *)bytes += size;
    return malloc(size);
}

static void free_counted(void *bytes, void *memory, size_t size) {
    *(size_t *)bytes -= size;
    free(memory);
}

void count_allocations(hawser_world_def *def, size_t *bytes) {
    def->allocate = allocate_counted;
    def->free = free_counted;
    def->allocator_user = bytes;
}

void must(const hawser_world *world, hawser_status status) {
    if (status != HAWSER_OK) {
        fprintf(stderr, "hawser-bench: %s\n",
                world ? hawser_world_last_error(world) : hawser_status_sentence(status));
        exit(EXIT_FAILURE);
    }
}

void verify(bool holds, const char *format, ...) {
    if (holds) {
        return;
    }
    failures++;
    va_list arguments;
    va_start(arguments, format);
    fputs("hawser-bench: check failed: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

int verify_failures(void) { return failures; }
