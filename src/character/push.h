// Being shoved by the shapes that moved during the step.
#ifndef HAWSER_CHARACTER_PUSH_H
#define HAWSER_CHARACTER_PUSH_H

#include "character/mover.h"

/// Moves the mover ahead of every shape that came through its place in the last `dt` seconds, as
/// far as the rest of the level lets it. It takes on the speed of those that `move`, which it is
/// about to make, does not outrun.
void hw_mover_take_pushes(hw_mover *mover, hw_vec3 move, double dt);

#endif
