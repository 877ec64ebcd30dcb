// Sweeping each path to where the pull would put its rider, and correcting the pull.
#include "constraint/predict.h"
#include "constraint/positions.h"
#include "constraint/segments.h"
#include "constraint/strands.h"
#include "path/move.h"
#include "path/tighten.h"

enum { MOST_SWEEP_TRIES = 3 };

static hw_vec3 next_slot(const hw_island *island, const hw_row *row, const hw_path_editor *editor,
                         double h) {
    const hw_member *rider = hw_row_rider(row);
    hw_pose pose =
        rider ? rider->next_pose : hw_editor_body_pose(editor, row->rope->rider, island->time + h);
    return hw_to_world(&pose, row->rope->slot);
}

static bool glide_on(const hw_island *island, hw_row *row, double h, double glide_time,
                     hw_path_editor *editor) {
    hw_glide glide;
    return hw_rope_begin_glide(row->rope, editor, &glide) &&
           hw_glide_to(&glide, next_slot(island, row, editor, h), glide_time);
}

/// Sweeps the row's path from the start of the substep to the members' next poses.
static void predict_path(const hw_island *island, hw_row *row, double h, hw_path_editor *editor) {
    hw_rope *rope = row->rope;
    HW_ASSERT(row->predicts && rope->has_predicted);
    hw_rope_edit_ahead(editor, island->context, rope, &rope->predicted);
    editor->time = island->time;
    editor->sweeps = row->sweeps;
    editor->pulled = true;
    if (glide_on(island, row, h, h, editor)) {
        editor->time += h;
    } else {
        hw_goals goals;
        hw_rope_find_goals(rope, editor, island->time + h, &goals);
        editor->slide_left = editor->tolerances->slide_speed * h;
        hw_advance_shapes(editor, island->time + h, &goals);
        hw_tighten(editor);
    }
    row->sweeps = editor->sweeps;
}

/// By how much the swept path is longer than the segments say.
static double swept_bias(const hw_island *island, const hw_row *row, const hw_path_editor *editor,
                         double h, double *swept) {
    *swept = hw_rope_measure(row->rope, editor, next_slot(island, row, editor, h), false);
    return *swept - hw_row_forecast(island, row, h).length;
}

static void keep_prediction(const hw_island *island, hw_row *row, const hw_path_editor *editor,
                            double h) {
    if (row->strands) {
        double swept = 0;
        hw_credit_sliding(row, swept_bias(island, row, editor, h, &swept));
    }
    hw_editor_store(editor, &row->rope->predicted);
    hw_row_find_segments(row, editor, false);
    // A predicted path meets no shape that a pull could move, so the row has no new members.
    for (uint32_t i = 0; i < 2 * row->segment_count; i++) {
        const hw_body *body = hw_context_pushed_body(island->context, hw_row_end(row, i)->body);
        hw_row_end(row, i)->member =
            body && body->member != HW_NONE ? &island->all_members[body->member] : NULL;
    }
    if (row->strands) {
        hw_find_grips(row, editor);
    }
    row->rubbed = editor->rubbed;
}

/// Whether the swept length shows that the pull must be solved again. Sets the bias for that.
static bool sweep_disagrees(const hw_island *island, hw_row *row, const hw_path_editor *editor,
                            double h) {
    double swept = 0;
    double bias = swept_bias(island, row, editor, h, &swept);
    double tolerance = island->context->tolerances.stretch;
    bool matters = hw_row_peak_impulse(row) > 0 ||
                   swept > hw_row_limit(row, row->reeled_length, h) + tolerance;
    // Most of the budget is kept for the sweeps that must be made.
    bool affordable =
        row->rope->tuning.wrap_budget == 0 || row->sweeps < row->rope->tuning.wrap_budget / 4;
    if (!hw_row_holds(row) || !matters || !affordable || hw_abs(bias - row->bias) <= tolerance) {
        return false;
    }
    row->bias = bias;
    return true;
}

/// With only one rope, the editor still holds the last try, and the next can go on from that.
static void solve_along_lone_path(const hw_island *island, hw_row *row, double h) {
    bool moves_more =
        island->members && (island->members->next || island->members != hw_row_rider(row));
    hw_path_editor editor;
    predict_path(island, row, h, &editor);
    for (uint32_t tries = 1; tries < MOST_SWEEP_TRIES && sweep_disagrees(island, row, &editor, h);
         tries++) {
        hw_solve_positions(island, h);
        if (moves_more || editor.stuck != HAWSER_REASON_NONE) {
            predict_path(island, row, h, &editor);
        } else if (!glide_on(island, row, h, 0, &editor)) {
            // The slot has only come along its span, which leaves the bends nearly where they were.
            editor.stuck = hw_move_end(&editor, HW_SLOT_END, next_slot(island, row, &editor, h));
        }
        row->sweeps = editor.sweeps;
    }
    keep_prediction(island, row, &editor, h);
}

static bool any_sweep_disagrees(const hw_island *island, double h) {
    bool any = false;
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->predicts) {
            hw_path_editor editor;
            predict_path(island, row, h, &editor);
            any |= sweep_disagrees(island, row, &editor, h);
        }
    }
    return any;
}

/// The segments take bends for fixed pivots, but bends slide, come and go. So the path is swept to
/// the answer, and the difference corrects the next try. Tightening is not continuous, so the tries
/// would not converge if one tightened what the last had left.
void hw_correct_along_paths(const hw_island *island, double h) {
    if (island->row_count == 1 && island->rows->predicts) {
        solve_along_lone_path(island, island->rows, h);
        return;
    }
    for (uint32_t tries = 1; tries < MOST_SWEEP_TRIES && any_sweep_disagrees(island, h); tries++) {
        hw_solve_positions(island, h);
    }
    for (hw_row *row = island->rows; row; row = row->next) {
        if (row->predicts) {
            hw_path_editor editor;
            predict_path(island, row, h, &editor);
            keep_prediction(island, row, &editor, h);
        }
    }
}
