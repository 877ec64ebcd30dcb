// Looking ahead: sweeping each path to where the pull would put its rider, and correcting the pull.
#include "rope/glide.h"
#include "rope/island.h"

enum { MOST_SWEEP_TRIES = 3 };

static hw_vec3 next_slot(const hw_island *island, const hw_row *row, const hw_tracer *tracer,
                         double h) {
    const hw_mover *rider = row->strands[row->gauge.link_count - 1].movers[1];
    hw_pose pose =
        rider ? rider->next_pose : hw_tracer_body_pose(tracer, row->rope->rider, island->time + h);
    return hw_to_world(&pose, row->rope->slot);
}

/// Sweeps the row's path from the start of the substep to the movers' next poses.
static hw_tracer sweep_ahead(const hw_island *island, hw_row *row, double h, hw_gauge *gauge) {
    hw_rope *rope = row->rope;
    hw_tracer tracer;
    hw_rope_trace(&tracer, island->space, rope, &rope->ahead);
    tracer.time = island->time;
    tracer.sweeps = row->sweeps;
    hw_vec3 slot = next_slot(island, row, &tracer, h);
    if (hw_glide_to(&tracer, rope, slot, h)) {
        tracer.time += h;
    } else {
        hw_pose anchor_pose = hw_tracer_body_pose(&tracer, rope->anchor_body, island->time + h);
        hw_carry(&tracer, island->time + h, rope->anchor_body,
                 hw_to_world(&anchor_pose, rope->lifted), slot);
        hw_tighten(&tracer);
    }
    hw_gauge_path(gauge, rope, &tracer, slot, false);
    row->sweeps = tracer.sweeps;
    return tracer;
}

/// Takes the last try's path on to the corrected poses, if that is uneventful.
static bool glide_on(const hw_island *island, hw_row *row, double h, hw_tracer *tracer,
                     hw_gauge *gauge) {
    hw_vec3 slot = next_slot(island, row, tracer, h);
    if (!hw_glide_to(tracer, row->rope, slot, 0)) {
        return false;
    }
    hw_gauge_path(gauge, row->rope, tracer, slot, false);
    row->sweeps = tracer->sweeps;
    return true;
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

/// With one rope, the worker's room for a path still holds the last try.
static void solve_along_lone_path(const hw_island *island, hw_row *row, double h) {
    hw_gauge gauge;
    hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
    for (uint32_t tries = 1;
         tries < MOST_SWEEP_TRIES && sweep_disagrees(island, row, gauge.length, h); tries++) {
        hw_solve_positions(island, h, false);
        if (!glide_on(island, row, h, &tracer, &gauge)) {
            tracer = sweep_ahead(island, row, h, &gauge);
        }
    }
    keep_sweep(row, &tracer, &gauge);
}

static bool any_sweep_disagrees(const hw_island *island, double h) {
    bool any = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->looks_ahead) {
            hw_gauge gauge;
            sweep_ahead(island, row, h, &gauge);
            any |= sweep_disagrees(island, row, gauge.length, h);
        }
    }
    return any;
}

/// The links take bends for fixed pivots, but bends slide, come and go. So the path is swept to the
/// answer, and the difference corrects the next try. Tightening is not continuous, so the tries
/// would not converge if one tightened what the last had left.
void hw_solve_along_paths(const hw_island *island, double h) {
    hw_solve_positions(island, h, true);
    if (island->row_count == 1 && island->rows->looks_ahead) {
        solve_along_lone_path(island, island->rows, h);
        return;
    }
    for (uint32_t tries = 1; tries < MOST_SWEEP_TRIES && any_sweep_disagrees(island, h); tries++) {
        hw_solve_positions(island, h, false);
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->looks_ahead) {
            hw_gauge gauge;
            hw_tracer tracer = sweep_ahead(island, row, h, &gauge);
            keep_sweep(row, &tracer, &gauge);
        }
    }
}
