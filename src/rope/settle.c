#include "rope/settle.h"

#include "rope/coil.h"
#include "rope/present.h"
#include "rope/surface.h"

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

static hawser_reason reason_to_break(const hawser_tuning *tuning, const hw_path_editor *editor,
                                     bool snagged, bool overstretched) {
    if (editor->lost) {
        return editor->stuck;
    }
    if (editor->crushed_by != HW_NONE && tuning->break_on_crush) {
        return HAWSER_REASON_CRUSHED;
    }
    if (snagged && tuning->break_on_snag) {
        return editor->stuck;
    }
    return overstretched ? HAWSER_REASON_OVERSTRETCHED : HAWSER_REASON_NONE;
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
    hawser_reason broken = reason_to_break(tuning, editor, view->snagged, overstretched);
    if (broken != HAWSER_REASON_NONE) {
        hw_rope_let_go(context, rope, HAWSER_EVENT_BREAK, broken);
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
