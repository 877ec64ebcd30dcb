// Riders that do nothing but swing are parked here between steps, in one compact array, and their
// bodies and ropes go stale. The calls made in every step work on the array; any other call first
// unparks what it touches. It is a cache: the same code steps a swing either way.
#ifndef HAWSER_WORLD_CROWD_H
#define HAWSER_WORLD_CROWD_H

#include "rope/swing_block.h"

typedef struct hw_crowd {
    hw_swing_block *blocks;  ///< With a lane for each body.
    uint32_t *ropes;  ///< For each lane, 1 plus the index of its rope while it is parked, else 0.
    uint8_t *lanes;   ///< For each block, a bit for each lane that is parked.
    bool *parked_ropes;
    uint32_t count;
    uint32_t revision;  ///< Of the space, when they were parked.
} hw_crowd;

static inline uint32_t hw_crowd_blocks_for(uint32_t bodies) {
    return (bodies + HW_SWING_BLOCK - 1) / HW_SWING_BLOCK;
}

static inline bool hw_crowd_has(const hw_crowd *crowd, uint32_t body) {
    return crowd->ropes[body] != 0;
}

static inline bool hw_crowd_fills(const hw_crowd *crowd, uint32_t block) {
    return crowd->lanes[block] == HW_WHOLE_SWING_BLOCK;
}

/// Steps everyone who is parked, and unparks those for whom that will not do.
void hw_crowd_step(hawser_world *world, double dt);

/// Tries to step a rope that just hangs as a plain swing, and writes nothing that is not its own.
/// False, with nothing changed, if it needs the general solver.
bool hw_try_plain_swing(hawser_world *world, const hw_space *space, hw_rope *rope, double dt);
/// Parks a rope that has taken that step, or writes the step back if something else needs its
/// rider.
void hw_keep_plain_swing(hawser_world *world, hw_rope *rope, double dt);

/// Brings a parked body and its rope up to date. The world's `dt` must still be its last step's.
void hw_crowd_unpark(hawser_world *world, uint32_t body);
void hw_crowd_unpark_all(hawser_world *world);

#endif
