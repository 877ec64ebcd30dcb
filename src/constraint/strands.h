// What the strands of a rope with friction ask for: that no rope runs through a grip.
#ifndef HAWSER_CONSTRAINT_STRANDS_H
#define HAWSER_CONSTRAINT_STRANDS_H

#include "constraint/island.h"

/// Whether anything grips the rope, so that its row needs strands.
bool hw_rope_has_grips(const hw_step_context *context, const hw_rope *rope);
/// Finds the grips of a row that has just got its segments from the editor's path.
void hw_find_grips(hw_row *row, const hw_path_editor *editor);
/// Notes on which side of the first grip the game's moves have changed each rope's length. The rows
/// have been measured, at the start of the step.
void hw_place_excess(const hw_island *island);

/// Forgets the row's impulses, before a solve for ones that act for `duration`, of at most `most`.
void hw_row_begin_solve(hw_row *row, double duration, double most);
/// A rope that was running through a grip most likely goes on, and to guess so saves rounds.
void hw_guess_slips(hw_row *row, double least_speed);
/// These three share the demand of the row's `pull` among its strands. This one does so for the
/// drift that draws over-length back.
void hw_share_recovery(hw_row *row);
/// For the positions `h` from now, after a forecast. `sideways` is the part of the demand that
/// sliding bends and turning segments account for, and `slope` what a pull is worth there.
void hw_share_positions(hw_row *row, double h, double slope, double sideways);
/// For the velocities at the end of a substep of length `h`.
void hw_share_velocities(hw_row *row, double h);
/// Notes the first strand's part of the `length` by which the swept path exceeds the forecast.
void hw_credit_sliding(hw_row *row, double length);
/// If the row has gained or lost a segment since it was solved, gives each the slot's impulses.
void hw_equalise_strands(hw_row *row);
/// Notes where the rope now lies in its grips, after a substep of length `h`.
void hw_record_grips(hw_row *row, double h);

/// The most work that riders who haul can have done with the present impulses.
double hw_most_hauling_work(const hw_row *row);
/// The impulse so far at the anchor.
double hw_anchor_total(const hw_row *row);

#endif
