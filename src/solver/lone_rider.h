// The fast path: a character on one rope from a still anchor, who swings, reels and steers,
// straight or round bends on the still level. It takes the step that an island would, in closed
// form about the last bend. Anything else, such as a catch, a stall that begins or a new bend,
// needs an island.
#ifndef HAWSER_SOLVER_LONE_RIDER_H
#define HAWSER_SOLVER_LONE_RIDER_H

#include "rope/rope.h"

/// Solves the rope and its rider, and writes nothing else. False, with nothing changed, if they or
/// this step are not that simple.
bool hw_step_lone_rider(const hw_step_context *context, hw_rope *rope, double dt);

#endif
