// Running along a wall, and jumping off it.
#ifndef HAWSER_CHARACTER_WALL_RUN_H
#define HAWSER_CHARACTER_WALL_RUN_H

#include "character/pawn.h"

/// Starts, keeps up or ends a wall run of an airborne character, and turns the pawn's velocity
/// along the wall. Returns how many seconds of this step the run lasts.
double hw_wall_run(hw_character *character, hw_pawn *pawn, double dt);

/// Ends a run with a jump up and away from the wall.
void hw_wall_jump(hw_character *character, hw_pawn *pawn);

#endif
