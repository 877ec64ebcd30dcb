// An island grows from its ropes through the engine's contacts and joints, a layer of bodies at a
// time. What lies beyond the last layer is a hidden load, so a rope in a great heap costs no more
// than one in a small one.
#include "solver/engine_report.h"

enum {
    MOST_LAYERS = 8,
    /// No further layer is begun past this many links for each body that has a rope or character.
    LINKS_FOR_A_SEED = 96,
};

typedef struct report_pass {
    hw_solver *solver;
    const hw_step_context *context;
    uint32_t layer;
    bool grows;  ///< Bodies that are no members yet may join.
} report_pass;

/// Whether a pair belongs to this layer: it has a member of it, and none of an earlier one.
static bool takes_pair(const report_pass *pass, hawser_body_id first, hawser_body_id second,
                       uint32_t bodies[2]) {
    const hawser_body_id ids[2] = {first, second};
    uint32_t nearest = HW_NONE;
    for (int i = 0; i < 2; i++) {
        bodies[i] = hw_pool_find(&pass->context->body_pool, ids[i]);
        const hw_body *body = hw_context_body(pass->context, bodies[i]);
        bool outside = body && hw_body_is_movable(body) && body->member == HW_NONE;
        if ((!body && ids[i] != 0) || (outside && (!pass->grows || body->solved))) {
            return false;
        }
        uint32_t depth =
            body && body->member != HW_NONE ? pass->solver->members[body->member].depth : HW_NONE;
        nearest = depth < nearest ? depth : nearest;
    }
    return nearest == pass->layer && pass->solver->link_count < pass->solver->link_capacity;
}

static void mark_new_members(const report_pass *pass, uint32_t first) {
    for (uint32_t i = first; i < pass->solver->member_count; i++) {
        pass->solver->members[i].depth = pass->layer + 1;
    }
}

static void add_layer(const report_pass *pass, double dt) {
    hw_solver *solver = pass->solver;
    for (uint32_t i = 0; i < solver->report.joint_row_count; i++) {
        const hawser_joint_row *row = &solver->report.joint_rows[i];
        uint32_t members = solver->member_count;
        uint32_t bodies[2];
        if (takes_pair(pass, row->body, row->other, bodies)) {
            hw_link *link = hw_solver_add_link(solver, pass->context, bodies, row->point,
                                               (hw_twist){row->linear, row->angular}, row->rate);
            link->min_force = row->min_force;
            link->max_force = row->max_force;
            mark_new_members(pass, members);
        }
    }
    for (uint32_t i = 0; i < solver->report.contact_count; i++) {
        const hawser_contact *given = &solver->report.contacts[i];
        uint32_t members = solver->member_count;
        hw_vec3 normal = hw_unit(given->normal);
        hw_solver_contact contact = {
            .point = given->point,
            .normal = normal,
            .approach = hw_max(0, given->gap) / dt - hw_dot(given->surface_velocity, normal),
            .slip = given->surface_velocity,
            .friction = given->friction,
            .most_friction = HW_UNBOUNDED};
        if (takes_pair(pass, given->body, given->other, contact.bodies)) {
            hw_solver_add_contact(solver, pass->context, &contact);
            mark_new_members(pass, members);
        }
    }
}

void hw_add_engine_report(hw_solver *solver, const hw_step_context *context, double dt) {
    uint64_t most_links = solver->link_count + (uint64_t)LINKS_FOR_A_SEED * solver->member_count;
    report_pass pass = {solver, context, 0, true};
    for (uint32_t done = 0; done < solver->member_count; pass.layer++) {
        done = solver->member_count;
        pass.grows = pass.layer < MOST_LAYERS && solver->link_count < most_links;
        add_layer(&pass, dt);
    }
}
