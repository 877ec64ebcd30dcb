#include "rope/present.h"

#include "path/overlap.h"
#include "rope/coil.h"
#include "rope/guides.h"
#include "rope/lay.h"

/// A reel that loses more than this share of a step's winding to a blocked body is stalled.
static const double stalled_share = 0.9;

static void meet_new_shapes(const hw_rope *rope, hw_path_editor *editor) {
    if (editor->revision != editor->context->revision) {
        editor->revision = editor->context->revision;
        editor->was_clear = false;
        if (hw_rope_meets_shapes(editor->context, rope)) {
            hw_find_overlaps(editor, rope->revision);
        }
        hw_embed_path(editor, rope->revision);
    }
}

/// New shapes are there from the start of the move, so that one which replaces another keeps the
/// rope on its side. With `late` they appear only at its end.
static void follow_bodies(const hw_rope *rope, hw_path_editor *editor, hw_pose_source poses,
                          bool late) {
    const hw_step_context *context = editor->context;
    editor->poses = poses;
    editor->revision = rope->revision;
    editor->slide_left =
        poses == HW_FROM_PREVIOUS ? context->tolerances.slide_speed * context->last_dt : 0;
    hw_free_lost_bends(editor);
    hw_free_lost_guides(rope, editor);
    for (uint32_t i = 1;
         i + 1 < editor->count && (rope->recheck || rope->revision != context->revision); i++) {
        editor->tight &= editor->nodes[i].stop == 0;
        editor->nodes[i].stop = 0;
        editor->nodes[i].wedged = false;
    }
    if (!late) {
        meet_new_shapes(rope, editor);
    }
    if (rope->recheck) {
        hw_find_overlaps(editor, 0);
        hw_embed_path(editor, editor->revision);
    }
    hw_goals goals;
    hw_rope_find_goals(rope, editor, 1, &goals);
    hw_rope_advance(rope, editor, 1, &goals);
    meet_new_shapes(rope, editor);
    HW_VALIDATE(!hw_rope_meets_shapes(context, rope) || hw_path_kept_its_guard(editor));
}

static bool is_snagged(const hw_path_editor *editor, hw_vec3 slot) {
    double gap = hw_distance(editor->nodes[editor->count - 1].position, slot);
    return editor->stuck != HAWSER_REASON_NONE &&
           gap > (editor->stuck == HAWSER_REASON_BLOCKED ? editor->tolerances->held_back
                                                         : editor->tolerances->landing);
}

static void measure_rope(const hw_rope *rope, const hw_path_editor *editor, hw_rope_view *view) {
    view->path_length = view->length = hw_rope_measure(rope, editor, view->slot, view->snagged);
    if (rope->phase != HAWSER_PHASE_ATTACHED || hw_rope_spools(rope) ||
        (rope->needs_path && rope->length == 0)) {
        return;
    }
    // What the reel wound against a body that could not come is given back, so it never winds up.
    double way = rope->reeled < 0 ? -1 : 1;
    double refused = hw_clamp(
        way * (view->path_length - rope->length - rope->excess) - editor->tolerances->rounding, 0,
        way * rope->reeled);
    view->length = hw_max(0, rope->length + way * refused);
    view->stalled = refused > stalled_share * way * rope->reeled;
}

/// Whether a dynamic body is near, which the predicted path has taken no notice of.
static bool prediction_missed_a_body(const hw_step_context *context, const hw_rope *rope,
                                     hw_path_editor *editor) {
    if (context->carried_shape_count == 0 || context->previewed != HW_NONE) {
        return false;
    }
    hw_rope_edit(editor, context, rope, &rope->predicted);
    editor->filter.skipped_mounts |= HW_ON_IMMOVABLE;
    const hw_path *old = &rope->path;
    bool alike = old->bend_count == rope->predicted.bend_count;
    hw_box box = hw_box_including(hw_box_including(hw_editor_box(editor), old->hook), old->slot);
    double reach = hw_max(hw_distance(old->hook, rope->predicted.hook),
                          hw_distance(old->slot, rope->predicted.slot));
    for (uint32_t i = old->frozen; i < old->bend_count; i++) {
        hw_vec3 point = old->bends[i].position;
        box = hw_box_including(box, point);
        reach = alike ? hw_max(reach, hw_distance(point, rope->predicted.bends[i].position)) : 0;
    }
    return hw_carried_shapes_are_near(editor, box, alike ? reach : HW_HUGE);
}

/// Takes the path to the slot if nothing else has changed, and that is uneventful.
static bool follow_slot(hw_rope *rope, hw_path_editor *editor, hw_vec3 slot, bool predicted) {
    const hw_step_context *context = editor->context;
    if (rope->anchor_body != HW_NONE || rope->guide_count > 0 || rope->recheck ||
        rope->revision != context->revision || editor->stuck != HAWSER_REASON_NONE ||
        !hw_rope_meets_shapes(context, rope)) {
        return false;
    }
    double rounding = context->tolerances.rounding;
    if (predicted && hw_distance_squared(editor->nodes[editor->count - 1].position, slot) <=
                         rounding * rounding) {
        return hw_equal(editor->nodes[0].position, hw_rope_path_start(rope, editor->frozen)) &&
               (context->carried_shape_count == 0 ||
                !hw_carried_shapes_are_near(editor, hw_editor_box(editor), 0));
    }
    hw_glide glide;
    return hw_rope_begin_glide(rope, editor, &glide) && hw_glide_to(&glide, slot, 0);
}

static void begin_present(const hw_step_context *context, const hw_rope *rope,
                          hw_path_editor *editor, bool predicted, bool thaws) {
    hw_rope_edit(editor, context, rope, predicted ? &rope->predicted : &rope->path);
    if (thaws) {
        hw_coil_thaw_editor(rope, editor, &rope->coil.frame);
    }
}

static bool made_offered_moves(const hw_step_context *context, const hw_rope *rope) {
    double error = context->tolerances.offer_error;
    bool made = hw_body_is_within(&context->bodies[rope->rider], error) &&
                hw_body_is_within(hw_context_body(context, rope->anchor_body), error);
    for (uint32_t i = 0; i < rope->guide_count; i++) {
        made &= hw_body_is_within(hw_context_body(context, rope->guides[i].body), error);
    }
    return made;
}

/// Starts from the predicted path if the game made the offered move, and else from the true one.
static hw_rope_view work_out_present(const hw_step_context *context, hw_rope *rope,
                                     hw_path_editor *editor) {
    hw_rope_view view = {.anchor = hw_rope_anchor(context, rope),
                         .slot = hw_rope_slot(context, rope)};
    bool thaws = hw_coil_is_disturbed(context, rope);
    bool keeps_predicted = rope->has_predicted && made_offered_moves(context, rope) && !thaws &&
                           !prediction_missed_a_body(context, rope, editor);
    begin_present(context, rope, editor, keeps_predicted, thaws);
    if (rope->needs_path) {
        view.anchor = rope->phase == HAWSER_PHASE_ATTACHED ? view.anchor : view.slot;
        hw_rope_lay_path(rope, editor, view.anchor, view.slot);
        hw_rope_tighten(rope, editor);
    } else if (hw_body_has_jumped(&context->bodies[rope->rider]) ||
               hw_body_has_jumped(hw_context_body(context, rope->anchor_body)) ||
               hw_guide_has_jumped(context, rope)) {
        view.jumped = true;
        editor->revision = rope->revision;
        hw_free_lost_bends(editor);
        view.length = view.path_length = hw_editor_length(editor);
        return view;
    } else if (!follow_slot(rope, editor, view.slot, keeps_predicted)) {
        hw_pose_source poses = keeps_predicted ? HW_FROM_EXPECTED : HW_FROM_PREVIOUS;
        follow_bodies(rope, editor, poses, false);
        // A wall may have been built across the way that the rider has already come.
        if (editor->stuck == HAWSER_REASON_BLOCKED && rope->revision != context->revision) {
            begin_present(context, rope, editor, keeps_predicted, thaws);
            follow_bodies(rope, editor, poses, true);
        }
        hw_rope_tighten(rope, editor);
    }
    if (rope->guide_count > 0) {
        hw_lead_through_riders(rope, editor);
    }
    if (editor->overlaps.count > 0) {
        hw_end_overlaps(editor);
    }
    view.snagged = is_snagged(editor, view.slot);
    if (!rope->needs_path || rope->phase == HAWSER_PHASE_ATTACHED) {
        measure_rope(rope, editor, &view);
    }
    return view;
}

void hw_rope_find_present(const hw_step_context *context, hw_rope *rope) {
    hw_path_editor editor;
    if (rope->present_at == context->changes) {
        HW_VALIDATE(work_out_present(context, rope, &editor).path_length == rope->view.path_length);
        return;
    }
    if (rope->guide_count > 0) {
        hw_rope_find_unwrapped(context, rope);
    }
    rope->view = work_out_present(context, rope, &editor);
    hw_editor_store(&editor, &rope->present);
    rope->present_at = context->changes;
}

void hw_rope_edit_present(hw_path_editor *editor, const hw_step_context *context, hw_rope *rope) {
    hw_rope_find_present(context, rope);
    rope->read_at = context->changes;
    hw_rope_edit(editor, context, rope, &rope->present);
    if (editor->frozen > 0) {
        hw_pose frame = hw_editor_body_pose(editor, rope->anchor_body, 0);
        hw_coil_thaw_editor(rope, editor, rope->view.jumped ? &rope->coil.frame : &frame);
    }
}
