#include "solver/islands.h"

#include "constraint/segments.h"
#include "constraint/strands.h"
#include "rope/guides.h"

enum {
    /// Each row has room for this many more segments than it starts with, for bodies that it may
    /// come to bend round. However many the other rows take, it can start with one.
    SPARE_SEGMENTS = 3,
    LINKS_FOR_A_CONTACT = 3,
    /// Room for the contacts of the library's characters, for each body and in all.
    LINKS_FOR_A_BODY = 2,
    SPARE_LINKS = 64,
    /// There is room for dampers on the ends of every rope, and on this many other bodies.
    SPARE_DAMPINGS = 64,
};

/// An island's speeds are solved this many times more finely than the least that counts. That is a
/// rounding error in a step for ropes alone, and standing still once there are contacts.
static const double precision_margin = 10;

void hw_solver_init(hw_solver *solver, const hawser_world_def *def, hw_arrays *arrays) {
    uint32_t roped = 2 * def->max_ropes + SPARE_DAMPINGS;
    solver->segment_capacity =
        (SPARE_SEGMENTS + 1) * def->max_ropes + 2 * def->max_bodies + def->max_bends;
    solver->link_capacity = LINKS_FOR_A_CONTACT * def->max_contacts + def->max_joint_rows +
                            LINKS_FOR_A_BODY * def->max_bodies + SPARE_LINKS;
    solver->damping_capacity = def->max_bodies < roped ? def->max_bodies : roped;
    solver->report.contacts = hw_add_array(arrays, def->max_contacts, sizeof(hawser_contact));
    solver->report.joint_rows = hw_add_array(arrays, def->max_joint_rows, sizeof(hawser_joint_row));
    solver->rows = hw_add_array(arrays, def->max_ropes, sizeof(hw_row));
    solver->segments = hw_add_array(arrays, solver->segment_capacity, sizeof(hw_segment));
    solver->terms = hw_add_array(arrays, solver->segment_capacity, 2 * sizeof(hw_term));
    solver->strands = hw_add_array(arrays, solver->segment_capacity, sizeof(hw_strand));
    solver->strand_terms =
        hw_add_array(arrays, solver->segment_capacity, HW_STRAND_TERMS * sizeof(hw_term));
    solver->links = hw_add_array(arrays, solver->link_capacity, sizeof(hw_link));
    solver->members = hw_add_array(arrays, def->max_bodies, sizeof(hw_member));
    solver->dampings = hw_add_array(arrays, solver->damping_capacity, sizeof(hw_damping));
    solver->islands =
        hw_add_array(arrays, (size_t)def->max_ropes + def->max_bodies, sizeof(hw_island));
}

hw_member *hw_solver_member(hw_solver *solver, const hw_step_context *context, uint32_t index) {
    hw_body *body = hw_context_pushed_body(context, index);
    if (!body || !hw_body_is_movable(body)) {
        return NULL;
    }
    if (body->member != HW_NONE) {
        return &solver->members[body->member];
    }
    HW_ASSERT(!body->solved);
    body->member = solver->member_count++;
    hw_member *member = &solver->members[body->member];
    hw_twist kick = hw_body_kick_velocity(body);
    *member = (hw_member){
        .body = body,
        .parent = member,
        .pose = body->pose,
        .velocity = hw_twist_add((hw_twist){body->velocity, body->spin}, kick),
        .pulled = kick,
        .plane = context->plane_normal,
        .inverse_mass = 1 / body->mass,
        .turns = body->coupling == HAWSER_COUPLING_DYNAMIC && body->inverse_inertia[0] > 0,
    };
    body->next_pose = &member->next_pose;
    for (int i = 0; i < 3 && member->turns; i++) {
        member->inverse_inertia[i] = hw_tensor_apply(body->inverse_inertia, body->pose.rotation,
                                                     (hw_vec3){i == 0, i == 1, i == 2});
    }
    return member;
}

static hw_member *root_of(hw_member *member) {
    while (member->parent != member) {
        member->parent = member->parent->parent;
        member = member->parent;
    }
    return member;
}

static void join(hw_member *member, hw_member *other) {
    if (member != other) {
        root_of(member)->parent = root_of(other);
        member->has_company = other->has_company = true;
    }
}

/// Guides and ends that meet would pass through each other, and chatter. So one that is near the
/// next bumps against it.
static void add_stops(hw_solver *solver, const hw_step_context *context, const hw_row *row,
                      double dt) {
    for (const hw_segment *segment = row->segments; segment < row->segments + row->segment_count;
         segment++) {
        const hw_segment_end *ends = segment->ends;
        if (!segment->has_stop || ends[0].body == ends[1].body ||
            (!ends[0].member && !ends[1].member)) {
            continue;
        }
        hw_vec3 from = hw_context_place(context, ends[0].body, ends[0].local);
        hw_vec3 to = hw_context_place(context, ends[1].body, ends[1].local);
        double speed = hw_distance(hw_context_velocity_at(context, ends[0].body, from),
                                   hw_context_velocity_at(context, ends[1].body, to));
        double gap = hw_distance(from, to) - context->tolerances.guide_gap;
        if (gap <
                context->tolerances.guide_gap + 2 * (speed + hw_abs(row->rope->reel_speed)) * dt &&
            !hw_equal(from, to)) {
            hw_solver_add_contact(solver, context,
                                  &(hw_solver_contact){.bodies = {ends[1].body, ends[0].body},
                                                       .point = to,
                                                       .normal = hw_unit(hw_sub(to, from)),
                                                       .approach = hw_max(0, gap) / dt});
        }
    }
}

/// A path cannot be swept ahead if the pull moves a body that it bends round. If the pull moves the
/// anchor or a guide it can be, but only friction makes that worth its cost.
static bool can_predict(const hw_row *row, const hw_path_editor *editor) {
    const hw_step_context *context = editor->context;
    for (uint32_t i = 0; i + 1 < 2 * row->segment_count; i++) {
        if (hw_row_end(row, i)->member && row->rope->tuning.friction == 0) {
            return false;
        }
    }
    for (uint32_t i = 1; i + 1 < editor->count && row->rope->tuning.friction > 0; i++) {
        const hw_body *body =
            hw_context_pushed_body(context, hw_editor_node_body(editor, &editor->nodes[i]));
        if (body && hw_body_is_movable(body)) {
            return false;
        }
    }
    return hw_rope_meets_shapes(context, row->rope);
}

static void join_row_members(hw_solver *solver, const hw_step_context *context, const hw_row *row) {
    hw_member *first = NULL;
    for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
        hw_member *member = hw_solver_member(solver, context, hw_row_end(row, i)->body);
        hw_row_end(row, i)->member = member;
        if (member) {
            member->segment_count++;
            first = first ? first : member;
            join(member, first);
        }
    }
}

void hw_solver_add_row(hw_solver *solver, const hw_step_context *context, hw_rope *rope,
                       uint32_t later, double dt) {
    hw_row *row = &solver->rows[solver->row_count++];
    bool snagged = (rope->flags & HAWSER_FLAG_SNAGGED) != 0;
    *row = (hw_row){
        .rope = rope,
        .pull.terms = &solver->terms[2 * (size_t)solver->segment_count],
        .segments = &solver->segments[solver->segment_count],
        .segment_capacity =
            solver->segment_capacity - solver->segment_count - later * (SPARE_SEGMENTS + 1),
        .strength =
            rope->tuning.break_force > 0 ? rope->tuning.break_force * dt : HW_HUGE * HW_UNBOUNDED,
        .rigid = rope->tuning.spring_hertz == 0,
    };
    hw_path_editor editor;
    hw_rope_edit(&editor, context, rope, &rope->path);
    double to_last_span = hw_row_find_segments(row, &editor, snagged);
    row->cap = snagged ? to_last_span + context->tolerances.leash : HW_HUGE;
    if (row->segment_capacity > row->segment_count + SPARE_SEGMENTS) {
        row->segment_capacity = row->segment_count + SPARE_SEGMENTS;
    }
    if (hw_rope_has_grips(context, rope)) {
        row->strands = &solver->strands[solver->segment_count];
        row->strand_terms = &solver->strand_terms[(size_t)HW_STRAND_TERMS * solver->segment_count];
        for (uint32_t i = 0; i < row->segment_capacity; i++) {
            row->strands[i] = (hw_strand){0};
        }
        hw_find_grips(row, &editor);
    }
    solver->segment_count += row->segment_capacity;
    HW_ASSERT(solver->segment_count <= solver->segment_capacity);
    join_row_members(solver, context, row);
    if (rope->guide_count > 0) {
        add_stops(solver, context, row, dt);
    }
    row->predicts = !snagged && can_predict(row, &editor);
    if (row->predicts) {
        hw_editor_store(&editor, &rope->predicted);
        rope->has_predicted = true;
    }
}

hw_link *hw_solver_add_link(hw_solver *solver, const hw_step_context *context,
                            const uint32_t bodies[2], hw_vec3 point, hw_twist axis, double rate) {
    HW_ASSERT(solver->link_count < solver->link_capacity && bodies[0] != bodies[1]);
    hw_link *link = &solver->links[solver->link_count++];
    *link = (hw_link){.constraint.terms = link->terms, .rate = rate};
    for (int i = 0; i < 2; i++) {
        const hw_body *body = hw_context_stepped_body(context, bodies[i]);
        if (!body) {
            continue;
        }
        hw_twist own = hw_twist_at(hw_sub(point, body->pose.position), axis.linear);
        own = hw_twist_scale((hw_twist){own.linear, hw_add(own.angular, axis.angular)},
                             i == 0 ? 1 : -1);
        hw_member *member = hw_solver_member(solver, context, bodies[i]);
        if (member) {
            link->terms[link->constraint.term_count++] = (hw_term){member, own};
            join(member, link->terms[0].member);
        } else {
            link->rate -= hw_twist_dot(own, (hw_twist){body->velocity, body->spin});
        }
    }
    HW_ASSERT(link->constraint.term_count > 0);
    hw_constraint_find_inverse_mass(&link->constraint);
    return link;
}

hw_link *hw_solver_add_contact(hw_solver *solver, const hw_step_context *context,
                               const hw_solver_contact *contact) {
    if (solver->link_capacity - solver->link_count < LINKS_FOR_A_CONTACT) {
        return NULL;
    }
    hw_link *normal = hw_solver_add_link(solver, context, contact->bodies, contact->point,
                                         (hw_twist){contact->normal, HW_ZERO}, -contact->approach);
    normal->max_force = HW_UNBOUNDED;
    // Friction is limited along two axes separately, so the first lies the way that it must act.
    hw_vec3 slip = hw_sub(hw_context_velocity_at(context, contact->bodies[0], contact->point),
                          hw_context_velocity_at(context, contact->bodies[1], contact->point));
    hw_vec3 way = hw_across(hw_sub(contact->slip, slip), contact->normal);
    way = hw_length(way) > context->tolerances.still ? hw_unit(way)
                                                     : hw_perpendicular(contact->normal);
    for (int i = 0; i < 2 && contact->friction > 0; i++) {
        hw_constraint *friction =
            &hw_solver_add_link(solver, context, contact->bodies, contact->point,
                                (hw_twist){way, HW_ZERO}, hw_dot(contact->slip, way))
                 ->constraint;
        friction->normal = &normal->constraint;
        friction->friction = contact->friction;
        friction->most_friction = contact->most_friction;
        way = hw_cross(contact->normal, way);
    }
    return normal;
}

static hw_island *island_of(hw_member *member) { return root_of(member)->island; }

static hw_member *any_member(const hw_row *row) {
    for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
        if (hw_row_end(row, i)->member) {
            return hw_row_end(row, i)->member;
        }
    }
    return NULL;
}

static bool bends_on_member(const hw_row *row) {
    bool any = false;
    for (uint32_t i = 1; i < row->segment_count; i++) {
        any |= row->segments[i].ends[0].member != NULL;
    }
    return any;
}

static void enter_constraint(hw_island *island, hw_constraint *constraint) {
    constraint->next = island->constraints;
    island->constraints = constraint;
}

static void enter_members(hw_solver *solver) {
    uint32_t dampings = 0;
    for (uint32_t i = solver->member_count; i-- > 0;) {
        hw_member *member = &solver->members[i];
        hw_island *island = island_of(member);
        member->next = island->members;
        island->members = member;
        island->mass += member->body->mass;
        if (hw_member_may_need_damping(member) && dampings < solver->damping_capacity) {
            member->damping = &solver->dampings[dampings++];
        }
        island->takes_engine_step |= member->body->coupling == HAWSER_COUPLING_DYNAMIC;
    }
}

uint32_t hw_find_islands(hw_solver *solver, const hw_step_context *context, uint32_t touch_count,
                         double dt) {
    const hw_island empty = {.all_members = solver->members,
                             .dt = dt,
                             .precision = context->tolerances.rounding / dt / precision_margin};
    uint32_t count = 0;
    for (uint32_t i = 0; i < solver->member_count; i++) {
        if (solver->members[i].parent == &solver->members[i]) {
            solver->islands[count] = empty;
            solver->members[i].island = &solver->islands[count++];
        }
    }
    enter_members(solver);
    for (uint32_t i = solver->row_count; i-- > 0;) {
        hw_row *row = &solver->rows[i];
        hw_member *member = any_member(row);
        if (!member) {
            solver->islands[count++] = empty;
        }
        hw_island *island = member ? island_of(member) : &solver->islands[count - 1];
        row->next = island->rows;
        island->rows = row;
        island->row_count++;
        island->has_strands |= row->strands != NULL;
        island->has_leverage |= island->row_count > 1 || bends_on_member(row);
        for (uint32_t k = row->strands ? row->segment_capacity : 1; k-- > 0;) {
            enter_constraint(island, hw_row_pull(row, k));
        }
        island->touches = island->pulls = island->constraints;
    }
    for (uint32_t i = 0; i < solver->link_count; i++) {
        hw_island *island = island_of(solver->links[i].terms[0].member);
        enter_constraint(island, &solver->links[i].constraint);
        island->touches = i < touch_count ? island->constraints : island->touches;
        island->takes_engine_step = true;
        island->precision = context->tolerances.still / precision_margin;
    }
    return count;
}
