// Swings to be timed, compiled both natively and to WebAssembly.
#ifndef HAWSER_WORKLOAD_H
#define HAWSER_WORKLOAD_H

#include <hawser/hawser.h>

/// Replaces the world with one of `riders` swings, each with a pole to wrap if `poles` is 1.
HAWSER_API hawser_status workload_start(uint32_t riders, int32_t poles);
/// Steps at 60 Hz, and reads every rider's motion each time.
HAWSER_API hawser_status workload_run(uint32_t steps);
/// Of all ropes together.
HAWSER_API uint32_t workload_bends(void);
HAWSER_API uint64_t workload_hash(void);

#endif
