// Being shoved by the shapes that moved during the step.
#ifndef HAWSER_CHARACTER_PUSH_H
#define HAWSER_CHARACTER_PUSH_H

#include "character/pawn.h"

/// Moves the pawn ahead of every shape that came through its place in the last `dt` seconds, as
/// far as the rest of the level lets it. It takes on the speed of those that `move`, which it is
/// about to make, does not outrun.
void hw_pawn_take_pushes(hw_pawn *pawn, hw_vec3 move, double dt);

/// A near shape whose motion is more like an airborne pawn's `move` than standing still is, as on a
/// train; or null. Pushes would jostle the pawn, since it waits for them where it was. So it first
/// goes with that escort by `carry`, which nothing else blocks, and then makes the rest of its
/// move.
const hw_shape *hw_pawn_find_escort(const hw_pawn *pawn, hw_vec3 move, double dt, hw_vec3 *carry);

/// Slides the pawn by `push`, which a shape that faces along `normal` demands, and notes how far
/// short of that the rest of the level stops it.
void hw_pawn_give_way(hw_pawn *pawn, const hw_shape *shape, hw_vec3 push, hw_vec3 normal);

/// How far a moving shape is inside the pawn, once that has made its whole move.
double hw_pawn_crush_depth(const hw_pawn *pawn);

#endif
