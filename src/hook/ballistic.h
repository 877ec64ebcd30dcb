// The throws at one speed that pass through a target.
#ifndef HAWSER_HOOK_BALLISTIC_H
#define HAWSER_HOOK_BALLISTIC_H

#include "base/vector.h"

hawser_arcs hw_solve_arcs(hw_vec3 offset, hw_vec3 gravity, double speed);

#endif
