// Bringing a rope's path to where the bodies really are, and acting on what that shows.
#include "rope/settle.h"

#include "path/advance_shapes.h"
#include "path/move.h"
#include "path/overlap.h"
#include "rope/coil.h"
#include "rope/guides.h"
#include "rope/lay.h"
#include "rope/surface.h"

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
/// rope on its side; unless they come `late`.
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

/// Starts from the predicted path if the game made the offered move, and else from the true one.
static hw_rope_view work_out_present(const hw_step_context *context, hw_rope *rope,
                                     hw_path_editor *editor) {
    hw_rope_view view = {.anchor = hw_rope_anchor(context, rope),
                         .slot = hw_rope_slot(context, rope)};
    const hw_body *rider = &context->bodies[rope->rider];
    const hw_body *held = hw_context_body(context, rope->anchor_body);
    double offer_error = context->tolerances.offer_error;
    bool keeps_predicted = rope->has_predicted && hw_body_is_within(rider, offer_error) &&
                           hw_body_is_within(held, offer_error);
    for (uint32_t i = 0; i < rope->guide_count; i++) {
        keeps_predicted &=
            hw_body_is_within(hw_context_body(context, rope->guides[i].body), offer_error);
    }
    bool thaws = hw_coil_is_disturbed(context, rope);
    keeps_predicted = keeps_predicted && !thaws && !prediction_missed_a_body(context, rope, editor);
    begin_present(context, rope, editor, keeps_predicted, thaws);
    if (rope->needs_path) {
        view.anchor = rope->phase == HAWSER_PHASE_ATTACHED ? view.anchor : view.slot;
        hw_rope_lay_path(rope, editor, view.anchor, view.slot);
        hw_rope_tighten(rope, editor);
    } else if (hw_body_has_jumped(rider) || hw_body_has_jumped(held) ||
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
    if (rope->needs_path && rope->phase != HAWSER_PHASE_ATTACHED) {
        return view;
    }
    measure_rope(rope, editor, &view);
    return view;
}

/// `shape` may be HW_NONE, or have been destroyed. A null `point` stands for the anchor.
static void report_on_shape(hw_step_context *context, const hw_rope *rope, hawser_event_type type,
                            uint32_t shape, const hw_vec3 *point) {
    hawser_event event = hw_rope_event(context, rope, type, HAWSER_REASON_NONE);
    event.point = point ? *point : event.point;
    event.shape = hw_pool_id(&context->shape_pool, shape);
    event.body =
        event.shape ? hw_pool_id(&context->body_pool, context->level.shapes[shape].body) : 0;
    hw_report(&context->events, &event);
}

/// A bend that passes from one edge to the next is the same bend, so only a change in their number
/// is reported, at the first place where the two paths differ.
static void report_bends(hw_step_context *context, const hw_rope *rope,
                         const hw_path_editor *editor) {
    const hw_bend *old = rope->path.bends + editor->frozen;
    const hw_node *now = editor->nodes + 1;
    uint32_t old_count = rope->needs_path ? 0 : rope->path.bend_count - editor->frozen;
    uint32_t new_count = editor->count - 2;
    if (old_count == new_count) {
        return;
    }
    uint32_t same = 0;
    while (same < old_count && same < new_count && old[same].shape == now[same].shape &&
           old[same].edge == now[same].edge) {
        same++;
    }
    for (uint32_t i = same; i + new_count < same + old_count; i++) {
        // A newer shape may have taken the place of the one that the bend was on.
        uint32_t shape = old[i].shape;
        bool is_newer = shape != HW_NONE && context->level.shapes[shape].serial > rope->revision;
        report_on_shape(context, rope, HAWSER_EVENT_BEND_REMOVED, is_newer ? HW_NONE : shape,
                        &old[i].position);
    }
    for (uint32_t i = same; i + old_count < same + new_count; i++) {
        report_on_shape(context, rope, HAWSER_EVENT_BEND_ADDED, now[i].shape, &now[i].position);
    }
}

void hw_rope_keep(hw_step_context *context, hw_rope *rope, const hw_path_editor *editor) {
    if (editor->frozen == 0) {
        hw_coil_thaw(rope);
    }
    report_bends(context, rope, editor);
    hw_editor_store(editor, &rope->path);
    rope->has_predicted = false;
}

static void report_overlaps(hw_step_context *context, const hw_rope *rope,
                            const hw_path_editor *editor) {
    if (editor->crushed_by != HW_NONE &&
        !hw_overlaps_have(&rope->path.overlaps, editor->crushed_by)) {
        report_on_shape(context, rope, HAWSER_EVENT_CRUSH, editor->crushed_by, NULL);
    }
    for (uint32_t i = 0; i < editor->overlaps.count && i < HW_MOST_OVERLAPS; i++) {
        uint32_t shape = editor->overlaps.shapes[i];
        if (shape != editor->crushed_by && !hw_overlaps_have(&rope->path.overlaps, shape)) {
            report_on_shape(context, rope, HAWSER_EVENT_OVERLAP, shape, NULL);
        }
    }
}

static void raise_flag(hw_step_context *context, hw_rope *rope, uint32_t before, uint32_t flag,
                       hawser_event event) {
    rope->flags |= flag;
    if (!(before & flag)) {
        hw_report(&context->events, &event);
    }
}

static void judge_hold(hw_step_context *context, hw_rope *rope, const hw_rope_view *view,
                       const hw_path_editor *editor) {
    const hawser_tuning *tuning = &rope->tuning;
    uint32_t before = rope->flags;
    rope->flags = HAWSER_FLAG_ATTACHED | (editor->overlaps.count > 0 ? HAWSER_FLAG_OVERLAPPING : 0);
    HW_ASSERT(view->length >= 0 && view->path_length >= 0);
    rope->refused =
        hw_clamp(view->length - rope->length, hw_min(0, rope->reeled), hw_max(0, rope->reeled));
    rope->length = view->length;
    rope->reeled = 0;
    if (view->stalled) {
        raise_flag(context, rope, before, HAWSER_FLAG_STALLED,
                   hw_rope_event(context, rope, HAWSER_EVENT_STALL, HAWSER_REASON_BLOCKED));
    }
    rope->was_stalled = (before & HAWSER_FLAG_STALLED) || view->stalled;
    if (view->snagged) {
        hawser_event snag = hw_rope_event(context, rope, HAWSER_EVENT_SNAG, editor->stuck);
        snag.point = rope->path.slot;
        raise_flag(context, rope, before, HAWSER_FLAG_SNAGGED, snag);
    }
    bool overstretched =
        tuning->break_stretch > 0 && view->path_length - rope->length > tuning->break_stretch;
    if (overstretched && tuning->pay_out) {
        rope->length = view->path_length - (tuning->spring_hertz > 0 ? tuning->break_stretch : 0);
        overstretched = false;
    }
    hawser_reason broken = editor->lost ? editor->stuck
                           : editor->crushed_by != HW_NONE && tuning->break_on_crush
                               ? HAWSER_REASON_CRUSHED
                           : view->snagged && tuning->break_on_snag ? editor->stuck
                           : overstretched                          ? HAWSER_REASON_OVERSTRETCHED
                                                                    : HAWSER_REASON_NONE;
    if (broken != HAWSER_REASON_NONE) {
        hw_rope_let_go(context, rope, HAWSER_EVENT_BREAK, broken);
    }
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

void hw_rope_settle(hw_step_context *context, hw_rope *rope) {
    if (rope->present_at != context->changes) {
        hw_rope_find_present(context, rope);  // A rider has just let go.
    }
    const hw_rope_view view = rope->view;
    rope->just_laid = rope->needs_path;
    hw_path_editor editor;
    hw_rope_edit(&editor, context, rope, &rope->present);
    if (view.jumped) {
        hw_rope_abandon(context, rope);
        return;
    }
    report_overlaps(context, rope, &editor);
    hw_rope_keep(context, rope, &editor);
    hw_coil_follow(context, rope);
    rope->path.crushed_by = HW_NONE;
    if (rope->needs_path) {
        rope->anchor_rest = hw_context_localise(context, rope->anchor_body, rope->path.hook);
        rope->anchor = rope->phase == HAWSER_PHASE_ATTACHED ? rope->anchor : view.slot;
    }
    rope->needs_path = rope->recheck = false;
    rope->revision = context->revision;
    rope->tension = rope->anchor_tension = 0;
    if (rope->phase == HAWSER_PHASE_ATTACHED && rope->hold_in_doubt) {
        hw_rope_find_surface(context, rope, &editor);
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED && editor.overlaps.count > 0 &&
        hw_hook_is_scraped_off(rope, &editor)) {
        hw_rope_let_go(context, rope, HAWSER_EVENT_RELEASE, HAWSER_REASON_BLOCKED);
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        judge_hold(context, rope, &view, &editor);
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        hw_coil_settle(rope, &editor);
    }
}
