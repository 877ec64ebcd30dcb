// Touches: the contacts of the library's characters, as they join the solve.
#ifndef HAWSER_SOLVER_TOUCHES_H
#define HAWSER_SOLVER_TOUCHES_H

#include "character/character.h"
#include "solver/islands.h"

/// The speed past a character of the dynamic bodies that it may touch; below 0 if there are none.
double hw_fastest_prop_near(const hw_step_context *context, hw_character *character, uint32_t body,
                            double dt);
/// Adds its contacts with them, which their engine knows nothing of. Its `fastest_prop` is set.
void hw_touch_dynamic_bodies(hw_solver *solver, const hw_step_context *context,
                             hw_character *character, uint32_t body, double dt);
/// Adds the ground and walls that brace a character, which is a member already.
void hw_brace_character(hw_solver *solver, const hw_step_context *context, hw_character *character,
                        uint32_t body, double dt);

#endif
