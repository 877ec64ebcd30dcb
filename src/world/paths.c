// The calls that need a rope's present path: its state, points, bends and debug lines, and cutting.
#include "geometry/closest.h"
#include "rope/guides.h"
#include "rope/present.h"
#include "world/world.h"

/// What the last step's ropes did for the rider's weight.
static uint32_t bearing_flags(const hw_step_context *context, const hw_rope *rope) {
    return context->bodies[rope->rider].flags & (HAWSER_FLAG_SUPPORTED | HAWSER_FLAG_LIFTING_OFF);
}

/// Of an attached rope whose present path has been found.
static uint32_t hold_flags(const hw_step_context *context, const hw_rope *rope) {
    const uint32_t pulling = HAWSER_FLAG_TAUT | HAWSER_FLAG_DRIVEN;
    return HAWSER_FLAG_ATTACHED |
           (rope->flags & (pulling | HAWSER_FLAG_STALLED | HAWSER_FLAG_YIELDING)) |
           (rope->flags & pulling ? bearing_flags(context, rope) : 0U) |
           (rope->view.stalled ? HAWSER_FLAG_STALLED : 0U) |
           (rope->view.snagged ? HAWSER_FLAG_SNAGGED : 0U) |
           (rope->present.overlaps.count > 0 ? HAWSER_FLAG_OVERLAPPING : 0U);
}

hawser_status hawser_rope_get_state(hawser_world *world, hawser_rope_id rope,
                                    hawser_rope_state *state, uint32_t size) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !hw_size_fits(state, size, HW_SIZE_THROUGH(hawser_rope_state, marked_point))) {
        return found ? hw_fail_size(world) : hw_not_found(world);
    }
    const hw_step_context *context = &world->context;
    hawser_rope_state result = {.phase = found->phase,
                                .rider = hw_pool_id(&context->body_pool, found->rider),
                                .tension = found->tension,
                                .anchor_tension = found->anchor_tension,
                                .line = hw_line_of(context, found) ? found->line : 0};
    result.anchor = result.slot = hw_rope_slot(context, found);
    if (hw_rope_rides(found)) {
        result.phase = HAWSER_PHASE_ATTACHED;
        result.length = found->length;
        result.anchor_tension = found->tension;
        result.flags = HAWSER_FLAG_ATTACHED |
                       (found->tension > 0 ? HAWSER_FLAG_TAUT | bearing_flags(context, found) : 0U);
    } else if (found->phase != HAWSER_PHASE_IDLE) {
        hw_rope_find_present(context, found);
        found->read_at = context->changes;
        result.anchor = found->view.anchor;
        result.length = found->view.length;
        result.path_length = found->view.path_length;
        result.bend_count = found->present.bend_count;
        if (found->phase == HAWSER_PHASE_ATTACHED) {
            result.flags = hold_flags(context, found);
            result.anchor_body = hw_pool_id(&context->body_pool, found->anchor_body);
            result.anchor_shape = hw_pool_id(&context->shape_pool, found->anchor_shape);
            result.marked_point = hw_pool_id(&world->points.pool, found->anchor_point);
        }
    }
    hw_sized_write(state, size, &result, sizeof result);
    return HAWSER_OK;
}

/// An idle rope has no nodes.
static void edit_present(hw_path_editor *editor, const hawser_world *world, hw_rope *rope) {
    if (rope->phase == HAWSER_PHASE_IDLE) {
        *editor = (hw_path_editor){0};
    } else {
        hw_rope_edit_present(editor, &world->context, rope);
    }
}

hawser_status hawser_rope_get_path(hawser_world *world, hawser_rope_id rope, hawser_vec3 *points,
                                   uint32_t capacity, uint32_t *count) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !count) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "count is null.") : hw_not_found(world);
    }
    hw_path_editor editor;
    edit_present(&editor, world, found);
    hw_node hand[2];
    if (hw_rope_rides(found)) {
        hand[0] = hand[1] = hw_node_at(hw_rope_slot(&world->context, found), HW_NODE_END);
        editor.nodes = hand;
        editor.count = 2;
    }
    *count = editor.count;
    if (points && capacity < editor.count) {
        return hw_fail(world, HAWSER_SHORT_BUFFER, "The buffer has no room for the whole path.");
    }
    for (uint32_t i = 0; points && i < editor.count; i++) {
        points[i] = editor.nodes[i].position;
    }
    return HAWSER_OK;
}

/// Fills in all but the `distance`.
static hawser_bend describe_bend(const hw_rope *rope, const hw_path_editor *editor,
                                 const hw_node *node) {
    hw_vec3 point = hw_rope_true_point(rope, editor, node);
    hawser_bend bend = {.point = point, .edge_start = point, .edge_end = point};
    bend.body = hw_pool_id(&editor->context->body_pool, hw_rope_node_body(rope, editor, node));
    if (node->kind != HW_NODE_ON_EDGE) {
        bend.normal = hw_unit(hw_add(hw_unit(hw_sub(point, node[-1].position)),
                                     hw_unit(hw_sub(point, node[1].position))));
        return bend;
    }
    hw_vec3 ends[2];
    hw_editor_edge(editor, node, ends, 2);
    bend.normal = hw_unit(hw_sub(node->position, point));
    bend.edge_start = ends[0];
    bend.edge_end = ends[1];
    bend.shape = hw_pool_id(&editor->context->shape_pool, node->shape);
    return bend;
}

hawser_status hawser_rope_get_bends(hawser_world *world, hawser_rope_id rope, hawser_bend *bends,
                                    uint32_t capacity, uint32_t *count, uint32_t size) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !count) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "count is null.") : hw_not_found(world);
    }
    if (!hw_is_struct_size(size, HW_SIZE_THROUGH(hawser_bend, body))) {
        return hw_fail_size(world);
    }
    *count = 0;
    if (found->phase == HAWSER_PHASE_IDLE) {
        return HAWSER_OK;
    }
    hw_path_editor editor;
    hw_rope_edit_present(&editor, &world->context, found);
    uint32_t all = editor.count - 2;
    *count = bends && capacity < all ? capacity : all;
    // A snagged rope runs through the place where it stuck.
    hw_vec3 from = found->view.snagged ? editor.nodes[all + 1].position : found->view.slot;
    double distance = hw_distance(found->view.slot, from);
    for (uint32_t i = 0; bends && i < *count; i++) {
        hawser_bend bend = describe_bend(found, &editor, &editor.nodes[all - i]);
        bend.distance = distance += hw_distance(from, bend.point);
        from = bend.point;
        hw_sized_write(hw_element(bends, i, size), size, &bend, sizeof bend);
    }
    return HAWSER_OK;
}

static bool path_is_near(const hw_path_editor *editor, hw_vec3 from, hw_vec3 to, double radius) {
    for (uint32_t i = 1; i < editor->count; i++) {
        if (hw_closest_segments(editor->nodes[i - 1].position, editor->nodes[i].position, from, to)
                .distance_squared <= radius * radius) {
            return true;
        }
    }
    return false;
}

hawser_status hawser_world_cut(hawser_world *world, const hawser_vec3 *from, const hawser_vec3 *to,
                               double radius, uint32_t *count) {
    if (!world || !from || !to || !hw_is_sane(*from) || !hw_is_sane(*to) ||
        !hw_within(radius, 0, HW_HUGE)) {
        return hw_fail(world, HAWSER_BAD_ARGUMENT,
                       "A cut needs two finite points and a radius of 0 or more.");
    }
    uint32_t cut = 0;
    for (uint32_t i = 0; i < world->rope_pool.end; i++) {
        hw_rope *rope = &world->ropes[i];
        if (rope->phase != HAWSER_PHASE_ATTACHED) {
            continue;
        }
        hw_path_editor editor;
        hw_rope_edit_present(&editor, &world->context, rope);
        // The path stands a skin off the true line, so that much is always a touch.
        if (path_is_near(&editor, *from, *to, radius + rope->tolerances.skin)) {
            hw_rope_let_go(&world->context, rope, HAWSER_EVENT_BREAK, HAWSER_REASON_CUT);
            cut++;
        }
    }
    hw_note_change(world);
    if (count) {
        *count = cut;
    }
    return HAWSER_OK;
}

hawser_status hawser_rope_debug_lines(hawser_world *world, hawser_rope_id rope,
                                      hawser_line_function *line, void *user) {
    hw_rope *found = hw_peek_rope(world, rope);
    if (!found || !line) {
        return found ? hw_fail(world, HAWSER_BAD_ARGUMENT, "line is null.") : hw_not_found(world);
    }
    hw_path_editor editor;
    edit_present(&editor, world, found);
    for (uint32_t i = 1; i < editor.count; i++) {
        const hw_node *node = &editor.nodes[i];
        line(user, HAWSER_LINE_SPAN, &node[-1].position, &node->position);
        if (node->kind == HW_NODE_ON_EDGE) {
            hw_vec3 corners[2];
            hw_editor_edge(&editor, node, corners, 2);
            hw_vec3 push = hw_add(hw_unit(hw_sub(node[-1].position, node->position)),
                                  hw_unit(hw_sub(node[1].position, node->position)));
            hw_vec3 tip = hw_add_scaled(node->position, push, world->def.units_per_metre);
            line(user, HAWSER_LINE_EDGE, &corners[0], &corners[1]);
            line(user, HAWSER_LINE_PUSH, &node->position, &tip);
        }
    }
    if (editor.stuck != HAWSER_REASON_NONE) {
        hw_vec3 slot = hw_rope_slot(&world->context, found);
        line(user, HAWSER_LINE_SNAG, &editor.nodes[editor.count - 1].position, &slot);
    }
    return HAWSER_OK;
}
