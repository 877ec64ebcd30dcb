// Gathering ropes, contacts and joints, and sorting them into islands that share movable bodies.
#ifndef HAWSER_SOLVER_ISLANDS_H
#define HAWSER_SOLVER_ISLANDS_H

#include "constraint/damping.h"

/// What the game has handed over for the next step.
typedef struct hw_engine_report {
    hawser_contact *contacts;
    hawser_joint_row *joint_rows;
    uint32_t contact_count, joint_row_count;
} hw_engine_report;

/// Room for every rope and body of a world.
typedef struct hw_solver {
    hw_engine_report report;
    hw_row *rows;
    hw_segment *segments;
    hw_term *terms;      ///< Two for each segment.
    hw_strand *strands;  ///< One for each segment.
    hw_term *strand_terms;
    hw_link *links;
    hw_member *members;
    hw_damping *dampings;
    hw_island *islands;
    uint32_t row_count, segment_count, link_count, member_count;
    uint32_t segment_capacity, link_capacity, damping_capacity;
} hw_solver;

void hw_solver_init(hw_solver *solver, const hawser_world_def *def, hw_arrays *arrays);

/// The body's member, made if need be; null for one that cannot be moved.
hw_member *hw_solver_member(hw_solver *solver, const hw_step_context *context, uint32_t index);

/// `later` rows may follow this one.
void hw_solver_add_row(hw_solver *solver, const hw_step_context *context, hw_rope *rope,
                       uint32_t later, double dt);

/// Holds `axis` . (velocity at `point`, spin) of the first body, less that of the second, at
/// `rate`. The caller has seen that there is room, and sets the bounds.
hw_link *hw_solver_add_link(hw_solver *solver, const hw_step_context *context,
                            const uint32_t bodies[2], hw_vec3 point, hw_twist axis, double rate);

/// A contact between two bodies.
typedef struct hw_solver_contact {
    uint32_t bodies[2];  ///< The first is pushed along the normal.
    hw_vec3 point, normal;
    double approach;  ///< The speed at which they may close.
    double friction;
    double most_friction;  ///< As an impulse.
    hw_vec3 slip;          ///< The velocity of the first past the second that friction aims for.
} hw_solver_contact;

/// Adds a link for its normal, and two for any friction. Returns the first, or null without room.
hw_link *hw_solver_add_contact(hw_solver *solver, const hw_step_context *context,
                               const hw_solver_contact *contact);

/// The first `touch_count` links are the characters' contacts. Returns how many islands there are.
uint32_t hw_find_islands(hw_solver *solver, const hw_step_context *context, uint32_t touch_count,
                         double dt);

/// Contacts and joints hold only for the poses that they were found at.
static inline void hw_forget_engine_report(hw_solver *solver) {
    solver->report.contact_count = solver->report.joint_row_count = 0;
}

#endif
