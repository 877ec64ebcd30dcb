// What counts as ground, and finding it under the capsule.
#ifndef HAWSER_CHARACTER_GROUND_H
#define HAWSER_CHARACTER_GROUND_H

#include "character/pawn.h"

/// The ground among `touches`: a gentle slope, or steep ones that the capsule is wedged between.
hw_footing hw_footing_among(const hw_pawn *pawn, const hw_touches *touches);

/// The ground that the capsule touches, which may also be the edge of a step.
hw_footing hw_footing_here(const hw_pawn *pawn);

/// Lowers the pawn by up to `reach` on to ground that is within a step's height of its last.
/// `stride` is how far it has walked since. False, with no change, if there is none.
bool hw_pawn_settle(hw_pawn *pawn, double reach, double stride);

#endif
