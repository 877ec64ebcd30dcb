// Climbing over a ledge that a rope is drawing the capsule into.
#ifndef HAWSER_CHARACTER_MANTLE_H
#define HAWSER_CHARACTER_MANTLE_H

#include "character/pawn.h"

/// Turns a hard pull into the wall into a climb. `lost` is the part of the offered move that
/// surfaces took away.
void hw_pawn_mantle(hw_pawn *pawn, const hw_walker *walker, const hawser_motion *motion,
                    hw_vec3 lost, double dt);

/// A rider who reels in wants to go up, however weakly the rope pulls. So it climbs a ledge that it
/// is against, if the rope leads on to or over that within reach of its hands.
void hw_pawn_climb_to_rope(hw_pawn *pawn, const hw_walker *walker, const hw_vec3 span[2],
                           double dt);

#endif
