// Takes from a world all that it keeps only to save work.
#ifndef HAWSER_TEST_SHORTCUTS_H
#define HAWSER_TEST_SHORTCUTS_H

#include "world/world.h"

/// Unparks every rider, and has every rope sweep its next moves.
static inline void take_no_shortcuts(hawser_world *world) {
    hw_crowd_unpark_all(world);
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        hw_rope *rope = &world->ropes[i];
        hw_clearings_reset(&rope->clearings, &world->space.level, rope->tuning.wrap_layers, 0);
        hw_fill_bytes(rope->clearings.waits, UINT8_MAX, sizeof rope->clearings.waits);
    }
}

#endif
