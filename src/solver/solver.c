// Lone riders are stepped in closed form. The other ropes are sorted into islands, and each
// island's result is handed back to its bodies.
#include "solver/solver.h"

#include "body/tasks.h"
#include "constraint/strands.h"
#include "rope/guides.h"
#include "solver/engine_report.h"
#include "solver/engine_step.h"
#include "solver/hidden_load.h"
#include "solver/lone_rider.h"
#include "solver/substeps.h"
#include "solver/touches.h"

/// The rope's pull on a body for each unit of tension. At a guide it is that of both sides.
static hw_vec3 pull_on(const hw_row *row, const hw_member *member) {
    const hw_term *term = row->pull.terms;
    while (term->member != member) {
        term++;
    }
    return term->axis.linear;
}

static hw_vec3 carried_velocity(const hw_step_context *context, const hw_segment_end *end) {
    const hw_body *carrier = hw_context_stepped_body(context, end->body);
    return carrier && !hw_body_yields(carrier)
               ? hw_add(carrier->velocity, hw_cross(carrier->spin, end->arm))
               : HW_ZERO;
}

/// Tells the body at one end of a segment what the rope did.
static void inform_body(const hw_step_context *context, const hw_row *row, uint32_t index,
                        hw_body *body) {
    // Below this the two sides' pulls cancel, and have no direction.
    const double least_leverage = 1e-3;
    const hw_rope *rope = row->rope;
    const hw_segment *segment = &row->segments[index / 2];
    const hw_segment_end *end = hw_row_end(row, index);
    body->flags |= rope->flags & (HAWSER_FLAG_TAUT | HAWSER_FLAG_STALLED | HAWSER_FLAG_SNAGGED |
                                  HAWSER_FLAG_YIELDING);
    hw_vec3 inward = index % 2 ? hw_negate(segment->direction) : segment->direction;
    if (!hw_body_is_movable(body)) {
        hw_vec3 impulse = hw_scale(inward, hw_row_total(row, index / 2));
        body->pull = hw_add_scaled(body->pull, impulse, 1 / body->mass);
        body->angular_impulse = hw_add(body->angular_impulse, hw_cross(end->arm, impulse));
        return;
    }
    double leverage = 1;
    if (rope->guide_count > 0 && end->member) {
        leverage = hw_length(pull_on(row, end->member));
        inward = hw_unit(pull_on(row, end->member));
    }
    double slack =
        hw_max(0, hw_min(rope->length, row->cap) - row->length) / hw_max(leverage, least_leverage);
    if (leverage <= least_leverage ||
        !(hw_is_zero(body->rope_direction) || (row->rigid && slack < body->slack))) {
        return;
    }
    body->pivot_velocity = carried_velocity(context, hw_row_end(row, index ^ 1));
    if (row->rigid) {
        body->rope_direction = inward;
        body->rope_span = segment->length;
        body->slack = slack;
    }
}

static void inform_riders(const hw_row *row, double dt) {
    for (uint32_t i = 0; row->strands && i + 1 < row->segment_count; i++) {
        hw_rope *hook = row->strands[i].rider;
        if (hook) {
            hook->tension =
                hw_distance(hw_scale(row->segments[i].direction, row->strands[i].total),
                            hw_scale(row->segments[i + 1].direction, row->strands[i + 1].total)) /
                dt;
        }
    }
}

static void finish_row(hw_step_context *context, const hw_island *island, const hw_row *row) {
    hw_rope *rope = row->rope;
    HW_ASSERT((row->excess >= 0 || rope->tuning.rod) && rope->length >= 0);
    double least = rope->tuning.rod ? -HW_UNBOUNDED : 0;
    rope->tension = hw_max(least, row->total) / island->dt;
    rope->anchor_tension = hw_max(least, hw_anchor_total(row)) / island->dt;
    bool works = rope->reel_speed > 0 || (rope->tuning.rod && rope->reel_speed < 0);
    rope->resting_tension = works ? rope->resting_tension : rope->tension;
    rope->excess = row->excess;
    bool taut = false;
    for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
        taut |= hw_max(least, hw_row_total(row, i)) != 0;
    }
    rope->flags |= (taut ? HAWSER_FLAG_TAUT : 0U) | (row->stalled ? HAWSER_FLAG_STALLED : 0U) |
                   (row->yielding ? HAWSER_FLAG_YIELDING : 0U);
    for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
        hw_body *body = hw_context_pushed_body(context, hw_row_end(row, i)->body);
        if (body) {
            inform_body(context, row, i, body);
        }
    }
    inform_riders(row, island->dt);
    if (row->stalled && !rope->was_stalled) {
        hawser_event stall = hw_rope_event(context, rope, HAWSER_EVENT_STALL, HAWSER_REASON_NONE);
        hw_report(&context->events, &stall);
    }
    if (row->jolt > context->tolerances.least_jolt) {
        hawser_event jolt = hw_rope_event(context, rope, HAWSER_EVENT_JOLT, HAWSER_REASON_NONE);
        jolt.speed = row->jolt;
        hw_report(&context->events, &jolt);
    }
    if (row->broken != HAWSER_REASON_NONE) {
        hw_rope_let_go(context, rope, HAWSER_EVENT_BREAK, row->broken);
    }
}

/// Whether something held back a character that shares its rope. The other end would sink through
/// its hands if that were not expected again.
static bool has_blocked_member(const hw_island *island) {
    bool blocked = false;
    for (const hw_member *member = island->members; member; member = member->next) {
        blocked |= member->has_company &&
                   hw_length(hw_body_surprise(island->context, member->body, island->dt).linear) *
                           island->dt >
                       island->context->tolerances.stretch;
    }
    return blocked;
}

static void solve_island(void *islands, const hw_step_context *context, uint32_t index) {
    hw_island island = ((const hw_island *)islands)[index];
    island.context = context;
    island.takes_engine_step = island.takes_engine_step || has_blocked_member(&island);
    if (island.takes_engine_step) {
        hw_take_engine_step(&island);
    } else if (island.rows) {
        hw_take_substeps(&island);
    }
    for (const hw_member *member = island.members; member; member = member->next) {
        member->body->member = HW_NONE;
        member->body->next_pose = NULL;
        member->body->solved = island.takes_engine_step || island.rows;
    }
}

static void try_lone_rider(void *user, const hw_step_context *context, uint32_t index) {
    const hw_solve_job *job = user;
    hw_rope *rope = &job->ropes[job->rope_list[index]];
    rope->solved = hw_step_lone_rider(context, rope, job->dt);
}

/// Adds `change`, which is 1 or -1 in two's complement, to the `rope_count` of each of its bodies.
static void count_rope(hw_step_context *context, const hw_rope *rope, uint32_t change) {
    context->bodies[rope->rider].rope_count += change;
    if (rope->anchor_body != HW_NONE) {
        context->bodies[rope->anchor_body].rope_count += change;
    }
    for (const hw_guide *guide = rope->guides; guide < rope->guides + rope->guide_count; guide++) {
        if (guide->body != HW_NONE) {
            context->bodies[guide->body].rope_count += change;
        }
    }
}

/// Steps the lone riders, and makes rows of the other ropes.
static void sort_ropes(hw_solver *solver, hw_step_context *context, hw_solve_job job) {
    for (uint32_t i = 0; i < job.rope_count; i++) {
        count_rope(context, &job.ropes[job.rope_list[i]], 1);
    }
    hw_run_tasks(context, job.rope_count, try_lone_rider, &job);
    for (uint32_t i = 0; i < job.rope_count; i++) {
        hw_rope *rope = &job.ropes[job.rope_list[i]];
        count_rope(context, rope, UINT32_MAX);
        if (!rope->solved) {
            hw_solver_add_row(solver, context, rope, job.rope_count - 1 - i, job.dt);
        }
    }
}

static void look_for_props(void *user, const hw_step_context *context, uint32_t index) {
    const hw_solve_job *job = user;
    uint32_t body = job->body_list[index];
    if (context->bodies[body].is_character) {
        context->bodies[body].fastest_prop =
            hw_fastest_prop_near(context, &job->characters[body], body, job->dt);
    }
}

static void touch_props(hw_solver *solver, const hw_step_context *context, hw_solve_job job) {
    hw_run_tasks(context, job.body_count, look_for_props, &job);
    for (uint32_t i = 0; i < job.body_count; i++) {
        uint32_t body = job.body_list[i];
        if (context->bodies[body].is_character && context->bodies[body].fastest_prop >= 0) {
            hw_touch_dynamic_bodies(solver, context, &job.characters[body], body, job.dt);
        }
    }
}

void hw_solve(hw_solver *solver, hw_step_context *context, const hw_solve_job *job) {
    HW_ASSERT(solver->row_count == 0 && solver->link_count == 0 && solver->member_count == 0);
    bool previews = context->previewed != HW_NONE;
    if (context->carried_shape_count > 0 && !previews) {
        touch_props(solver, context, *job);
    }
    sort_ropes(solver, context, *job);
    for (uint32_t i = 0; i < solver->member_count; i++) {
        uint32_t body = (uint32_t)(solver->members[i].body - context->bodies);
        if (solver->members[i].has_company && context->bodies[body].is_character) {
            hw_brace_character(solver, context, &job->characters[body], body, job->dt);
        }
    }
    uint32_t touch_count = solver->link_count;
    if (!previews) {
        hw_add_engine_report(solver, context, job->dt);
    }

    uint32_t island_count = hw_find_islands(solver, context, touch_count, job->dt);
    hw_run_tasks(context, island_count, solve_island, solver->islands);
    for (uint32_t i = 0; i < island_count; i++) {
        for (const hw_row *row = solver->islands[i].rows; row; row = row->next) {
            finish_row(context, &solver->islands[i], row);
        }
    }
    solver->row_count = solver->segment_count = solver->link_count = solver->member_count = 0;
}
