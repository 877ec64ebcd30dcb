// The vector arithmetic and seeded random numbers that the cases are built with.
#ifndef BENCH_VECTORS_H
#define BENCH_VECTORS_H

#include <hawser/hawser.h>
#include <math.h>

typedef hawser_vec3 vec3;

static const double full_turn = 6.283185307179586;

static inline vec3 vec(double x, double y, double z) {
    vec3 made = {x, y, z};
    return made;
}

static inline vec3 add_scaled(vec3 a, vec3 b, double s) {
    return vec(a.x + b.x * s, a.y + b.y * s, a.z + b.z * s);
}

static inline vec3 add(vec3 a, vec3 b) { return vec(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline vec3 subtract(vec3 a, vec3 b) { return vec(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline vec3 scale(vec3 a, double s) { return vec(a.x * s, a.y * s, a.z * s); }
static inline double dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double length(vec3 a) { return sqrt(dot(a, a)); }
static inline double distance(vec3 a, vec3 b) { return length(subtract(a, b)); }
static inline vec3 with_length(vec3 a, double wanted) { return scale(a, wanted / length(a)); }

static inline vec3 cross(vec3 a, vec3 b) {
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/// The turns about the y axis from one point to another, by the short way.
static inline double turns_between(vec3 from, vec3 to) {
    return atan2(from.x * to.z - from.z * to.x, from.x * to.x + from.z * to.z) / full_turn;
}

static inline double random_between(uint64_t *seed, double least, double most) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (most - least) * (double)(*seed >> 11) * 0x1p-53;
}

static inline vec3 random_point(uint64_t *seed, vec3 low, vec3 high) {
    double x = random_between(seed, low.x, high.x);
    double y = random_between(seed, low.y, high.y);
    return vec(x, y, random_between(seed, low.z, high.z));
}

static inline vec3 random_direction(uint64_t *seed) {
    double y = random_between(seed, -1, 1);
    double angle = random_between(seed, 0, full_turn);
    return vec(sqrt(1 - y * y) * cos(angle), y, sqrt(1 - y * y) * sin(angle));
}

#endif
