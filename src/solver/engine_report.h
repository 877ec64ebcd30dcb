// The contacts and joints that the game has handed over, as they join the solve.
#ifndef HAWSER_SOLVER_ENGINE_REPORT_H
#define HAWSER_SOLVER_ENGINE_REPORT_H

#include "solver/islands.h"

/// Adds links for those that may bear on the members there are.
void hw_add_engine_report(hw_solver *solver, const hw_step_context *context, double dt);

#endif
