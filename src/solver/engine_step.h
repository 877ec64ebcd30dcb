// Stepping an island as a physics engine will: one impulse, and then one move.
#ifndef HAWSER_SOLVER_ENGINE_STEP_H
#define HAWSER_SOLVER_ENGINE_STEP_H

#include "constraint/island.h"

void hw_take_engine_step(hw_island *island);

#endif
