// Riders in a Hawser world, stepped as a game with many of them would.
#ifndef BENCH_RIDER_SET_H
#define BENCH_RIDER_SET_H

#include <stdbool.h>

#include "engine.h"

typedef struct rider_set {
    hawser_world *world;
    bool owns_world;
    uint32_t count;
    hawser_body_id *bodies;
    hawser_hook_id *hooks;
    hawser_motion *motions;
} rider_set;

rider_set *rider_set_create(const swing_set *set);
/// States in, one step, and motions out, which the riders follow with no collision of their own.
void rider_set_step(rider_set *riders, vec3 *positions, vec3 *velocities);
hawser_rope_state rider_set_rope(const rider_set *riders, uint32_t index);
void rider_set_destroy(rider_set *riders);

#endif
