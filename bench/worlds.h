// Making the worlds that the cases play in, and looking into them.
#ifndef BENCH_WORLDS_H
#define BENCH_WORLDS_H

#include "engine.h"

hawser_world_def world_def_for(uint32_t riders, uint32_t shapes);

/// A world with room for this many riders and shapes. `bytes`, if not null, counts its memory.
hawser_world *world_for(uint32_t riders, uint32_t shapes, size_t *bytes);

/// The first surface on the way from one point to another.
hawser_hit hit_between(hawser_world *world, vec3 from, vec3 to);

#endif
