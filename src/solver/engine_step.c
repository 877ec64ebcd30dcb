// An engine takes one impulse for each body in a step, and moves the body by its new velocity. So
// there are no substeps and no second impulse: the pull is sized to put the next positions on the
// ropes, together with the contacts and joints that are known, and the loads that are hidden.
#include "solver/engine_step.h"

#include "constraint/forces.h"
#include "constraint/formulas.h"
#include "constraint/positions.h"
#include "constraint/predict.h"
#include "constraint/reel.h"
#include "constraint/segments.h"
#include "constraint/strands.h"
#include "solver/hidden_load.h"

/// A character's velocity is that at the start of the step. An engine's is half a step older, and
/// so is that of a character whose ground has borne its weight until now.
static bool lags(const hw_member *member) {
    return member->body->coupling == HAWSER_COUPLING_DYNAMIC || member->stands;
}

static void add_forces(const hw_island *island) {
    double h = island->dt;
    hw_hold_swings_to_planes(island);
    // A spring is judged half way through the kick.
    for (hw_member *member = island->members; member; member = member->next) {
        member->velocity.linear =
            hw_add_scaled(member->velocity.linear, member->body->gravity, lags(member) ? h / 2 : 0);
    }
    hw_island_measure(island);
    hw_add_rope_forces(island, h, h, 0.5);
    hw_add_gravity(island, h / 2);
    hw_limit_speeds(island, h);
    for (hw_member *member = island->members; member; member = member->next) {
        member->velocity = hw_twist_add(member->velocity, member->hidden);
    }
    hw_island_measure(island);
}

/// A truck may tow a crate that a wall holds, and then nothing can be met. No impulse is more than
/// would stop everything in the island and give it a great acceleration besides.
static double most_engine_impulse(const hw_island *island) {
    double speed = hw_fastest_segment(island);
    for (const hw_constraint *each = island->constraints; each != island->pulls;
         each = each->next) {
        speed = hw_max(speed, each->normal ? 0 : each->demand);
    }
    return island->mass *
           (2 * speed + island->context->tolerances.engine_acceleration * island->dt);
}

static double reeling_speed(const hw_island *island, const hw_row *row) {
    double wound = hw_min(row->length, row->rope->length) - row->reeled_length;
    return hw_clamp(wound / island->dt, 0, hw_max(0, row->rope->reel_speed));
}

/// A span that turns must be drawn in for the next positions to be on the rope. In a steady swing
/// that is as fast as the rope was lengthening before the pull, and does no work. Any faster would
/// make energy, as when a short span turns further than one step can follow. The rope stretches
/// instead.
static double most_closing_speed(const hw_island *island, const hw_row *row) {
    const hw_tolerances *tolerances = &island->context->tolerances;
    const hw_rope *rope = row->rope;
    double h = island->dt;
    double swing = 0;
    for (uint32_t i = 0; i < row->segment_count; i++) {
        const hw_segment *segment = &row->segments[i];
        double across = hw_length(hw_across(segment->relative, segment->direction));
        swing += across * h < HW_MOST_FORCED_TURN * segment->length
                     ? across * across * h / (2 * segment->length)
                     : 0;
    }
    // A swing that begins just taut has no lengthening to go by.
    const double first_swing_margin = 1.1;  // For the estimate's error.
    bool begins = !rope->taut && hw_abs(row->length - rope->length) < tolerances->stretch;

    return hw_max(row->outward, begins ? first_swing_margin * swing : 0) +
           hw_max(0, row->recovery) + tolerances->standard_gravity * h;
}

/// Likewise a rod parts its ends no faster than they were closing, or than its reel pays out.
static double least_demand(const hw_island *island, const hw_row *row, double margin) {
    double paying_out = hw_max(0, row->reeled_length - row->rope->length) / island->dt;
    double parting = hw_max(0, -row->outward) + hw_max(0, -row->recovery) +
                     island->context->tolerances.standard_gravity * island->dt + paying_out;
    return row->rope->tuning.rod ? row->outward - paying_out - margin * parting : -HW_HUGE;
}

static void set_up_constraints(const hw_island *island) {
    const double leverage = 100;  // A contact or joint may bear this many times a rope's impulse.
    double h = island->dt;
    for (hw_constraint *each = island->constraints; each != island->pulls; each = each->next) {
        each->impulse = 0;
        each->demand = ((const hw_link *)each)->rate - hw_constraint_rate(each);
    }
    double most = most_engine_impulse(island);
    for (hw_constraint *each = island->constraints; each != island->pulls; each = each->next) {
        const hw_link *link = (const hw_link *)each;
        hw_constraint_ask(each, each->demand, hw_max(link->min_force * h, -leverage * most),
                          hw_min(link->max_force * h, leverage * most));
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        hw_row_begin_solve(row, h, most);
        // A load that is held may yet have fallen for a step.
        hw_guess_slips(row, island->context->tolerances.standard_gravity * h);
        row->least_demand = least_demand(island, row, 1);
        row->most_demand = row->outward + most_closing_speed(island, row);
        row->most_reeling = 2 * reeling_speed(island, row);
        row->pull.knee = hw_stalling_tension(row->rope, hw_engine_reel_force(island, row)) * h;
    }
}

/// The work of the pulls is each impulse times the mean of its rope's closing speeds before and
/// after. One rope may have slowed a light body that another throws, so the sum is checked as well.
/// If it is too great, the ropes only stop lengthening.
static void forbid_work(const hw_island *island) {
    double allowed = 0;
    double done = 0;
    for (const hw_row *row = island->rows; row; row = row->next) {
        double way = row->pull.impulse < 0 ? -1 : 1;
        double impulse = way * row->pull.impulse;
        double recovery = hw_max(0, way * row->recovery);
        // Taking stretch up may lift a weight, but not ride on a blow.
        double lifting =
            impulse > 0 && row->pull.inverse_mass > 0
                ? hw_island_weight(island) * island->dt + recovery / row->pull.inverse_mass
                : 0;
        double demand = way > 0 ? row->most_demand : -row->least_demand;
        allowed += impulse * (demand + hw_min(way * row->outward, 0)) +
                   hw_clamp(row->pull.knee, 0, impulse) * row->most_reeling -
                   hw_max(0, impulse - lifting) * recovery;
        done += row->pull.impulse * hw_constraint_response(&row->pull);
    }
    if (done <= hw_max(allowed, 0)) {
        return;
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        row->most_demand = row->outward;
        row->least_demand = least_demand(island, row, 0);
        row->most_reeling = reeling_speed(island, row);
    }
    hw_solve_positions(island, island->dt);
}

/// The speed whose energy is that of a change of velocity and spin.
static double speed_of(const hw_member *member, hw_twist change) {
    const hw_body *body = member->body;
    double turning =
        member->turns ? hw_dot(change.angular, hw_tensor_apply(body->inertia, member->pose.rotation,
                                                               change.angular))
                      : 0;
    return hw_sqrt(hw_length_squared(change.linear) + hw_max(0, turning) / body->mass);
}

/// The engine will give all of a saturated motor's impulse whatever we do, so none is passed on.
static void leave_motors_to_engine(const hw_island *island, hw_constraint *reactions) {
    for (hw_constraint *each = reactions; each != island->touches; each = each->next) {
        const hw_link *link = (const hw_link *)each;
        if (!each->normal && (each->impulse == link->min_force * island->dt ||
                              each->impulse == link->max_force * island->dt)) {
            hw_constraint_push(each, each->impulse);
            each->impulse = 0;
        }
    }
    for (hw_member *member = island->members; member; member = member->next) {
        member->pulled = hw_twist_add_scaled(member->pulled, member->push, -1);
    }
}

/// An engine that lost a contact for one step, or was slow to solve it, would throw a light body
/// with the whole pull. So most of the reactions go to the bodies along with the pull, and the
/// engine finds only the rest. Where ropes pull gently it finds them all.
static void apply_solution(const hw_island *island, hw_constraint *reactions) {
    double hardest_pull = 0;
    double hardest_reaction = 0;
    hw_apply_pushes(island->members);
    leave_motors_to_engine(island, reactions);
    hw_push_impulses(island->members, reactions, island->touches);
    for (hw_member *member = island->members; member; member = member->next) {
        hardest_pull = hw_max(
            hardest_pull, speed_of(member, hw_twist_add_scaled(member->pulled, member->push, -1)));
        hardest_reaction = hw_max(hardest_reaction, speed_of(member, member->push));
    }
    double gentle = island->context->tolerances.gentle_speed;
    double left = gentle / hw_max(gentle, hw_min(hardest_pull, hardest_reaction));
    for (hw_member *member = island->members; member; member = member->next) {
        member->pulled = hw_twist_add_scaled(member->pulled, member->push, -left);
        member->pose = member->next_pose;
    }
    hw_clear_pushes(island->members);
}

/// An engine's gyroscopic step can blow up at a spin that it cannot follow, so ropes give none.
static void limit_spin(hw_member *member, double h) {
    const double most_turn = 1;  // Radians in a step.
    hw_vec3 spin = member->velocity.angular;
    hw_vec3 limited = hw_limit(spin, hw_max(most_turn / h, hw_length(member->body->spin)));
    member->velocity.angular = limited;
    member->pulled.angular = hw_add(member->pulled.angular, hw_sub(limited, spin));
}

static void offer_to_engine(const hw_member *member) {
    hw_body *body = member->body;
    body->expected = member->pose;
    body->expected_velocity = member->velocity.linear;
    body->expected_spin = member->velocity.angular;
    body->hidden = member->hidden;
    body->pull = member->pulled.linear;
    body->angular_impulse =
        hw_tensor_apply(body->inertia, body->pose.rotation, member->pulled.angular);
}

/// A character's hidden load comes from its own controller, so it is left out of the offer.
static void offer_to_controller(const hw_island *island, const hw_member *member) {
    hw_body *body = member->body;
    double h = island->dt;
    hw_vec3 mean = hw_sub(member->velocity.linear, member->hidden.linear);
    body->expected = (hw_pose){hw_add_scaled(hw_add(body->pose.position, body->shift), mean, h),
                               body->pose.rotation};
    body->expected_velocity = hw_add_scaled(mean, body->gravity, member->stands ? 0 : h / 2);
}

/// A character's flags depend on what ropes and hooks do to it, and not on its contacts.
static void note_pulls_on_characters(const hw_island *island) {
    hw_push_impulses(island->members, island->pulls, NULL);
    for (hw_member *member = island->members; member; member = member->next) {
        member->body->pull = hw_add(member->pulled.linear, member->push.linear);
    }
}

void hw_take_engine_step(hw_island *island) {
    HW_ASSERT(island->members && island->time == 0);
    const double h = island->dt;
    hw_constraint *reactions = island->constraints;
    hw_island_measure(island);
    hw_place_excess(island);
    hw_expect_hidden_loads(island);
    hw_limit_whirls(island, h);
    hw_catch_ropes(island, h);
    hw_plan_reels(island, h, h);
    add_forces(island);

    set_up_constraints(island);
    hw_solve_damped_positions(island, h, h);
    for (hw_row *row = island->rows; row; row = row->next) {
        row->yielding |= row->pull.most > 0 && hw_row_peak_impulse(row) >= row->pull.most;
    }
    forbid_work(island);
    hw_correct_along_paths(island, h);
    note_pulls_on_characters(island);
    hw_push_impulses(island->members, island->constraints, NULL);
    apply_solution(island, reactions);

    for (hw_member *member = island->members; member; member = member->next) {
        limit_spin(member, h);
    }
    island->time = h;
    hw_island_measure(island);
    for (hw_row *row = island->rows; row; row = row->next) {
        row->rope->lent_speed += row->pull.impulse > 0 ? hw_max(0, row->recovery) : 0;
    }
    hw_wind_reels(island, h);
    hw_break_overloaded_rows(island);
    for (const hw_member *member = island->members; member; member = member->next) {
        if (member->body->coupling == HAWSER_COUPLING_DYNAMIC) {
            offer_to_engine(member);
        } else {
            offer_to_controller(island, member);
        }
    }
}
