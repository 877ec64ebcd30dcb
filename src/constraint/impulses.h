// Scalar constraints on the members' velocities, and the impulses that meet them all at once.
#ifndef HAWSER_CONSTRAINT_IMPULSES_H
#define HAWSER_CONSTRAINT_IMPULSES_H

#include "constraint/member.h"

/// A bound that no impulse or force reaches. Unlike infinity, it is safe to subtract and scale.
#define HW_UNBOUNDED (HW_HUGE * HW_HUGE)

/// One member's part of a Jacobian: the impulse that it gets from a unit of the constraint's.
typedef struct hw_term {
    hw_member *member;
    hw_twist axis;
} hw_term;

/// A rope, a contact's normal or friction, a row of a joint, or a damper. It asks the pushes to
/// change its rate by `demand`, with an impulse from `least` to `most`. Past the `knee` it asks
/// only for `firm_demand`: a reel stops winding there, and still holds.
typedef struct hw_constraint {
    struct hw_constraint *next;
    hw_term *terms;  ///< No two are of one member.
    uint32_t term_count;
    double demand, firm_demand;
    double least, knee, most;
    double softness;      ///< The rate that it gives up for each unit of impulse.
    double inverse_mass;  ///< One over the effective mass: the change of rate from a unit impulse.
    double impulse;
    /// It will probably be met exactly. Starting from that guess saves a chain of ropes a round
    /// each.
    bool likely;

    /// For friction: the bounds follow this one's impulse times `friction`, up to `most_friction`.
    const struct hw_constraint *normal;
    double friction, most_friction;

    // Working values.
    double accepted;  ///< The impulse of the last step of Newton's method.
    double low, high, residual, search, response;
    double relaxation, last_change;
    bool free;
} hw_constraint;

/// Sets a demand with no knee.
static inline void hw_constraint_ask(hw_constraint *constraint, double demand, double least,
                                     double most) {
    constraint->demand = constraint->firm_demand = demand;
    constraint->least = least;
    constraint->knee = constraint->most = most;
}

void hw_constraint_find_inverse_mass(hw_constraint *constraint);
/// The part of its rate that comes from its members' velocities; and from their pushes.
double hw_constraint_rate(const hw_constraint *constraint);
double hw_constraint_response(const hw_constraint *constraint);
/// Adds the effect of an impulse to its members' pushes.
void hw_constraint_push(const hw_constraint *constraint, double impulse);

/// Sets the members' pushes from the impulses of the constraints from `first` up to `end`.
void hw_push_impulses(hw_member *members, const hw_constraint *first, const hw_constraint *end);

/// Goes on from the constraints' present impulses until each is within the speed `precision` of its
/// demand, or at a bound. Leaves the pushes that they make.
void hw_solve_impulses(hw_member *members, hw_constraint *constraints, double precision);

/// Scales the impulses down until no member's push is faster than `most`. Ropes that nearly oppose
/// each other ask for a huge one across them.
void hw_limit_pushes(hw_member *members, hw_constraint *constraints, double most);

#endif
