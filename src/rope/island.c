// Sorting ropes into islands, and handing each island's result back to its bodies.
#include "rope/island.h"

#include "rope/tasks.h"

static hw_mover *mover_for(hw_solver *solver, hw_space *space, const hw_rope *rope,
                           uint32_t index) {
    hw_body *body = hw_space_body(space, index);
    if (!body || !hw_body_is_movable(body) || (space->frozen && index != rope->rider)) {
        return NULL;
    }
    if (body->mover == HW_NONE) {
        body->mover = solver->mover_count++;
        hw_mover *mover = &solver->movers[body->mover];
        *mover = (hw_mover){
            .body = body,
            .parent = mover,
            .pose = body->pose,
            .plane = space->plane_normal,
            .inverse_mass = 1 / body->mass,
            .inertia_share = 1,
            .turns = body->coupling == HAWSER_COUPLING_DYNAMIC && body->inverse_inertia[0] > 0,
        };
    }
    return &solver->movers[body->mover];
}

static hw_mover *root_of(hw_mover *mover) {
    while (mover->parent != mover) {
        mover->parent = mover->parent->parent;
        mover = mover->parent;
    }
    return mover;
}

static hw_mover *any_mover(const hw_row *row) {
    for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
        if (row->strands[i / 2].movers[i % 2]) {
            return row->strands[i / 2].movers[i % 2];
        }
    }
    return NULL;
}

void hw_solver_add(hw_solver *solver, hw_space *space, hw_rope *rope) {
    hw_row *row = &solver->rows[solver->row_count++];
    bool snagged = (rope->flags & HAWSER_FLAG_SNAGGED) != 0;
    *row = (hw_row){.rope = rope, .cap = HW_HUGE, .rigid = rope->tuning.spring_hertz == 0};
    hw_tracer tracer;
    hw_rope_trace(&tracer, space, rope, &rope->path);
    hw_gauge_path(&row->gauge, rope, &tracer, hw_rope_slot(space, rope), snagged);
    if (snagged) {
        row->cap = row->gauge.length - row->gauge.last_span + space->tolerances.leash;
    }
    // Where the pull moves what the rope holds or bends round, the shapes' way is not known ahead.
    row->looks_ahead = hw_rope_meets_shapes(space, rope) && !snagged;
    hw_mover *first = NULL;
    for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
        hw_mover *mover = mover_for(solver, space, rope, row->gauge.links[i / 2].bodies[i % 2]);
        row->strands[i / 2].movers[i % 2] = mover;
        if (mover) {
            mover->link_count++;
            first = first ? first : mover;
            root_of(mover)->parent = root_of(first);
            row->looks_ahead &= i + 1 == 2 * row->gauge.link_count;
        }
    }
    if (row->looks_ahead) {
        hw_tracer_store(&tracer, &rope->ahead);
        rope->has_ahead = true;
    }
}

static void start_mover(hw_mover *mover) {
    hw_body *body = mover->body;
    mover->resistance = hw_body_take_kick(body, &mover->kicked);
    mover->inertia_share = 1 - body->firmness;
    mover->inverse_mass = mover->inertia_share / body->mass;
    mover->velocity.linear =
        hw_add(hw_add(body->velocity, mover->kicked.linear), mover->resistance.linear);
    mover->velocity.angular =
        hw_add(hw_add(body->spin, mover->kicked.angular), mover->resistance.angular);
}

static void finish_mover(const hw_island *island, hw_mover *mover) {
    hw_body *body = mover->body;
    // A held body barely answered the pull here, but its engine must be given all of it.
    mover->pulled.linear = hw_scale(mover->pulled.linear, 1 / (1 - body->firmness));
    mover->pulled.angular = hw_scale(mover->pulled.angular, 1 / (1 - body->firmness));
    body->mover = HW_NONE;
    body->moved = true;
    body->expected = mover->pose;
    body->pull = hw_add(mover->kicked.linear, mover->pulled.linear);
    body->expected_velocity = mover->velocity.linear;
    body->was_lifting |= hw_dot(mover->drift.linear, hw_space_up(island->space, body)) > 0;
    if (body->coupling == HAWSER_COUPLING_DYNAMIC) {
        hw_vec3 turned =
            hw_add(hw_add(mover->kicked.angular, mover->pulled.angular), mover->drift.angular);
        body->pull = hw_add(body->pull, mover->drift.linear);
        body->angular_impulse = hw_tensor_apply(body->inertia, body->pose.rotation, turned);
        body->expected_velocity =
            hw_add_scaled(hw_add(body->velocity, body->pull), body->gravity, island->dt);
        body->expected_spin = hw_add(body->spin, turned);
        body->pulled = mover->pulled;
        body->lent = mover->drift;
    }
}

/// Tells a body at one end of a strand what the rope did. `inward` points along the rope from it.
static void inform_body(const hw_row *row, hw_body *body, hw_vec3 arm, hw_vec3 inward) {
    const hw_rope *rope = row->rope;
    body->flags |= rope->flags & (HAWSER_FLAG_TAUT | HAWSER_FLAG_STALLED | HAWSER_FLAG_SNAGGED);
    if (!hw_body_is_movable(body)) {
        hw_vec3 impulse = hw_scale(inward, row->total);
        body->pull = hw_add_scaled(body->pull, impulse, 1 / body->mass);
        body->angular_impulse = hw_add(body->angular_impulse, hw_cross(arm, impulse));
        return;
    }
    double slack = hw_max(0, hw_min(rope->length, row->cap) - row->length);
    if (row->rigid && (hw_is_zero(body->rope_direction) || slack < body->slack)) {
        body->rope_direction = inward;
        body->slack = slack;
    }
}

static void finish_row(hw_space *space, const hw_island *island, const hw_row *row) {
    hw_rope *rope = row->rope;
    rope->tension = row->total / island->dt;
    rope->excess = row->excess;
    rope->flags |=
        (row->total > 0 ? HAWSER_FLAG_TAUT : 0U) | (row->stalled ? HAWSER_FLAG_STALLED : 0U);
    for (uint32_t i = 0; i < 2 * row->gauge.link_count; i++) {
        const hw_strand *strand = &row->strands[i / 2];
        uint32_t index = row->gauge.links[i / 2].bodies[i % 2];
        if (index != HW_NONE && (!space->frozen || index == rope->rider)) {
            inform_body(row, &space->bodies[index], strand->arms[i % 2],
                        i % 2 ? hw_negate(strand->direction) : strand->direction);
        }
    }
    if (row->stalled && !rope->was_stalled) {
        hawser_event stall = hw_rope_event(space, rope, HAWSER_EVENT_STALL, HAWSER_REASON_NONE);
        hw_report(space, &stall);
    }
    if (row->jolt > space->tolerances.least_jolt) {
        hawser_event jolt = hw_rope_event(space, rope, HAWSER_EVENT_JOLT, HAWSER_REASON_NONE);
        jolt.speed = row->jolt;
        hw_report(space, &jolt);
    }
    if (row->broken) {
        hw_rope_let_go(space, rope, HAWSER_EVENT_BREAK, HAWSER_REASON_OVERSTRETCHED);
    }
}

static void solve_island(void *islands, const hw_space *space, uint32_t index) {
    hw_island island = ((const hw_island *)islands)[index];
    island.space = space;
    for (hw_mover *mover = island.movers; mover; mover = mover->next) {
        start_mover(mover);
        island.mass += mover->body->mass;
        island.lumped |= mover->body->coupling == HAWSER_COUPLING_DYNAMIC;
    }
    for (const hw_row *row = island.rows; row; row = row->next) {
        island.row_count++;
    }
    hw_island_advance(&island);
    for (hw_mover *mover = island.movers; mover; mover = mover->next) {
        finish_mover(&island, mover);
    }
}

/// Returns how many there are.
static uint32_t find_islands(hw_solver *solver, double dt) {
    uint32_t count = 0;
    for (uint32_t i = solver->mover_count; i-- > 0;) {
        hw_mover *root = root_of(&solver->movers[i]);
        solver->movers[i].next = root->members;
        root->members = &solver->movers[i];
    }
    for (uint32_t i = solver->row_count; i-- > 0;) {
        hw_row *row = &solver->rows[i];
        hw_mover *mover = any_mover(row);
        if (mover) {
            row->next = root_of(mover)->rows;
            root_of(mover)->rows = row;
        } else {
            solver->islands[count++] = (hw_island){.rows = row, .dt = dt};
        }
    }
    for (uint32_t i = 0; i < solver->mover_count; i++) {
        if (solver->movers[i].rows) {
            const hw_mover *root = &solver->movers[i];
            solver->islands[count++] =
                (hw_island){.rows = root->rows, .movers = root->members, .dt = dt};
        }
    }
    return count;
}

void hw_solver_run(hw_solver *solver, hw_space *space, double dt) {
    uint32_t count = find_islands(solver, dt);
    hw_run_tasks(space, count, solve_island, solver->islands);
    for (uint32_t i = 0; i < count; i++) {
        for (const hw_row *row = solver->islands[i].rows; row; row = row->next) {
            finish_row(space, &solver->islands[i], row);
        }
    }
    solver->row_count = solver->mover_count = 0;
}
