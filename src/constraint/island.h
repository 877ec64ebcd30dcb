// Ropes that share movable bodies, solved together.
//
// Each rigid rope is the one-sided constraint length(path) <= limit.
#ifndef HAWSER_CONSTRAINT_ISLAND_H
#define HAWSER_CONSTRAINT_ISLAND_H

#include "constraint/impulses.h"
#include "rope/rope.h"

typedef struct hw_segment_end {
    uint32_t body;      ///< HW_NONE for the still level.
    hw_member *member;  ///< Null if no rope can move it.
    hw_vec3 local;      ///< In the body's frame, or in the world.
    hw_vec3 arm;        ///< From the body's position, at the start of the substep.
} hw_segment_end;

/// A span that leads from one body to another. The spans within one body keep their length, so a
/// rope's segments make up its Jacobian.
typedef struct hw_segment {
    hw_segment_end ends[2];  ///< Toward the hook, and toward the slot.
    hw_vec3 direction;       ///< Unit, toward the slot.
    hw_vec3 relative;        ///< The velocity of its slot end past its hook end.
    double length;
    double lead;    ///< The part of the row's `fixed_length` that lies before it.
    uint32_t node;  ///< At its hook end, in the path that it came from.
    bool has_stop;  ///< It leads from a guide to another, or to an end.
} hw_segment;

/// Which way the rope runs through a grip. It runs toward the tighter side.
typedef enum hw_slip { HW_STICKS, HW_SLIPS_TO_HOOK, HW_SLIPS_TO_SLOT, HW_RUNS_FREE } hw_slip;

/// With friction, each segment has a pull of its own. A grip, which is a run of bends and guides on
/// one body, joins it to the next.
typedef struct hw_strand {
    hw_constraint pull;
    /// The strand's own values. While the grips are solved, `pull` stands for a group of strands.
    double demand, firm_demand, most;
    double total;      ///< Impulse so far in the step.
    bool was_slack;    ///< In the first impulse of this substep.
    double growth;     ///< Over the substep, as last forecast.
    double alignment;  ///< Likewise the cosine of its turn.

    // Of the grip at its slot end.
    double ratio;    ///< The most that one side's tension can be of the other's.
    hw_rope *rider;  ///< The hook that rides there, or null.
    double brake;    ///< The impulse by which they can differ besides.
    hw_slip slip;
    double crossing;  ///< The speed of the rope through it toward the hook, as the step began.

    // Working values. While it slips, its impulse is its group's times `weight`, plus `offset`.
    double impulse, weight, offset;
    double gain, last_response, last_weighted;
} hw_strand;

/// Room for a strand's own terms, or for its part of its group's and their offsets.
enum { HW_STRAND_TERMS = 4 };

/// A rope in its island.
typedef struct hw_row {
    hw_rope *rope;
    struct hw_row *next;
    /// Its rate is that at which the path shortens. Strands take its place among the island's
    /// constraints. It then only holds the whole rope's demand, and the impulse at the slot.
    hw_constraint pull;
    hw_strand *strands;  ///< One for each segment; null without friction.
    hw_term *strand_terms;
    double anchor_ratio;   ///< Of the grip before the first segment.
    double sprung;         ///< The impulse that a spring is to give at the slot, in the next solve.
    double rubbed;         ///< The length that bends freed by sliding, in this substep.
    hw_segment *segments;  ///< The last ends at the slot.
    uint32_t segment_count, segment_capacity;
    double fixed_length;      ///< Of the other spans.
    double length;            ///< Of the path, at the start of the substep.
    double outward;           ///< The rate at which that grows.
    double cap;               ///< The longest that a snag lets the path be.
    double excess, recovery;  ///< Over-length that is allowed for now, and the rate it shrinks at.

    double reeled_length;  ///< The rope's length after the substep, if the reel has its way.
    double bias;           ///< How much longer the swept path is than the segments say.
    double most_demand;    ///< On the first impulse, however far off the rope that leaves it.
    double least_demand;   ///< Likewise for a rod.
    double most_reeling;   ///< What the reel may ask beyond that, up to its limit of force.
    double total;          ///< Impulse so far in the step.
    double total_before;   ///< Before this substep.
    double shortening;     ///< By the reel, in this substep.
    double strength;       ///< The impulse in a step that breaks it.
    double jolt;
    uint32_t solved_count;  ///< Of segments, when the present impulses were solved for.
    uint32_t sweeps;
    hawser_reason broken;
    bool rigid, stalled, yielding;
    bool predicts;       ///< Its path is swept ahead, in each substep.
    bool reel_recovers;  ///< Recovery is the reel's work, and stops at its limit.
} hw_row;

/// A contact's normal or friction, or a row of a joint, with room for its terms.
typedef struct hw_link {
    hw_constraint constraint;  ///< First, so that it leads back to its link.
    hw_term terms[2];
    double rate;  ///< That its members' velocities must have, or for a contact at least have.
    double min_force, max_force;
    double most_hidden_force;  ///< Of a character's contact: see hidden_load.c.
} hw_link;

typedef struct hw_island {
    const hw_step_context *context;
    hw_row *rows;
    hw_member *members;
    hw_member *all_members;  ///< Of every island, by the bodies' `member`.
    /// One list, entered at three places: the engine's contacts and joints, then the contacts of
    /// the library's characters, then the ropes. Dampers are put before them while they are needed.
    hw_constraint *constraints, *touches, *pulls;
    double dt;
    double time;  ///< Since the start of the step.
    double mass;
    double precision;  ///< The speed to which its constraints are solved.
    uint32_t row_count;
    bool takes_engine_step;
    bool has_strands;
    /// Some member may be pulled two ways, by two ropes or by both sides of one. As those come into
    /// line their leverage grows without bound.
    bool has_leverage;
} hw_island;

static inline hw_segment *hw_row_last_segment(const hw_row *row) {
    return &row->segments[row->segment_count - 1];
}

/// Null if no rope can move it.
static inline hw_member *hw_row_rider(const hw_row *row) {
    return hw_row_last_segment(row)->ends[1].member;
}

/// The ends of the segments in turn, of which there are twice as many.
static inline hw_segment_end *hw_row_end(const hw_row *row, uint32_t index) {
    return &row->segments[index / 2].ends[index % 2];
}

/// Whether it is a constraint: a rigid rope that has not broken.
static inline bool hw_row_holds(const hw_row *row) {
    return row->rigid && row->broken == HAWSER_REASON_NONE;
}

/// The row's constraints among the island's: its strands', or else its one.
static inline uint32_t hw_row_pull_count(const hw_row *row) {
    return row->strands ? row->segment_count : 1;
}
static inline hw_constraint *hw_row_pull(hw_row *row, uint32_t index) {
    return row->strands ? &row->strands[index].pull : &row->pull;
}

/// A segment's present impulse, and its impulse so far in the step.
static inline double hw_row_impulse(const hw_row *row, uint32_t segment) {
    return row->strands ? row->strands[segment].pull.impulse : row->pull.impulse;
}
static inline double hw_row_total(const hw_row *row, uint32_t segment) {
    return row->strands ? row->strands[segment].total : row->total;
}

/// The largest of each over the segments, whether it pulls or pushes.
static inline double hw_row_peak_impulse(const hw_row *row) {
    double peak = 0;
    for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
        peak = hw_max(peak, hw_abs(hw_row_impulse(row, i)));
    }
    return peak;
}
static inline double hw_row_peak_total(const hw_row *row) {
    double peak = 0;
    for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
        peak = hw_max(peak, hw_abs(hw_row_total(row, i)));
    }
    return peak;
}

/// The impulse that the row can still give in this step before it breaks, up to `most`.
static inline double hw_row_most(const hw_row *row, double most) {
    return hw_clamp(row->strength - hw_row_peak_total(row), 0, most);
}

/// Adds the present impulses to the totals, times `sign`.
static inline void hw_row_count_impulses(hw_row *row, double sign) {
    row->total += sign * hw_row_impulse(row, row->segment_count - 1);
    for (uint32_t i = 0; row->strands && i < row->segment_count; i++) {
        row->strands[i].total += sign * row->strands[i].pull.impulse;
    }
}

/// How much longer the path is than the rope, or than a snag allows. Below 0 it is slack.
static inline double hw_row_over_length(const hw_row *row) {
    return row->length - hw_min(row->rope->length, row->cap);
}

/// The over-length if it is more than `least`, and else 0. A rod must mend its slack too.
static inline double hw_row_excess(const hw_row *row, double least) {
    double over = hw_row_over_length(row);
    return (row->rope->tuning.rod ? hw_abs(over) : over) > least ? over : 0;
}

/// The over-length that is allowed `h` from now. For a rod, or under a hidden load, it may be below
/// 0.
static inline double hw_row_allowance(const hw_row *row, double h) {
    double left = row->excess - row->recovery * h;
    return row->excess < 0 ? left : hw_max(0, left);
}

/// The longest that the path may be when the rope has this length, `h` from now.
static inline double hw_row_limit(const hw_row *row, double length, double h) {
    return hw_min(length, row->cap) + hw_row_allowance(row, h);
}

static inline bool hw_row_is_at_limit(const hw_island *island, const hw_row *row) {
    return row->rope->taut || row->rope->tuning.rod ||
           row->length >=
               hw_row_limit(row, row->rope->length, 0) - island->context->tolerances.stretch;
}

#endif
