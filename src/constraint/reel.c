#include "constraint/reel.h"

#include "constraint/forces.h"
#include "constraint/formulas.h"
#include "constraint/segments.h"
#include "constraint/strands.h"

double hw_engine_reel_force(const hw_island *island, const hw_row *row) {
    const hw_rope *rope = row->rope;
    if (rope->tuning.reel_force > 0 || row->pull.inverse_mass == 0) {
        return rope->tuning.reel_force;
    }
    return island->context->tolerances.engine_reel_acceleration / row->pull.inverse_mass +
           2 * hw_max(hw_island_weight(island), hw_abs(rope->resting_tension));
}

void hw_plan_reels(const hw_island *island, double h, double fall) {
    bool has_poses = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        double path = HW_HUGE;
        if (row->rope->reel_speed > 0 && row->rope->tuning.slack_reel_factor > 1 &&
            !row->rope->tuning.rod) {
            if (!has_poses) {
                hw_find_next_poses(island, h, fall);
                has_poses = true;
            }
            path = hw_row_forecast(island, row, h).length + island->context->tolerances.stretch / 2;
        }
        row->total_before = row->total;
        row->bias = row->pull.impulse = 0;
        row->most_demand = HW_HUGE;
        row->least_demand = -HW_HUGE;
        row->pull.likely = hw_row_is_at_limit(island, row);
        row->reeled_length = hw_reeled_length(row->rope, row->rope->length, h, path);
    }
}

static void wind_spring(hw_row *row, double h) {
    hw_rope *rope = row->rope;
    const hawser_tuning *tuning = &rope->tuning;
    bool overloaded = tuning->reel_force > 0 &&
                      row->total + row->sprung - row->total_before > tuning->reel_force * h;
    if (overloaded && row->reeled_length < rope->length) {
        row->stalled = true;
    } else {
        rope->length = row->reeled_length;
    }
    if (tuning->break_stretch > 0 && row->length - rope->length > tuning->break_stretch) {
        row->broken = tuning->pay_out ? HAWSER_REASON_NONE : HAWSER_REASON_OVERSTRETCHED;
        rope->length = tuning->pay_out ? row->length - tuning->break_stretch : rope->length;
    }
}

static void wind_rigid(const hw_island *island, hw_row *row, double h) {
    const double knee_rounding = 1e-12;  // An impulse within this share of the knee is at it.
    hw_rope *rope = row->rope;
    double before = rope->length;
    rope->length = row->reeled_length;
    // Ropes that fight pass over-length to and fro, and a reel must not wind that in as well.
    bool may_fight = island->has_leverage && !island->takes_engine_step;
    double achieved = row->length - (may_fight ? 0 : hw_row_allowance(row, h));
    double way = row->reeled_length < before ? 1 : -1;
    bool drives = row->reeled_length < before || (rope->tuning.rod && row->reeled_length > before);
    double past_knee = way * (row->pull.impulse - row->pull.knee);
    if (drives && (past_knee >= -knee_rounding * hw_abs(row->pull.impulse) ||
                   way * (achieved - row->reeled_length) > island->context->tolerances.stretch)) {
        // A reel that is overcome winds nothing, not even what the solve has missed by.
        bool overcome = past_knee > knee_rounding * hw_abs(row->pull.impulse);
        rope->length = overcome ? before
                                : hw_clamp(achieved, hw_min(row->reeled_length, before),
                                           hw_max(row->reeled_length, before));
        row->stalled |= way * (before - rope->length) < island->context->tolerances.still * h;
    }
    row->shortening = drives ? before - rope->length : 0;
    rope->reeled += row->shortening;
    rope->taut = hw_row_peak_impulse(row) > 0 || rope->tuning.rod;
    row->excess = hw_row_excess(row, island->context->tolerances.stretch);
}

void hw_wind_reels(const hw_island *island, double h) {
    for (hw_row *row = island->rows; row; row = row->next) {
        hw_equalise_strands(row);
        hw_row_count_impulses(row, 1);
        if (row->rigid) {
            wind_rigid(island, row, h);
        } else if (row->broken == HAWSER_REASON_NONE) {
            wind_spring(row, h);
        }
        if (row->strands) {
            hw_record_grips(row, h);
        }
    }
}
