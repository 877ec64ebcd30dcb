// Seeded random numbers, the same on every platform.
#ifndef HAWSER_TEST_RANDOM_H
#define HAWSER_TEST_RANDOM_H

#include "base/pose.h"

typedef struct random_source {
    uint64_t state;
} random_source;

/// From 0 up to 1.
static inline double random_unit(random_source *source) {
    source->state = source->state * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (source->state ^ source->state >> 31) * 0x9e3779b97f4a7c15U;
    return (double)(mixed >> 11) * 0x1p-53;
}

static inline double random_between(random_source *source, double least, double most) {
    return least + (most - least) * random_unit(source);
}

static inline uint32_t random_below(random_source *source, uint32_t count) {
    return (uint32_t)(random_unit(source) * count);
}

/// A point of the cube from -half to half.
static inline hw_vec3 random_point(random_source *source, double half) {
    double x = random_between(source, -half, half);
    double y = random_between(source, -half, half);
    return (hw_vec3){x, y, random_between(source, -half, half)};
}

static inline hw_vec3 random_direction(random_source *source) {
    return hw_unit(random_point(source, 1));
}

static inline hw_quat random_rotation(random_source *source) {
    return hw_quat_turned(HW_NO_ROTATION, random_point(source, HW_PI));
}

#endif
