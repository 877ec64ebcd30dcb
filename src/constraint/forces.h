// Everything that acts on an island besides the rigid pull.
#ifndef HAWSER_CONSTRAINT_FORCES_H
#define HAWSER_CONSTRAINT_FORCES_H

#include "constraint/island.h"

/// Adds `time` of gravity to the members' velocities.
void hw_add_gravity(const hw_island *island, double time);
/// The weight of all the members, under the Earth's gravity if theirs is weaker.
double hw_island_weight(const hw_island *island);
/// Adds `time` of springs and pumping, in a substep of length `h`. `foresight` is the share of a
/// spring's own impulse that is taken to have acted when its speed is judged.
void hw_add_rope_forces(const hw_island *island, double time, double h, double foresight);
/// For `pump_planar`.
void hw_hold_swings_to_planes(const hw_island *island);
/// Applies drag and the top speed over a substep of length `h`.
void hw_limit_speeds(const hw_island *island, double h);
/// Slows a rope that whirls faster than a substep of length `h` can follow, or it would gain
/// energy.
void hw_limit_whirls(const hw_island *island, double h);
/// Whether a rope that is slack now is too short for `h` of free flight. The members' next poses
/// are for that flight.
bool hw_row_overruns(const hw_island *island, const hw_row *row, double h);
/// Deals with the slack ropes that snap taut within `h`.
void hw_catch_ropes(const hw_island *island, double h);
/// Breaks the ropes that have given all the impulse they can in this step. None gives more, so a
/// weak rope does not stop a fall before it breaks.
void hw_break_overloaded_rows(const hw_island *island);

#endif
