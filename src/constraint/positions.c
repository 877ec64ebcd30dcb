// The pull that puts an island's next positions on its ropes.
#include "constraint/positions.h"
#include "constraint/damping.h"
#include "constraint/grips.h"
#include "constraint/segments.h"
#include "constraint/strands.h"

/// A Newton step that gains nothing is cut to this share of itself.
static const double backtrack_share = 0.25;

/// Newton's method stops at this many times the error that the impulses' precision leaves.
static const double newton_room = 10;

enum { MOST_NEWTON_STEPS = 16, MOST_BACKTRACKS = 10 };

/// Turns what the forecast says is left to do into demands. Returns the square of the distance by
/// which the row's impulses miss them.
static double demand_position(const hw_island *island, hw_row *row, double h) {
    const hw_rope *rope = row->rope;
    hw_forecast forecast = hw_row_forecast(island, row, h);
    double given = hw_constraint_response(&row->pull);
    double length = forecast.length + row->bias;
    double slope = hw_max(forecast.alignment, HW_LEAST_ALIGNMENT);
    // A rod that pushes harder than its reel can only holds.
    double wound = rope->tuning.rod ? hw_min(row->reeled_length, rope->length) : row->reeled_length;
    double to_reel = (length - hw_row_limit(row, wound, h)) / slope;
    double wanted_hold = (length - hw_row_limit(row, hw_max(row->reeled_length, rope->length),
                                                row->reel_recovers ? 0 : h)) /
                         slope;
    double most = (row->most_demand - given) * h;
    double least = (row->least_demand - given) * h;
    to_reel = hw_max(hw_min(to_reel, most + row->most_reeling * h), least);
    double to_hold = hw_max(hw_min(wanted_hold, most), least);
    row->pull.demand = given + hw_min(to_reel, forecast.room) / h;
    row->pull.firm_demand = given + hw_min(to_hold, forecast.room) / h;
    if (row->strands) {
        double forgone = hw_row_holds(row) ? wanted_hold - hw_min(to_hold, forecast.room) : 0;
        hw_share_positions(row, h, slope, (row->bias / slope - forgone) / h);
        return hw_strands_miss(row) * h * h;
    }
    double stride = row->pull.inverse_mass * h;
    double wanted = hw_max(hw_min(to_reel, (row->pull.knee - row->pull.impulse) * stride), to_hold);
    double miss = hw_clamp(wanted, (row->pull.least - row->pull.impulse) * stride,
                           (row->pull.most - row->pull.impulse) * stride);
    return miss * miss;
}

/// Returns the sum for all rows.
static double demand_positions(const hw_island *island, double h) {
    double missed = 0;
    hw_find_next_poses(island, h, 0);
    for (hw_row *row = island->rows; row; row = row->next) {
        row->pull.impulse = hw_row_impulse(row, row->segment_count - 1);
        if (row->strands || (hw_row_holds(row) && row->pull.inverse_mass > 0)) {
            missed += demand_position(island, row, h);
        } else {
            hw_constraint_ask(&row->pull, 0, 0, 0);
        }
    }
    return missed;
}

/// Goes `share` of the way from the last accepted impulses to the present ones.
static void shorten_newton_step(const hw_island *island, double share) {
    for (hw_constraint *each = island->constraints; each; each = each->next) {
        each->impulse = each->accepted + (each->impulse - each->accepted) * share;
    }
    hw_push_impulses(island->members, island->constraints, NULL);
}

/// Newton's method, taking only steps that help: ropes that pull against each other can ask for
/// what no position gives, and then the nearest must do.
void hw_solve_positions(const hw_island *island, double h) {
    const double enough = newton_room * island->precision * h;
    double missed = demand_positions(island, h);
    for (uint32_t i = 0; i < MOST_NEWTON_STEPS && missed > enough * enough; i++) {
        for (hw_constraint *each = island->constraints; each; each = each->next) {
            each->accepted = each->impulse;
        }
        hw_solve_pulls(island, island->constraints);
        double before = missed;
        missed = demand_positions(island, h);
        for (uint32_t backtracks = 1; !(missed < before); backtracks++) {
            shorten_newton_step(island, backtracks < MOST_BACKTRACKS ? backtrack_share : 0);
            missed = demand_positions(island, h);
            if (backtracks == MOST_BACKTRACKS) {
                return;
            }
        }
    }
}

void hw_solve_damped_positions(hw_island *island, double h, double duration) {
    if (island->has_leverage || island->takes_engine_step) {
        demand_positions(island, h);
        hw_solve_pulls(island, island->constraints);
        if (hw_add_dampers(island, h, duration)) {
            hw_solve_pulls(island, island->constraints);
        }
    }
    hw_solve_positions(island, h);
}
