// Moving one node among shapes that stand still, and making a bend where a span meets an edge.
#include "path/move.h"

/// Insertions in a row that get the node nowhere: it is jammed.
enum { MOST_IDLE_INSERTIONS = 7 };

static hw_obstacle sweep_toward(hw_path_editor *editor, uint32_t neighbour, uint32_t node,
                                hw_vec3 goal) {
    hw_vec3 fixed = editor->nodes[neighbour].position;
    return hw_sweep(editor, &(hw_track){fixed, fixed, HW_NONE},
                    &(hw_track){editor->nodes[node].position, goal, HW_NONE}, editor->time, 1);
}

/// What first stops either span of a node. `span` is the one that was stopped, and the obstacle's
/// `along` runs the way of the path.
static hw_obstacle first_obstacle(hw_path_editor *editor, uint32_t node, hw_vec3 goal, hw_run run,
                                  uint32_t *span) {
    hw_obstacle first = {.fraction = 1, .shape = HW_NONE};
    if (run != HW_ALONG_PREVIOUS && node > 0) {
        first = sweep_toward(editor, node - 1, node, goal);
        *span = node - 1;
    }
    if (run != HW_ALONG_NEXT && node + 1 < editor->count) {
        hw_obstacle other = sweep_toward(editor, node + 1, node, goal);
        if (other.fraction < first.fraction) {
            first = other;
            first.along = 1 - other.along;
            *span = node;
        }
    }
    return first;
}

/// Goes the whole way if it is clear, and otherwise half of what is.
static hw_obstacle ease_toward(hw_path_editor *editor, uint32_t node, hw_vec3 goal) {
    uint32_t span = 0;
    hw_obstacle obstacle = first_obstacle(editor, node, goal, HW_ANY_WAY, &span);
    hw_vec3 *position = &editor->nodes[node].position;
    *position = obstacle.shape == HW_NONE ? goal : hw_lerp(*position, goal, obstacle.fraction / 2);
    return obstacle;
}

void hw_push_clear(hw_path_editor *editor, uint32_t node, const hw_obstacle *obstacle) {
    const hw_vec3 *position = &editor->nodes[node].position;
    double height = hw_dot(hw_sub(*position, obstacle->point), obstacle->normal);
    double missing = hw_clamp(editor->tolerances->skin - height, 0, editor->tolerances->skin);
    hw_obstacle other =
        ease_toward(editor, node, hw_add_scaled(*position, obstacle->normal, missing));
    if (other.shape != HW_NONE) {
        hw_vec3 between = hw_unit(hw_add(obstacle->normal, other.normal));
        ease_toward(editor, node, hw_add_scaled(*position, between, missing));
    }
}

hw_node hw_node_on(const hw_path_editor *editor, const hw_obstacle *obstacle, hw_vec3 position) {
    hw_node node = hw_node_at(position, HW_NODE_ON_EDGE);
    node.shape = obstacle->shape;
    node.edge = obstacle->feature / 4 * 3 + obstacle->feature % 4 % HW_FACE_FEATURE;
    node.carrier = editor->context->level.shapes[obstacle->shape].body;
    return node;
}

void hw_bend_span(hw_path_editor *editor, uint32_t span, const hw_obstacle *obstacle) {
    // A node on the span changes nothing, so only pushing it clear needs a sweep.
    HW_ASSERT(obstacle->shape != HW_NONE && !hw_obstacle_is_face(obstacle));
    hw_vec3 place =
        hw_lerp(editor->nodes[span].position, editor->nodes[span + 1].position, obstacle->along);
    hw_editor_insert(editor, span + 1, hw_node_on(editor, obstacle, place));
    hw_push_clear(editor, span + 1, obstacle);
}

hw_outcome hw_move_node(hw_path_editor *editor, hw_move *move) {
    HW_ASSERT(move->node < editor->count);
    uint32_t idle = 0;
    for (uint32_t insertions = 0;; insertions++) {
        if (editor->sweeps >= editor->budget) {
            return HW_NO_BUDGET;
        }
        uint32_t span = 0;
        hw_obstacle obstacle = first_obstacle(editor, move->node, move->goal, move->run, &span);
        hw_vec3 *position = &editor->nodes[move->node].position;
        if (obstacle.shape == HW_NONE) {
            *position = move->goal;
            return HW_ARRIVED;
        }
        idle = obstacle.fraction * hw_distance(*position, move->goal) < editor->tolerances->progress
                   ? idle + 1
                   : 0;
        *position = hw_lerp(*position, move->goal, obstacle.fraction);
        move->obstacle = obstacle;
        if (obstacle.meets_node && (move->run == HW_ANY_WAY || hw_obstacle_is_face(&obstacle))) {
            return HW_BLOCKED;
        }
        if (idle > MOST_IDLE_INSERTIONS || insertions >= move->most_insertions) {
            return HW_JAMMED;
        }
        if (editor->count >= editor->capacity) {
            return HW_NO_ROOM;
        }
        hw_bend_span(editor, span, &obstacle);
        move->node += span < move->node;
    }
}
