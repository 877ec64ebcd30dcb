// The world that the stored states were saved from. They load into no other, so it must not change.
#ifndef HAWSER_TEST_SAMPLE_WORLD_H
#define HAWSER_TEST_SAMPLE_WORLD_H

#include "support/expect.h"

enum { WALKER, WALKER_HOOK, CARRIER, CARRIER_ROPE, SAMPLE_OBJECTS };

typedef struct sample_world {
    hawser_world *world;
    hawser_id objects[SAMPLE_OBJECTS];
} sample_world;

/// A character with a hook, on a floor at y = 0; and a kinematic body at (3, 5, 0), on a rope from
/// (-3, 6, 0) that passes over a bar whose upper edges are at x = -1 and 1, y = 5.
sample_world sample_world_make(void);

/// The lines of test/bits, whose header cannot be included beside the stage's.
const char *bits_report(void);

#endif
