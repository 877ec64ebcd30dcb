// An engine answers a pull a step later, and a floor, a hinge or cargo may have undone it. What
// it did against a taut rope is expected again, and the rope aims only to keep the stretch that it
// has. That makes the rope a spring of stiffness m / h² with a damper of m / h, where m is the mass
// that it would feel if its bodies were free. No hidden mass can make a change of velocity cheaper
// than that, so the spring never gives back more energy than it took.
//
// Stretch is then taken up so slowly that even the heaviest load that could explain it stays
// stable.
#include "solver/hidden_load.h"

#include "constraint/forces.h"
#include "constraint/reel.h"
#include "constraint/segments.h"

/// A rope holds this many times the weight of its island, however light the body between.
static const double trusted_weights = 4;
/// Taking up a share of the stretch in each step is stable while that share is below the free mass
/// over the load's mass. The share is kept this many times smaller.
static const double take_up_caution = 3;
/// Seconds over which a large stretch, or any stretch that acts through contacts, is taken up.
/// Doing it faster would throw the load.
static const double gentle_time = 0.1;
/// Seconds in which a stalled reel sheds a hidden load above its limit.
static const double slip_time = 0.3;

/// Engines differ in how a tumbling body's spin changes by itself, and none of that is a load.
static hw_vec3 unexplained_spin(const hw_body *body, double h) {
    const double margin = 2;  // Times the gyroscopic change, which is only a first-order estimate.
    hw_vec3 change = hw_sub(body->spin, body->expected_spin);
    hw_vec3 momentum = hw_tensor_apply(body->inertia, body->pose.rotation, body->spin);
    hw_vec3 gyroscopic =
        hw_tensor_apply(body->inverse_inertia, body->pose.rotation, hw_cross(momentum, body->spin));
    return hw_sub(change, hw_limit(change, margin * hw_length(gyroscopic) * h));
}

hw_twist hw_body_surprise(const hw_step_context *context, const hw_body *body, double h) {
    // The contacts of the library's own characters are known.
    if (context->last_dt == 0 || body->is_character) {
        return (hw_twist){0};
    }
    // A controller's velocity is that at the end of its move, so only the move shows what held it.
    hw_twist surprise = {
        hw_scale(hw_sub(body->pose.position, body->expected.position), 1 / context->last_dt),
        HW_ZERO};
    if (body->coupling == HAWSER_COUPLING_DYNAMIC) {
        surprise =
            hw_twist_add(body->hidden, (hw_twist){hw_sub(body->velocity, body->expected_velocity),
                                                  unexplained_spin(body, context->last_dt)});
    }
    return hw_twist_scale(surprise, h / context->last_dt);
}

/// The rate at which the members' surprises worked against a constraint.
static double resistance_to(const hw_constraint *constraint) {
    double resistance = 0;
    for (uint32_t i = 0; i < constraint->term_count; i++) {
        const hw_term *term = &constraint->terms[i];
        resistance -= hw_twist_dot(term->axis, term->member->hidden);
    }
    return resistance;
}

static double closing_speed(const hw_row *row, uint32_t pull) {
    const hw_segment *segment = &row->segments[pull];
    return hw_max(0, row->strands ? -hw_dot(segment->relative, segment->direction) : -row->outward);
}

/// A rope may push only to slow ends that are closing, which cannot make energy.
static void take_back_lent_speed(const hw_island *island) {
    bool any = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        const hw_rope *rope = row->rope;
        double kept =
            rope->lent_speed > 0 ? rope->lent_speed - hw_max(0, resistance_to(&row->pull)) : 0;
        double speed =
            hw_row_holds(row) && !rope->tuning.rod
                ? hw_min(kept, -row->outward -
                                   hw_max(0, hw_min(rope->reel_speed,
                                                    row->rope->view.path_length / island->dt)))
                : 0;
        double closing = 0;
        for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
            closing += closing_speed(row, i);
        }
        for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
            hw_constraint *pull = hw_row_pull(row, i);
            double own = speed > 0 && closing > 0 ? speed * (closing_speed(row, i) / closing) : 0;
            pull->impulse = 0;
            hw_constraint_ask(pull, -own, pull->inverse_mass > 0 ? -own / pull->inverse_mass : 0,
                              0);
        }
        any |= speed > 0;
    }
    if (any) {
        hw_solve_impulses(island->members, island->pulls, island->precision);
        hw_apply_pushes(island->members);
        for (hw_row *row = island->rows; row; row = row->next) {
            hw_row_count_impulses(row, 1);
        }
        hw_island_measure(island);
    }
}

/// A jammed body gives back whatever it is pulled with, so a load that a rope has once expected
/// would go on for ever. Only a rider's brake holds with slack behind it.
static bool is_plainly_slack(const hw_island *island, const hw_row *row, uint32_t index) {
    const hw_strand *strands = row->strands;
    bool ridden = strands && (strands[index].rider || (index > 0 && strands[index - 1].rider));
    return !row->rope->tuning.rod && !ridden &&
           row->length <
               hw_min(row->rope->length, row->cap) - island->context->tolerances.held_back;
}

/// Friction lets each strand bear a load of its own.
static void ask_for_load(const hw_island *island, hw_row *row, uint32_t index) {
    const hw_rope *rope = row->rope;
    hw_constraint *pull = hw_row_pull(row, index);
    pull->impulse = 0;
    pull->likely = rope->taut;
    if (!hw_row_holds(row) || !rope->taut || pull->inverse_mass == 0 ||
        is_plainly_slack(island, row, index)) {
        hw_constraint_ask(pull, 0, 0, 0);
        return;
    }
    double way = rope->tuning.rod && resistance_to(pull) < 0 ? -1 : 1;
    double resistance = way * resistance_to(pull);
    double limit = hw_engine_reel_force(island, row) * island->dt * pull->inverse_mass;
    if (resistance > limit && (way * rope->reel_speed > 0 || way * rope->refused > 0)) {
        // Winding that was given back left no stretch, and builds no load past the reel's limit.
        // Nor does the bump of meeting a wall, so a reel slips a little to find out what is real.
        bool slips = way * (row->length - rope->length) < island->context->tolerances.reel_slip;
        double kept =
            limit + (resistance - limit) * (slips ? hw_max(0, 1 - island->dt / slip_time) : 1);
        resistance = hw_max(limit, kept - way * rope->refused / island->context->last_dt);
    }
    double most = hw_max(island->context->tolerances.fastest_throw / pull->inverse_mass,
                         trusted_weights * hw_island_weight(island) * island->dt);
    hw_constraint_ask(pull, way * resistance, rope->tuning.rod ? -most : 0, most);
}

/// Only a body whose contacts may be hidden can bear a hidden load.
static void hold_characters_still(const hw_island *island, bool still) {
    for (hw_member *member = island->members; member; member = member->next) {
        member->inverse_mass = still && member->body->is_character ? 0 : 1 / member->body->mass;
    }
    for (hw_constraint *each = island->touches; each; each = each->next) {
        hw_constraint_find_inverse_mass(each);
    }
}

/// `load` is the speed that the rope's hidden load takes from it in a step.
static void plan_take_up(const hw_island *island, hw_row *row, double load) {
    const hw_tolerances *tolerances = &island->context->tolerances;
    double h = island->dt;
    double fall = tolerances->standard_gravity * h;
    double share = fall / (fall + take_up_caution * load);
    double over = hw_row_over_length(row);
    double off = row->rope->tuning.rod ? hw_abs(over) : over;
    double speed = hw_min(row->rope->tuning.recover_speed,
                          hw_max(off / gentle_time, tolerances->gentle_speed));
    if (off > 0 && (island->constraints != island->pulls || row->rope->view.snagged)) {
        share = hw_min(share, h / gentle_time);
        speed = hw_min(speed, tolerances->gentle_speed);
    }
    row->excess = off > tolerances->rounding || load > 0 ? over : 0;
    row->recovery =
        hw_clamp(share * row->excess / h, row->rope->tuning.rod ? -speed : -HW_HUGE, speed);
    row->reel_recovers = row->excess > 0 && row->rope->reel_speed > 0 &&
                         row->rope->length > row->rope->tuning.min_length;
}

/// What a known contact or joint could have done is no hidden load, or it would count twice.
static void explain_surprises(const hw_island *island) {
    if (island->constraints == island->touches) {
        return;
    }
    for (hw_constraint *each = island->constraints; each; each = each->next) {
        each->impulse = 0;
        hw_constraint_ask(each, 0, 0, 0);
    }
    for (hw_constraint *each = island->constraints; each != island->touches; each = each->next) {
        const hw_link *link = (const hw_link *)each;
        hw_constraint_ask(each, -resistance_to(each), link->min_force * island->dt,
                          link->max_force * island->dt);
    }
    hw_solve_impulses(island->members, island->constraints, island->precision);
    for (hw_member *member = island->members; member; member = member->next) {
        member->hidden = hw_twist_add_scaled(member->hidden, member->push, -1);
    }
    hw_clear_pushes(island->members);
}

void hw_expect_hidden_loads(const hw_island *island) {
    for (hw_member *member = island->members; member; member = member->next) {
        member->hidden = hw_body_surprise(island->context, member->body, island->dt);
    }
    take_back_lent_speed(island);
    explain_surprises(island);
    hold_characters_still(island, true);
    for (hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
            ask_for_load(island, row, i);
        }
    }
    for (hw_constraint *each = island->touches; each != island->pulls; each = each->next) {
        double most = each->normal ? 0 : ((const hw_link *)each)->most_hidden_force * island->dt;
        hw_constraint_ask(each, resistance_to(each), 0, most);
    }
    hw_solve_impulses(island->members, island->touches, island->precision);
    for (hw_row *row = island->rows; row; row = row->next) {
        double response = hw_constraint_response(&row->pull);
        double load = hw_row_peak_impulse(row) > 0
                          ? hw_max(0, row->rope->tuning.rod ? hw_abs(response) : response)
                          : 0;
        for (uint32_t i = 0; i < hw_row_pull_count(row); i++) {
            const hw_constraint *pull = hw_row_pull(row, i);
            row->yielding |= pull->most > 0 && hw_abs(pull->impulse) >= pull->most;
        }
        row->rope->lent_speed = load;
        if (row->rigid) {
            plan_take_up(island, row, load);
        }
    }
    for (hw_member *member = island->members; member; member = member->next) {
        member->hidden = hw_twist_scale(member->push, -1);
    }
    hw_clear_pushes(island->members);
    hold_characters_still(island, false);
}
