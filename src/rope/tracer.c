// A tracer's list of nodes, and its view of the world at one time.
#include "rope/tracer.h"

#include "geometry/closest.h"

/// Field by field, as copying a whole node that was just made stalls the processor.
static inline void load_node(hw_node *node, const hw_vec3 *position, uint32_t shape,
                             uint32_t edge) {
    node->position = *position;
    node->shape = shape;
    node->edge = edge;
    node->carrier = HW_NONE;
    node->has_goal = node->pinned = node->leaving = false;
}

void hw_tracer_load(hw_tracer *tracer, const hw_path *path) {
    tracer->count = path->bend_count + 2;
    load_node(&tracer->nodes[0], &path->hook, HW_NONE, HW_NONE);
    for (uint32_t i = 0; i < path->bend_count; i++) {
        const hw_bend *bend = &path->bends[i];
        load_node(&tracer->nodes[i + 1], &bend->position, bend->shape, bend->edge);
    }
    load_node(&tracer->nodes[tracer->count - 1], &path->slot, HW_NONE, HW_NONE);
    tracer->ghosts = path->ghosts;
    tracer->stuck = path->stuck;
    tracer->crushed_by = path->crushed_by;
    tracer->lost = path->lost;
    tracer->tight = path->tight;
    tracer->window = path->window;
}

void hw_tracer_store(const hw_tracer *tracer, hw_path *path) {
    path->bend_count = tracer->count - 2;
    path->hook = tracer->nodes[0].position;
    for (uint32_t i = 0; i < path->bend_count; i++) {
        const hw_node *node = &tracer->nodes[i + 1];
        path->bends[i] = (hw_bend){node->position, node->shape, node->edge};
    }
    path->slot = tracer->nodes[tracer->count - 1].position;
    path->ghosts = tracer->ghosts;
    path->stuck = tracer->stuck;
    path->crushed_by = tracer->crushed_by;
    path->lost = tracer->lost;
    path->tight = tracer->tight;
    path->window = tracer->window;
}

void hw_tracer_insert(hw_tracer *tracer, uint32_t index, hw_node node) {
    for (uint32_t i = tracer->count; i > index; i--) {
        tracer->nodes[i] = tracer->nodes[i - 1];
    }
    tracer->nodes[index] = node;
    tracer->count++;
}

void hw_tracer_remove(hw_tracer *tracer, uint32_t index, uint32_t count) {
    tracer->count -= count;
    for (uint32_t i = index; i < tracer->count; i++) {
        tracer->nodes[i] = tracer->nodes[i + count];
    }
}

hw_pose hw_tracer_body_pose(const hw_tracer *tracer, uint32_t body, double time) {
    if (body == HW_NONE) {
        return HW_IDENTITY;
    }
    const hw_body *carrier = &tracer->space->bodies[body];
    if (tracer->space->frozen) {
        return carrier->pose;
    }
    if (tracer->leg == HW_AHEAD) {
        return hw_body_ahead(carrier, time);
    }
    return hw_pose_between(
        tracer->leg == HW_FROM_PREVIOUS ? &carrier->previous : &carrier->expected, &carrier->pose,
        time);
}

hw_pose hw_tracer_shape_pose(const hw_tracer *tracer, const hw_shape *shape, double time) {
    if (shape->body == HW_NONE) {
        return shape->pose;
    }
    hw_pose frame = hw_tracer_body_pose(tracer, shape->body, time);
    return hw_pose_compose(&frame, &shape->local);
}

bool hw_tracer_sees(const hw_tracer *tracer, uint32_t shape) {
    if (tracer->ghosts.count > HW_MOST_GHOSTS) {
        return false;
    }
    for (uint32_t i = 0; i < tracer->ghosts.count; i++) {
        if (tracer->ghosts.shapes[i] == shape) {
            return false;
        }
    }
    const hw_shape *candidate = &tracer->space->level.shapes[shape];
    return candidate->mesh && candidate->serial <= tracer->revision &&
           hw_filter_sees(&tracer->filter, candidate);
}

void hw_tracer_edge(const hw_tracer *tracer, const hw_node *node, hw_vec3 *corners,
                    uint32_t count) {
    const hw_shape *shape = &tracer->space->level.shapes[node->shape];
    if (shape->body == HW_NONE) {
        hw_shape_edge_in_world(shape, node->edge, corners, count);
        return;
    }
    hw_pose pose = hw_tracer_shape_pose(tracer, shape, tracer->time);
    hw_shape_edge(shape, node->edge, corners, count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = hw_to_world(&pose, corners[i]);
    }
}

hw_vec3 hw_tracer_true_point(const hw_tracer *tracer, const hw_node *node) {
    if (node->shape == HW_NONE) {
        return node->position;
    }
    hw_vec3 corners[2];
    hw_tracer_edge(tracer, node, corners, 2);
    return hw_closest_on_segment(node->position, corners[0], corners[1]);
}

double hw_tracer_length(const hw_tracer *tracer) {
    double length = 0;
    for (uint32_t i = 1; i < tracer->count; i++) {
        length += hw_distance(tracer->nodes[i - 1].position, tracer->nodes[i].position);
    }
    return length;
}
