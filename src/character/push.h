// Being shoved by the shapes that moved during the step.
#ifndef HAWSER_CHARACTER_PUSH_H
#define HAWSER_CHARACTER_PUSH_H

#include "character/pawn.h"

/// Moves the pawn ahead of every shape that came through its place in the last `dt` seconds, as
/// far as the rest of the level lets it. It takes on the speed of those that `move`, which it is
/// about to make, does not outrun.
void hw_pawn_take_pushes(hw_pawn *pawn, hw_vec3 move, double dt);

#endif
