// Riders in a Hawser world, stepped as a game with many of them would.
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include <stdbool.h>

#include "engine.h"

typedef struct crowd {
    hawser_world *world;
    bool owns_world;
    uint32_t count;
    hawser_body_id *bodies;
    hawser_hook_id *hooks;
    hawser_motion *motions;
} crowd;

hawser_world_def crowd_world_def(uint32_t riders, uint32_t shapes);

/// A world with room for this many riders and shapes. `bytes`, if not null, counts its memory.
hawser_world *crowd_world(uint32_t riders, uint32_t shapes, size_t *bytes);

crowd *crowd_create(const swing_set *set);
/// States in, one step, and motions out, which the riders follow with no collision of their own.
void crowd_step(crowd *riders, vec3 *positions, vec3 *velocities);
hawser_rope_state crowd_rope(const crowd *riders, uint32_t index);
void crowd_destroy(crowd *riders);

/// The first surface on the way from one point to another.
hawser_hit hit_between(hawser_world *world, vec3 from, vec3 to);

#endif
