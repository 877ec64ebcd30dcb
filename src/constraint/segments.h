// A row's Jacobian: how its length depends on the bodies, and how an impulse moves them.
#ifndef HAWSER_CONSTRAINT_SEGMENTS_H
#define HAWSER_CONSTRAINT_SEGMENTS_H

#include "constraint/island.h"

/// Finds the row's segments in the editor's path, with no members yet. Spans that it has no room
/// for count as fixed. Returns the length up to the last span.
double hw_row_find_segments(hw_row *row, const hw_path_editor *editor, bool snagged);

/// Sets a row's segments, length, outward rate and terms from the members' poses and velocities.
void hw_row_measure(const hw_island *island, hw_row *row);
void hw_island_measure(const hw_island *island);
/// The greatest speed of any segment's one end past its other.
double hw_fastest_segment(const hw_island *island);
/// Adds to a constraint's terms those of a segment's shortening, times `weight`.
void hw_add_segment_terms(hw_constraint *constraint, const hw_segment *segment, double weight);
/// Sets the terms and inverse mass of each strand from its segment.
void hw_row_find_strand_terms(hw_row *row);
/// Pushes a segment's slot end by `impulse`, and its hook end the other way.
void hw_segment_push(const hw_segment *segment, hw_vec3 impulse);
/// The change of its `relative` velocity along `direction` from a unit impulse that way.
double hw_segment_inverse_mass(const hw_segment *segment, hw_vec3 direction);
/// Sets each member's `next_pose`. `fall` is how long gravity acts first.
void hw_find_next_poses(const hw_island *island, double h, double fall);

/// A row at the members' next poses.
typedef struct hw_forecast {
    double length;
    double alignment;  ///< The mean cosine of the segments' turns.
    double room;       ///< The shortening along the old directions that turns no segment past 45°.
} hw_forecast;

/// Also sets each strand's `growth`.
hw_forecast hw_row_forecast(const hw_island *island, const hw_row *row, double h);

#endif
