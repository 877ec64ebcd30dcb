// Looking ahead: sweeping each path to where the pull would put its rider, and correcting the pull.
#include "rope/island.h"

enum { MOST_SWEEP_TRIES = 3 };

/// Sweeps the row's path from the start of the substep to the movers' next poses.
static hw_tracer sweep_ahead(const hw_island *island, hw_row *row, double h, hw_gauge *gauge) {
    const hw_rope *rope = row->rope;
    hw_tracer tracer = hw_rope_tracer(island->space, rope, &rope->ahead);
    tracer.time = island->time;
    tracer.sweeps = row->sweeps;
    const hw_mover *rider = row->strands[row->gauge.link_count - 1].movers[1];
    hw_pose rider_pose =
        rider ? rider->next_pose : hw_tracer_body_pose(&tracer, rope->rider, island->time + h);
    hw_pose anchor_pose = hw_tracer_body_pose(&tracer, rope->anchor_body, island->time + h);
    hw_vec3 slot = hw_to_world(&rider_pose, rope->slot);
    hw_carry(&tracer, island->time + h, rope->anchor_body, hw_to_world(&anchor_pose, rope->lifted),
             slot);
    hw_tighten(&tracer);
    hw_gauge_path(gauge, rope, &tracer, slot, false);
    row->sweeps = tracer.sweeps;
    return tracer;
}

static void keep_sweep(hw_row *row, const hw_tracer *tracer, const hw_gauge *gauge) {
    hw_mover *rider = row->strands[row->gauge.link_count - 1].movers[1];
    hw_tracer_store(tracer, &row->rope->ahead);
    row->gauge = *gauge;
    // A row that looks ahead moves only its rider in this step, whatever it comes to bend round.
    for (uint32_t i = 0; i < gauge->link_count; i++) {
        row->strands[i].movers[0] = row->strands[i].movers[1] = NULL;
    }
    row->strands[gauge->link_count - 1].movers[1] = rider;
}

/// Whether the swept length shows that the pull must be solved again. Sets the bias for that.
static bool sweep_disagrees(const hw_island *island, hw_row *row, double swept, double h) {
    double tolerance = island->space->tolerances.stretch;
    double bias = swept - hw_row_forecast(island, row, h).length;
    bool matters = row->impulse > 0 || swept > hw_row_limit(row, row->reeled_length, h) + tolerance;
    bool affordable =
        row->rope->tuning.wrap_budget == 0 || row->sweeps < row->rope->tuning.wrap_budget / 4;
    if (!hw_row_is_live(row) || !matters || !affordable || hw_abs(bias - row->bias) <= tolerance) {
        return false;
    }
    row->bias = bias;
    return true;
}

/// The links take bends for fixed pivots, but bends slide, come and go. So the path is swept to the
/// answer, and the difference corrects the next try. Each try starts from the same path, because
/// tightening is not continuous and the tries would not converge otherwise.
void hw_solve_along_paths(const hw_island *island, double h) {
    hw_solve_positions(island, h, true);
    bool again = true;
    for (uint32_t tries = 1; tries < MOST_SWEEP_TRIES && again; tries++) {
        again = false;
        for (hw_row *row = island->rows; row; row = row->next) {
            if (!row->looks_ahead) {
                continue;
            }
            hw_gauge gauge;
            hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
            again |= sweep_disagrees(island, row, gauge.length, h);
            if (!again && island->row_count == 1) {
                keep_sweep(row, &tracer, &gauge);
                return;
            }
        }
        if (again) {
            hw_solve_positions(island, h, false);
        }
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->looks_ahead) {
            hw_gauge gauge;
            hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
            keep_sweep(row, &tracer, &gauge);
        }
    }
}
