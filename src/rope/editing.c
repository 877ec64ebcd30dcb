// Editing and measuring a rope's path, by the rope's way of wrapping.
#include "path/move.h"
#include "path/tighten.h"
#include "rope/guides.h"

void hw_rope_edit(hw_path_editor *editor, const hw_step_context *context, const hw_rope *rope,
                  const hw_path *path) {
    HW_ASSERT(rope->phase != HAWSER_PHASE_IDLE && path->bend_count <= rope->bend_capacity);
    hw_editor_begin(editor, context, path, hw_rope_filter(rope),
                    hw_rope_most_nodes(rope, path->frozen), rope->tuning.wrap_budget);
    editor->tolerances = &rope->tolerances;
    editor->anchored = rope->phase == HAWSER_PHASE_ATTACHED;
    editor->friction = editor->anchored ? rope->tuning.friction : 0;
    if (hw_free_regions_are_current(&rope->free_regions, &context->level, editor->filter.layers)) {
        editor->free_regions = &rope->free_regions;
    }
}

void hw_rope_edit_ahead(hw_path_editor *editor, const hw_step_context *context, const hw_rope *rope,
                        const hw_path *path) {
    hw_rope_edit(editor, context, rope, path);
    editor->filter.skipped_mounts |= context->previewed == HW_NONE ? HW_ON_DYNAMIC_BODY : 0U;
}

hawser_reason hw_rope_move_end(const hw_rope *rope, hw_path_editor *editor, hw_end end,
                               hw_vec3 target) {
    if (rope->tuning.wrap == HAWSER_WRAP_APPROXIMATE) {
        return hw_move_end_by_casts(editor, end, target);
    }
    if (hw_rope_meets_shapes(editor->context, rope)) {
        return hw_move_end(editor, end, target);
    }
    editor->nodes[hw_end_index(editor, end)].position = target;
    return HAWSER_REASON_NONE;
}

void hw_rope_tighten(const hw_rope *rope, hw_path_editor *editor) {
    if (rope->tuning.wrap != HAWSER_WRAP_APPROXIMATE) {
        hw_tighten(editor);
    }
}

static hw_goal goal_on(const hw_path_editor *editor, uint32_t body, hw_vec3 local, double time,
                       uint32_t guide) {
    if (body == HW_NONE) {
        return (hw_goal){local, HW_NONE, guide};
    }
    hw_pose pose = hw_editor_body_pose(editor, body, time);
    return (hw_goal){hw_to_world(&pose, local),
                     hw_editor_sees_pulled(editor, body) ? HW_NONE : body, guide};
}

/// A guide on a surface holds the path a little off it. To aim for the guide itself would be to
/// meet that surface again in every step.
static hw_vec3 rest_of_guide(const hw_path_editor *editor, const hw_guide *guide, uint32_t node) {
    const hw_body *body = hw_context_body(editor->context, guide->body);
    if (body && hw_body_yields(body)) {
        return guide->point;
    }
    hw_pose pose = hw_editor_body_pose(editor, guide->body, editor->time);
    hw_vec3 rest = hw_to_local(&pose, editor->nodes[node].position);
    return hw_within(hw_distance(rest, guide->point), editor->tolerances->guard,
                     editor->tolerances->furthest_rest)
               ? rest
               : guide->point;
}

void hw_rope_find_goals(const hw_rope *rope, const hw_path_editor *editor, double time,
                        hw_goals *goals) {
    goals->hook =
        goal_on(editor, rope->anchor_body, hw_rope_path_start(rope, editor->frozen), time, HW_NONE);
    goals->slot = goal_on(editor, rope->rider, rope->slot, time, HW_NONE).point;
    goals->guide_count = 0;
    for (const hw_guide *guide = rope->guides; guide < rope->guides + rope->guide_count; guide++) {
        uint32_t node = hw_guide_index(editor, guide->number);
        if (node != HW_NONE) {
            goals->guides[goals->guide_count++] = goal_on(
                editor, guide->body, rest_of_guide(editor, guide, node), time, guide->number);
        }
    }
}

void hw_rope_advance(const hw_rope *rope, hw_path_editor *editor, double end_time,
                     const hw_goals *goals) {
    if (hw_rope_meets_shapes(editor->context, rope)) {
        hw_advance_shapes(editor, end_time, goals);
        return;
    }
    editor->time = end_time;
    for (const hw_goal *goal = goals->guides; goal < goals->guides + goals->guide_count; goal++) {
        editor->nodes[hw_guide_index(editor, goal->guide)].position = goal->point;
    }
    hw_rope_move_end(rope, editor, HW_HOOK_END, goals->hook.point);
    editor->stuck = hw_rope_move_end(rope, editor, HW_SLOT_END, goals->slot);
}

bool hw_rope_begin_glide(hw_rope *rope, hw_path_editor *editor, hw_glide *glide) {
    *glide = (hw_glide){.editor = editor,
                        .free_regions = &rope->free_regions,
                        .anchor = hw_rope_true_start(rope, editor->frozen),
                        .frozen_length = hw_rope_frozen_length(rope, editor->frozen),
                        .gravity = editor->context->bodies[rope->rider].gravity};
    return rope->anchor_body == HW_NONE &&
           hw_equal(editor->nodes[0].position, hw_rope_path_start(rope, editor->frozen)) &&
           hw_glide_begin(glide);
}

double hw_rope_measure(const hw_rope *rope, const hw_path_editor *editor, hw_vec3 slot,
                       bool snagged) {
    hw_vec3 last =
        hw_editor_place(editor, rope->anchor_body, hw_rope_true_start(rope, editor->frozen));
    double length = hw_rope_frozen_length(rope, editor->frozen);
    for (uint32_t i = 1; i < editor->count - !snagged; i++) {
        hw_vec3 next = hw_rope_true_point(rope, editor, &editor->nodes[i]);
        length += hw_distance(last, next);
        last = next;
    }
    return length + hw_distance(last, slot);
}
