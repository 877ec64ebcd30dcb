// Moving along the ground: up and down slopes and steps, until it ends.
#ifndef HAWSER_CHARACTER_WALK_H
#define HAWSER_CHARACTER_WALK_H

#include "character/pawn.h"

/// Walks a grounded pawn by the level part of `move`, and keeps its velocity along the ground.
/// Returns whether a wall turned it aside.
bool hw_pawn_walk(hw_pawn *pawn, hw_vec3 move);

#endif
