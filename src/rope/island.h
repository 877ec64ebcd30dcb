// Ropes that share movable bodies, solved together.
//
// Each rigid rope is the one-sided constraint length(path) <= limit, stepped by RATTLE: an impulse
// along the rope's present direction is sized so that the next positions satisfy it, and a second
// one along the new direction takes out the outward speed. That neither loses nor gains energy.
#ifndef HAWSER_ROPE_ISLAND_H
#define HAWSER_ROPE_ISLAND_H

#include "rope/gauge.h"

/// A body that ropes can move.
typedef struct hw_mover {
    hw_body *body;
    struct hw_mover *next;    ///< In its island.
    struct hw_mover *parent;  ///< While islands are being found.
    struct hw_row *rows;      ///< Of the island that it is the root of.
    struct hw_mover *members;
    hw_pose pose, next_pose;  ///< At the start and the end of the substep.
    hw_vec3 ledger_position;
    hw_twist velocity;
    hw_twist push;        ///< The change of velocity from the impulses being tried.
    hw_twist drift;       ///< Draws it back from over-length, and is never kept as velocity.
    hw_twist pulled;      ///< Every push so far.
    hw_twist kicked;      ///< The change of velocity that came before the ropes.
    hw_twist resistance;  ///< Expected from the engine's contacts.
    hw_vec3 plane;        ///< Pushes have no part along this unit vector, if it is not zero.
    double inverse_mass;
    double inertia_share;  ///< Of its true response to torque.
    double stiffness, turning_stiffness;
    uint32_t link_count;
    bool turns;
} hw_mover;

/// A link as it lies at the start of the substep.
typedef struct hw_strand {
    hw_mover *movers[2];  ///< Null for an end that no rope can move.
    hw_vec3 arms[2];
    hw_vec3 direction;  ///< Unit, toward the slot.
    hw_vec3 relative;   ///< The velocity of its slot end past its hook end.
    double length;
} hw_strand;

typedef enum hw_row_mode { HW_SLACK, HW_REELING, HW_LIMITED, HW_HOLDING } hw_row_mode;

/// A rope in its island.
typedef struct hw_row {
    hw_rope *rope;
    struct hw_row *next;
    hw_gauge gauge;
    hw_strand strands[HW_MOST_LINKS];
    double length;            ///< Of the path, at the start of the substep.
    double outward;           ///< The rate at which that grows.
    double mobility;          ///< The change in that rate from a unit impulse.
    double cap;               ///< The longest that a snag lets the path be.
    double excess, recovery;  ///< Over-length that is allowed for now, and the rate it shrinks at.
    double reeled_length;     ///< The rope's length after the substep, if the reel has its way.
    double bias;              ///< How much longer the swept path is than the links say.
    double total;             ///< Impulse so far in the step.
    double total_before;      ///< Before this substep.
    double shortening;        ///< By the reel, in this substep.
    double jolt;
    uint32_t sweeps;
    bool rigid, looks_ahead, broken, stalled;

    // The complementarity problem: see impulses.c.
    double reel_demand, hold_demand;
    double least, most_reeling;
    double impulse;
    double accepted;  ///< By the last Newton step.
    double response;
    double residual, search;
    hw_row_mode mode;
} hw_row;

typedef struct hw_island {
    const hw_space *space;
    hw_row *rows;
    hw_mover *movers;
    double dt;
    double time;     ///< Since the start of the step.
    double substep;  ///< Its length; the whole step's while recovery is planned.
    double mass;
    uint32_t row_count;
    /// It has a dynamic body, whose engine takes one impulse a step: no substeps, and no second
    /// impulse.
    bool lumped;
} hw_island;

/// Room for every rope and body of a world.
typedef struct hw_solver {
    hw_row *rows;
    hw_mover *movers;
    hw_island *islands;
    uint32_t row_count, mover_count;
} hw_solver;

static inline bool hw_row_is_live(const hw_row *row) { return row->rigid && !row->broken; }

/// The longest that the path may be when the rope has this length, `h` from now.
static inline double hw_row_limit(const hw_row *row, double length, double h) {
    return hw_min(length, row->cap) + hw_max(0, row->excess - row->recovery * h);
}

static inline bool hw_row_is_at_limit(const hw_island *island, const hw_row *row) {
    return row->rope->taut || row->length >= hw_row_limit(row, row->rope->length, 0) -
                                                 island->space->tolerances.stretch;
}

// ---- island.c

/// Enters a settled, attached rope in this step's solve.
void hw_solver_add(hw_solver *solver, hw_space *space, hw_rope *rope);
/// Solves and empties everything entered. Each body involved has then been offered its move.
void hw_solver_run(hw_solver *solver, hw_space *space, double dt);

// ---- strands.c

/// Sets a row's strands, length, outward rate and mobility from the movers' poses and velocities.
void hw_row_measure(const hw_island *island, hw_row *row);
void hw_island_measure(const hw_island *island);
void hw_row_find_mobility(hw_row *row);
/// Adds to the movers' pushes the effect of an impulse along the rope.
void hw_row_push(const hw_row *row, double impulse);
/// The rate at which the movers' pushes shorten the path.
double hw_row_response(const hw_row *row);
void hw_mover_push(hw_mover *mover, hw_vec3 arm, hw_vec3 impulse);
/// Makes the pushes part of the velocities.
void hw_island_apply_pushes(const hw_island *island);
void hw_island_clear_pushes(const hw_island *island);
/// Sets each mover's `next_pose`. `fall` is how long gravity acts first.
void hw_island_predict(const hw_island *island, double h, double fall);

/// A row at the movers' next poses.
typedef struct hw_forecast {
    double length;
    double alignment;  ///< The mean cosine of the strands' turns.
    double room;       ///< The shortening along the old directions that turns no strand past 45°.
} hw_forecast;

hw_forecast hw_row_forecast(const hw_island *island, const hw_row *row, double h);

// ---- impulses.c

/// Finds each rigid row's `impulse` and `mode` from its demands, and leaves the pushes they make.
void hw_solve_impulses(const hw_island *island);

/// Scales the impulses down until no mover's push is faster than `most`. Ropes that nearly oppose
/// each other ask for a huge one across them.
void hw_limit_pushes(const hw_island *island, double most);

// ---- positions.c

/// Finds the drift that draws over-long ropes back during the step.
void hw_plan_recovery(const hw_island *island);
/// Solves the first impulse by the links alone, going on from the present one. The pushes hold the
/// answer, and the next poses follow it. `steady` lets it add mass to light bodies.
void hw_solve_positions(const hw_island *island, double h, bool steady);

// ---- ahead.c

/// hw_solve_positions() for the real paths, which it leaves swept to the next poses.
void hw_solve_along_paths(const hw_island *island, double h);

// ---- forces.c

/// Adds gravity, springs and pumping before the drift of a substep of length `h`.
void hw_forces_before(const hw_island *island, double h);
/// Likewise after it.
void hw_forces_after(const hw_island *island, double h);
/// Applies drag and the top speed over a substep of length `h`.
void hw_limit_speeds(const hw_island *island, double h);
/// Slows a rope that whirls faster than a substep of length `h` can follow, or it would gain
/// energy.
void hw_limit_whirls(const hw_island *island, double h);
/// A slack rope is snapping taut: notes the jolt, and redirects it if the tuning says so.
void hw_catch(const hw_island *island, hw_row *row);

// ---- energy.c

/// An island's energy at the start of a substep.
typedef struct hw_ledger {
    hw_vec3 frame;  ///< The velocity that it is measured against: the anchors', or the mean.
    double kinetic;
    bool open;  ///< False if the work done on the island cannot be told.
} hw_ledger;

/// Also notes each mover's `ledger_position`.
hw_ledger hw_open_ledger(const hw_island *island);
/// Takes back the energy that the island has won beyond the work done on it in `h`.
void hw_close_ledger(const hw_island *island, const hw_ledger *ledger, double h);

// ---- substep.c

/// Moves the island's movers and ropes through the step.
void hw_island_advance(hw_island *island);

/// The square of the fastest that a taut span will turn, in radians a second. It counts the speed
/// that gravity has yet to give, so that a free swing keeps one length of substep throughout:
/// changing it would leak energy.
static inline double hw_turn_rate_squared(hw_vec3 relative, hw_vec3 direction, double length,
                                          hw_vec3 gravity) {
    double height = length * (hw_length(gravity) - hw_dot(gravity, direction));
    return (hw_length_squared(hw_across(relative, direction)) + 2 * height) / (length * length);
}

#endif
