// Generated scenes for a rope to be led through. Each has a thin pole through the origin along y,
// too tall to slip over, which counts the rope's turns.
#ifndef HAWSER_TEST_CLUTTER_H
#define HAWSER_TEST_CLUTTER_H

#include "support/oracle.h"
#include "support/random.h"

typedef enum clutter_kind {
    CLUTTER_PILE,
    CLUTTER_VOXELS,
    CLUTTER_SHEETS,
    CLUTTER_WEDGES,
    CLUTTER_SOUP,
    CLUTTER_ROUND,
    CLUTTER_TERRAIN,
    CLUTTER_MOVING,
    CLUTTER_KINDS,
} clutter_kind;

/// The shapes stay within about this distance of the origin along each axis.
#define CLUTTER_HALF 8.0

void clutter_fill(oracle *o, rig *r, random_source *random, clutter_kind kind);
/// Turns back the moving shapes that have strayed. Call it before each step.
void clutter_herd(const oracle *o, rig *r);

#endif
