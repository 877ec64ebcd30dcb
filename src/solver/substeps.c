// Substeps are short enough that no taut span turns far, and each is a step of RATTLE. An impulse
// along the rope's present direction is sized so that the next positions are on the rope, and a
// second one along the new direction takes out the outward speed. That neither loses nor gains
// energy.
//
// Andersen, "Rattle", 1983, as the DL_POLY 3 manual gives it:
// https://wanglab.hosted.uark.edu/DLPOLY3/USRMAN3-57.html
#include "solver/substeps.h"

#include "constraint/forces.h"
#include "constraint/formulas.h"
#include "constraint/grips.h"
#include "constraint/positions.h"
#include "constraint/predict.h"
#include "constraint/reel.h"
#include "constraint/segments.h"
#include "constraint/strands.h"
#include "solver/energy.h"

enum {
    MOST_SUBSTEPS = 128,
    /// Each substep of a rope that wraps costs sweeps, so there are fewer.
    MOST_SWEPT_SUBSTEPS = 32,
    MOST_CATCH_SPLITS = 4,
    CATCH_BISECTIONS = 24,
};

/// Ropes that cannot all hold would pull against each other without limit. This is more than
/// stopping and reeling everything in the island could account for.
static double most_impulse(const hw_island *island, double h) {
    const double margin = 4;  // Leaves room for the leverage of ordinary rigging.
    return island->has_leverage ? margin * island->mass *
                                      hw_max(island->context->tolerances.reel_acceleration * h,
                                             hw_fastest_segment(island))
                                : HW_UNBOUNDED;
}

static void bound_pull(const hw_island *island, hw_row *row, double most, double duration) {
    const hw_tolerances *tolerances = &island->context->tolerances;
    double force = hw_reel_force(row->rope, island->mass,
                                 island->has_leverage ? tolerances->shared_reel_acceleration
                                                      : tolerances->reel_acceleration);
    hw_row_begin_solve(row, duration, most);
    row->pull.knee = duration * hw_stalling_tension(row->rope, force);
}

/// Finds the drift that draws over-long ropes back during the step.
static void plan_recovery(const hw_island *island) {
    double fastest = 0;
    double most = most_impulse(island, island->dt);
    for (hw_row *row = island->rows; row; row = row->next) {
        double over = hw_row_over_length(row);
        double speed = row->rope->tuning.recover_speed;
        row->excess = row->rigid ? hw_row_excess(row, island->context->tolerances.stretch) : 0;
        row->pull.likely = row->rope->taut;
        hw_row_begin_solve(row, island->dt, 0);
        bool rod = row->rope->tuning.rod;
        double demand = row->excess != 0 || rod ? hw_clamp(row->excess / island->dt, -speed, speed)
                                                : hw_min(over, 0) / island->dt;
        hw_constraint_ask(&row->pull, demand, row->rigid && rod ? -most : 0, row->rigid ? most : 0);
        if (row->strands) {
            hw_share_recovery(row);
        }
        fastest = hw_max(fastest, row->excess != 0 ? speed : 0);
    }
    if (fastest == 0) {
        return;
    }
    hw_solve_pulls(island, island->pulls);
    hw_limit_pushes(island->members, island->pulls, fastest);
    for (hw_row *row = island->rows; row; row = row->next) {
        double whole = row->excess / island->dt;
        row->recovery =
            hw_clamp(hw_constraint_response(&row->pull), hw_min(0, whole), hw_max(0, whole));
    }
    for (hw_member *member = island->members; member; member = member->next) {
        member->drift = member->push.linear;
    }
    hw_clear_pushes(island->members);
}

static double choose_substep(const hw_island *island) {
    double rate = 1 / HW_LONGEST_SUBSTEP;
    uint32_t most = MOST_SUBSTEPS;
    for (const hw_row *row = island->rows; row; row = row->next) {
        const hawser_tuning *tuning = &row->rope->tuning;
        most = row->predicts ? MOST_SWEPT_SUBSTEPS : most;
        rate = hw_max(rate, 2 * HW_PI * tuning->spring_hertz / HW_MOST_SPRING_PHASE);
        for (uint32_t i = 0; i < row->segment_count && hw_row_is_at_limit(island, row); i++) {
            const hw_segment *segment = &row->segments[i];
            const hw_member *member =
                segment->ends[1].member ? segment->ends[1].member : segment->ends[0].member;
            if (member && segment->length > 0) {
                rate = hw_max(
                    rate, hw_sqrt(hw_turn_rate_squared(segment->relative, segment->direction,
                                                       segment->length, member->body->gravity)) /
                              HW_MOST_TURN);
            }
        }
    }
    double left = island->dt - island->time;
    double most_now = hw_max(most, island->dt / HW_LONGEST_SUBSTEP) * left / island->dt;
    return left / hw_pieces(hw_min(rate * left, most_now - 0.5), MOST_SUBSTEPS);
}

static bool any_slack_row_overruns(const hw_island *island, double h) {
    bool has_poses = false;
    for (const hw_row *row = island->rows; row; row = row->next) {
        if (hw_row_holds(row) && !hw_row_is_at_limit(island, row)) {
            if (!has_poses) {
                hw_find_next_poses(island, h, h / 2);
                has_poses = true;
            }
            if (hw_row_overruns(island, row, h)) {
                return true;
            }
        }
    }
    return false;
}

/// Just short of the catch, so that it is met at its true speed.
static double time_of_catch(const hw_island *island, double h) {
    double slack = 0;
    for (uint32_t i = 0; i < CATCH_BISECTIONS; i++) {
        h /= 2;
        slack += any_slack_row_overruns(island, slack + h) ? 0 : h;
    }
    return slack;
}

/// Grips limit the two impulses of a substep together, so strands give back the first, and are
/// solved for both.
static void take_back_strands(const hw_island *island) {
    for (hw_row *row = island->rows; row; row = row->next) {
        for (uint32_t i = 0; row->strands && i < row->segment_count; i++) {
            hw_constraint_push(&row->strands[i].pull, -row->strands[i].pull.impulse);
        }
        if (row->strands) {
            hw_row_count_impulses(row, -1);
            row->sprung += row->rigid ? 0 : row->pull.impulse;
        }
    }
    hw_apply_pushes(island->members);
    hw_island_measure(island);
}

/// The second impulse. It may take back some of the first, but a rope never pushes on the whole: so
/// a jump in the path's length moves the rider without throwing it.
static void solve_velocities(const hw_island *island, double h) {
    const double most_leverage = 10;  // No push is more than this times the speed that asks for it.
    bool any = false;
    double fastest = 0;
    if (island->has_strands) {
        take_back_strands(island);
    }
    double most = most_impulse(island, h);
    for (hw_row *row = island->rows; row; row = row->next) {
        const hw_rope *rope = row->rope;
        double rate = rope->length <= row->cap ? hw_reel_rate(rope, rope->length) : 0;
        bool pulls = row->strands || (hw_row_holds(row) && (rope->taut || row->excess > 0));
        double outward = row->outward - row->rubbed / h;
        double first = row->pull.impulse;
        row->pull.demand = outward + (rope->tuning.rod ? hw_max(rate, 0) : rate);
        row->pull.firm_demand = outward + hw_min(rate, 0);
        row->pull.likely = pulls;
        bound_pull(island, row, pulls ? most : 0, row->strands ? h : h / 2);
        if (row->strands) {
            hw_share_velocities(row, h);
        } else if (!rope->tuning.rod) {
            row->pull.least = -first;
        }
        any |= pulls;
        fastest = hw_max(fastest, pulls ? hw_abs(row->pull.demand) : 0);
    }
    for (const hw_member *member = island->members; member && island->has_leverage;
         member = member->next) {
        fastest = hw_max(fastest, hw_length(member->velocity.linear) / most_leverage);
    }
    if (any) {
        hw_solve_pulls(island, island->pulls);
        if (island->has_leverage) {
            hw_limit_pushes(island->members, island->pulls, most_leverage * fastest);
        }
        hw_apply_pushes(island->members);
        for (hw_row *row = island->rows; row; row = row->next) {
            hw_row_count_impulses(row, 1);
        }
    }
}

static bool any_rope_force(const hw_island *island) {
    bool any = false;
    for (const hw_row *row = island->rows; row; row = row->next) {
        any |= !row->rigid || hw_rope_pumps(row->rope);
    }
    return any;
}

static void substep(hw_island *island, double h, double end_time) {
    hw_limit_whirls(island, h);
    hw_catch_ropes(island, h);
    hw_plan_reels(island, h, h / 2);
    hw_hold_swings_to_planes(island);
    hw_add_rope_forces(island, h / 2, h, 0);
    hw_add_gravity(island, h / 2);

    double most = most_impulse(island, h);
    for (hw_row *row = island->rows; row; row = row->next) {
        bound_pull(island, row, most, h / 2);
    }
    if (island->has_leverage) {
        hw_island_measure(island);
    }
    hw_solve_damped_positions(island, h, h / 2);
    hw_correct_along_paths(island, h);
    hw_apply_pushes(island->members);
    for (hw_member *member = island->members; member; member = member->next) {
        member->pose = member->next_pose;
    }
    island->constraints = island->pulls;
    island->time = end_time;

    hw_add_gravity(island, h / 2);
    hw_island_measure(island);
    if (any_rope_force(island)) {
        hw_add_rope_forces(island, h / 2, h, 1);
        hw_island_measure(island);
    }
    hw_wind_reels(island, h);
    solve_velocities(island, h);
    hw_limit_speeds(island, h);
    hw_break_overloaded_rows(island);
}

/// Whether a lone rider is plainly inside a wall: its centre has met a face, or is well within its
/// radius of a bend. The game's collision will stop it before that. Swinging on inside the wall
/// could come out again, and offer a move that skips the wall.
static bool rider_hit_a_wall(const hw_island *island) {
    const hw_row *row = island->rows;
    const hw_path *predicted = &row->rope->predicted;
    double radius = island->context->bodies[row->rope->rider].radius;
    return island->row_count == 1 && row->predicts && island->members && !island->members->next &&
           radius > 0 && hw_is_zero(row->rope->slot) &&
           (predicted->stuck == HAWSER_REASON_BLOCKED ||
            (predicted->bend_count > 0 && hw_row_last_segment(row)->length < radius / 2));
}

static void advance_island(hw_island *island) {
    uint32_t splits = 0;
    while (island->time < island->dt) {
        hw_island_measure(island);
        if (island->time == 0) {
            hw_place_excess(island);
            plan_recovery(island);
        }
        double left = island->dt - island->time;
        double h = choose_substep(island);
        if (splits < MOST_CATCH_SPLITS && any_slack_row_overruns(island, h)) {
            double slack_time = time_of_catch(island, h);
            h = slack_time > 0 ? slack_time : h;
            splits++;
        }
        HW_ASSERT(h > 0 && h <= left);
        hw_ledger ledger = hw_open_ledger(island);
        substep(island, h, h < left ? island->time + h : island->dt);
        hw_close_ledger(island, &ledger, h);
        if (island->time < island->dt && rider_hit_a_wall(island)) {
            island->rows->rope->has_predicted = false;
            return;
        }
    }
}

void hw_take_substeps(hw_island *island) {
    HW_ASSERT(island->rows && island->constraints == island->pulls);
    advance_island(island);
    for (hw_row *row = island->rows; row; row = row->next) {
        row->rope->lent_speed = 0;
    }
    for (const hw_member *member = island->members; member; member = member->next) {
        hw_body *body = member->body;
        HW_ASSERT(body->coupling == HAWSER_COUPLING_CHARACTER);
        body->expected = member->pose;
        body->expected_velocity = member->velocity.linear;
        body->pull = member->pulled.linear;
        body->was_lifting |= hw_dot(member->drift, hw_context_up(island->context, body)) > 0;
    }
}
