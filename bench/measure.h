// Processor time, counted memory, and checks that the work being timed was really done.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <hawser/hawser.h>
#include <stdbool.h>

/// Every time is the least of this many runs, which leaves out most of other programs' noise.
enum { timed_runs = 5 };

/// Nanoseconds of processor time that the process has used, on all its threads.
double cpu_ns(void);
double wall_ns(void);

/// A shared machine's speed drifts over seconds, so the two sides of a case take this many turns.
enum { racing_rounds = 5 };

/// Zeroed memory; exits if there is none.
void *zeroed(size_t count, size_t size);

/// Makes a world whose living allocations are kept count of in `*bytes`.
void count_allocations(hawser_world_def *def, size_t *bytes);

/// Exits with the world's sentence unless the call succeeded. `world` may be null.
void must(const hawser_world *world, hawser_status status);

/// Says on standard error that a figure cannot be trusted, unless `holds`.
void verify(bool holds, const char *format, ...) __attribute__((format(printf, 2, 3)));
/// How many times verify() has failed.
int verify_failures(void);

#endif
