// Moving along the ground: up and down slopes and steps, until it ends.
#ifndef HAWSER_CHARACTER_WALK_H
#define HAWSER_CHARACTER_WALK_H

#include "character/mover.h"

/// Walks a grounded mover by the level part of `move`, and keeps its velocity along the ground.
/// Returns whether a wall turned it aside.
bool hw_mover_walk(hw_mover *mover, hw_vec3 move);

#endif
