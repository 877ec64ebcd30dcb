// Both ends start in the rider, where the way is known to be clear. The hook end is led out from
// there, and leaves a node at each waypoint.
#include "rope/lay.h"

#include "path/move.h"
#include "path/overlap.h"
#include "rope/guides.h"

static void start_in_rider(const hw_rope *rope, hw_path_editor *editor, hw_vec3 slot, hw_vec3 way) {
    const hw_body *rider = &editor->context->bodies[rope->rider];
    hw_vec3 start = hw_nudge_clear(
        editor, rider->coupling == HAWSER_COUPLING_CHARACTER ? rider->pose.position : slot, way);
    editor->nodes[0] = editor->nodes[1] = hw_node_at(start, HW_NODE_END);
    hw_move_end(editor, HW_SLOT_END, slot);
    editor->nodes[0] = editor->nodes[1] =
        hw_node_at(editor->nodes[editor->count - 1].position, HW_NODE_END);
    editor->count = 2;
}

/// The hook end lies on the node after it. If something is in the way it goes straight through, and
/// this returns false.
static bool lead_to(const hw_rope *rope, hw_path_editor *editor, hw_vec3 target) {
    if (!hw_rope_meets_shapes(editor->context, rope)) {
        editor->nodes[0].position = target;
        return true;
    }
    hw_vec3 from = editor->nodes[1].position;
    bool arrived = hw_move_end(editor, HW_HOOK_END, target) == HAWSER_REASON_NONE;
    if (!arrived) {
        uint32_t added = 0;
        while (added + 2 < editor->count && !hw_node_stays(&editor->nodes[added + 1])) {
            added++;
        }
        hw_editor_remove(editor, 1, added);
        editor->nodes[0].position = hw_nudge_clear(editor, target, hw_sub(from, target));
        hw_find_overlaps(editor, 0);
    }
    return arrived;
}

/// A waypoint on a surface, such as the very corner of a beam, is taken off it toward the outside
/// of its turn.
static hw_vec3 clear_of_corner(hw_path_editor *editor, hw_vec3 point, hw_vec3 next) {
    hw_vec3 outward = hw_unit(
        hw_add(hw_unit(hw_sub(point, editor->nodes[1].position)), hw_unit(hw_sub(point, next))));
    return hw_nudge_clear(editor, hw_add_scaled(point, outward, editor->tolerances->furthest_rest),
                          outward);
}

/// Leads the hook end to a waypoint of the route, and leaves a node there. It will go on to `next`.
/// Returns whether that is a guide which lies behind a surface.
static bool lay_waypoint(const hw_rope *rope, hw_path_editor *editor, uint32_t index,
                         hw_vec3 next) {
    const hw_bend *waypoint = &rope->path.bends[index];
    hw_node node = hw_node_at(waypoint->position, waypoint->kind);
    node.edge = waypoint->edge;
    const hw_guide *guide = hw_node_guide(rope, &node);
    // The way to each waypoint leaves room for those to come.
    editor->capacity = hw_rope_most_nodes(rope, index + 1);
    hw_vec3 point = hw_rope_true_point(rope, editor, &node);
    if (!guide && hw_rope_meets_shapes(editor->context, rope)) {
        point = clear_of_corner(editor, point, next);
    }
    bool arrived = lead_to(rope, editor, point);
    editor->capacity = hw_rope_most_nodes(rope, 0);
    node.position = editor->nodes[0].position;
    node.kind = guide ? HW_NODE_GUIDE : HW_NODE_LOOSE;
    node.edge = guide ? node.edge : HW_NONE;
    if (editor->count < editor->capacity) {
        hw_editor_insert(editor, 1, node);
    }
    return guide && !arrived;
}

void hw_rope_lay_path(const hw_rope *rope, hw_path_editor *editor, hw_vec3 hook, hw_vec3 slot) {
    const hw_bend *route = rope->path.bends;
    uint32_t count = rope->path.bend_count;
    editor->count = 2;
    editor->nodes[0] = editor->nodes[1] = hw_node_at(slot, HW_NODE_END);
    editor->budget = count > 0 ? UINT32_MAX : editor->budget;
    editor->slide_left = HW_HUGE;
    if (hw_rope_meets_shapes(editor->context, rope)) {
        start_in_rider(rope, editor, slot,
                       hw_sub(count > 0 ? route[count - 1].position : hook, slot));
    }
    bool buries_guide = false;
    for (uint32_t i = count; i-- > 0;) {
        buries_guide |= lay_waypoint(rope, editor, i, i > 0 ? route[i - 1].position : hook);
    }
    if (rope->phase == HAWSER_PHASE_ATTACHED) {
        lead_to(rope, editor, hook);
    }
    for (hw_node *node = editor->nodes; node < editor->nodes + editor->count; node++) {
        node->kind = node->kind == HW_NODE_LOOSE ? HW_NODE_FREE : node->kind;
    }
    if (buries_guide) {
        hw_embed_path(editor, 0);
    }
    // Tightening takes only so many passes at a time.
    const uint32_t most_tightenings = 16;
    for (uint32_t i = 0; count > 0 && i < most_tightenings && !editor->tight; i++) {
        hw_rope_tighten(rope, editor);
    }
}
