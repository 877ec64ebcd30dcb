// Moving one node among shapes that stand still, and making a bend where a span meets an edge.
#include "rope/tracer.h"

/// Insertions in a row that get the node nowhere: it is wedged.
enum { MOST_IDLE_INSERTIONS = 7 };

static hw_obstacle sweep_toward(hw_tracer *tracer, uint32_t neighbour, uint32_t node,
                                hw_vec3 goal) {
    hw_vec3 fixed = tracer->nodes[neighbour].position;
    return hw_sweep(tracer, &(hw_track){fixed, fixed, HW_NONE},
                    &(hw_track){tracer->nodes[node].position, goal, HW_NONE}, tracer->time, 1);
}

/// What first stops either span of a node. `span` is the one that was stopped, and the obstacle's
/// `along` runs the way of the path.
static hw_obstacle first_obstacle(hw_tracer *tracer, uint32_t node, hw_vec3 goal, hw_run run,
                                  uint32_t *span) {
    hw_obstacle first = {.fraction = 1, .shape = HW_NONE};
    if (run != HW_ALONG_PREVIOUS && node > 0) {
        first = sweep_toward(tracer, node - 1, node, goal);
        *span = node - 1;
    }
    if (run != HW_ALONG_NEXT && node + 1 < tracer->count) {
        hw_obstacle other = sweep_toward(tracer, node + 1, node, goal);
        if (other.fraction < first.fraction) {
            first = other;
            first.along = 1 - other.along;
            *span = node;
        }
    }
    return first;
}

/// Goes the whole way if it is clear, and otherwise half of what is.
static hw_obstacle ease_toward(hw_tracer *tracer, uint32_t node, hw_vec3 goal) {
    uint32_t span = 0;
    hw_obstacle obstacle = first_obstacle(tracer, node, goal, HW_ANY_WAY, &span);
    hw_vec3 *position = &tracer->nodes[node].position;
    *position = obstacle.shape == HW_NONE ? goal : hw_lerp(*position, goal, obstacle.fraction / 2);
    return obstacle;
}

void hw_push_clear(hw_tracer *tracer, uint32_t node, const hw_obstacle *obstacle) {
    const hw_vec3 *position = &tracer->nodes[node].position;
    double height = hw_dot(hw_sub(*position, obstacle->point), obstacle->normal);
    double missing = hw_clamp(tracer->tolerances->skin - height, 0, tracer->tolerances->skin);
    hw_obstacle other =
        ease_toward(tracer, node, hw_add_scaled(*position, obstacle->normal, missing));
    if (other.shape != HW_NONE) {
        hw_vec3 between = hw_unit(hw_add(obstacle->normal, other.normal));
        ease_toward(tracer, node, hw_add_scaled(*position, between, missing));
    }
}

void hw_bend_span(hw_tracer *tracer, uint32_t span, const hw_obstacle *obstacle) {
    // A node on the span changes nothing, so only pushing it clear needs a sweep.
    hw_node node = hw_bare_node(
        hw_lerp(tracer->nodes[span].position, tracer->nodes[span + 1].position, obstacle->along));
    node.shape = obstacle->shape;
    node.edge = obstacle->feature / 4 * 3 + obstacle->feature % 4;
    node.carrier = tracer->space->level.shapes[obstacle->shape].body;
    hw_tracer_insert(tracer, span + 1, node);
    hw_push_clear(tracer, span + 1, obstacle);
}

hw_outcome hw_move_node(hw_tracer *tracer, hw_move *move) {
    uint32_t idle = 0;
    for (uint32_t insertions = 0;; insertions++) {
        if (tracer->sweeps >= tracer->budget) {
            return HW_NO_BUDGET;
        }
        uint32_t span = 0;
        hw_obstacle obstacle = first_obstacle(tracer, move->node, move->goal, move->run, &span);
        hw_vec3 *position = &tracer->nodes[move->node].position;
        if (obstacle.shape == HW_NONE) {
            *position = move->goal;
            return HW_ARRIVED;
        }
        idle = obstacle.fraction * hw_distance(*position, move->goal) < tracer->tolerances->progress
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
        if (tracer->count >= tracer->capacity) {
            return HW_NO_ROOM;
        }
        hw_bend_span(tracer, span, &obstacle);
        move->node += span < move->node;
    }
}
