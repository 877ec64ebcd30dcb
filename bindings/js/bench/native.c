// native RIDERS POLES STEPS runs the workload once to warm up and once more, and prints the second
// run's milliseconds, bends and hash.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "workload.h"

static double milliseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static uint32_t number(const char *text) { return (uint32_t)strtoul(text, NULL, 10); }

int main(int argc, char **argv) {
    double taken = 0;
    for (int run = 0; run < 2; run++) {
        if (argc != 4 || workload_start(number(argv[1]), number(argv[2]) != 0) != HAWSER_OK) {
            return EXIT_FAILURE;
        }
        double start = milliseconds();
        if (workload_run(number(argv[3])) != HAWSER_OK) {
            return EXIT_FAILURE;
        }
        taken = milliseconds() - start;
    }
    printf("%f %" PRIu32 " %016" PRIx64 "\n", taken, workload_bends(), workload_hash());
    return EXIT_SUCCESS;
}
