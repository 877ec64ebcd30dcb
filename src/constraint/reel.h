// What reels ask for in a substep, and what they achieve.
#ifndef HAWSER_CONSTRAINT_REEL_H
#define HAWSER_CONSTRAINT_REEL_H

#include "constraint/island.h"

/// The force at which a row's reel stalls in an engine step.
double hw_engine_reel_force(const hw_island *island, const hw_row *row);
/// Sets each row's `reeled_length`, and readies it for a substep in which gravity acts for `fall`
/// before the members move.
void hw_plan_reels(const hw_island *island, double h, double fall);
/// Gives each rope its new length, now that the rows are measured at the new poses.
void hw_wind_reels(const hw_island *island, double h);

#endif
