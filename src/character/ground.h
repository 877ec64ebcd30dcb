// What counts as ground, and finding it under the capsule.
#ifndef HAWSER_CHARACTER_GROUND_H
#define HAWSER_CHARACTER_GROUND_H

#include "character/mover.h"

/// The ground among `touches`: a gentle slope, or steep ones that the capsule is wedged between.
hw_footing hw_footing_among(const hw_mover *mover, const hw_touches *touches);

/// The ground that the capsule touches, which may also be the edge of a step.
hw_footing hw_footing_here(const hw_mover *mover);

/// Lowers the mover by up to `reach` on to ground that is within a step's height of its last.
/// `stride` is how far it has walked since. False, with no change, if there is none.
bool hw_mover_settle(hw_mover *mover, double reach, double stride);

#endif
