// A rope that is inside a shape: because the shape appeared there, the rope was laid through it, or
// it was crushed. No sweep can help then, so the shape is a ghost until the rope has come clear.
#include "geometry/closest.h"
#include "rope/tracer.h"

enum { MOST_NUDGES = 8 };

typedef struct overlap_query {
    hw_tracer *tracer;
    hw_vec3 from, to;
    double reach;
    uint32_t revision;  ///< Only shapes with a later serial count.
    // The shape being visited:
    const hw_shape *shape;
    hw_vec3 local[3];
    hw_closest nearest;
    uint32_t triangle;
    // The lowest shape that is touched, in the world:
    uint32_t touched;
    hw_vec3 point, face_normal;
} overlap_query;

static void overlap_leaf(void *context, uint32_t first, uint32_t count) {
    overlap_query *query = context;
    for (uint32_t index = first; index < first + count; index++) {
        hw_vec3 corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            corners[i] =
                hw_triangle_corner(&query->shape->mesh->triangles[index], i, query->shape->scale);
        }
        hw_closest closest = hw_closest_segment_triangle(query->local[0], query->local[1], corners);
        if (closest.distance_squared < query->nearest.distance_squared) {
            query->nearest = closest;
            query->triangle = index;
        }
    }
}

static bool span_touches_shape(overlap_query *query, uint32_t index) {
    query->shape = &query->tracer->space->level.shapes[index];
    hw_pose pose = hw_tracer_shape_pose(query->tracer, query->shape, query->tracer->time);
    query->local[0] = hw_to_local(&pose, query->from);
    query->local[1] = query->local[2] = hw_to_local(&pose, query->to);
    query->nearest.distance_squared = query->reach * query->reach;
    query->triangle = HW_NONE;
    hw_mesh_visit_near(query->shape->mesh, query->shape->scale, query->local, query->reach,
                       overlap_leaf, query);
    return query->triangle != HW_NONE;
}

static void overlap_shape(void *context, uint32_t index) {
    overlap_query *query = context;
    if (index > query->touched ||
        query->tracer->space->level.shapes[index].serial <= query->revision ||
        !hw_tracer_sees(query->tracer, index) || !span_touches_shape(query, index)) {
        return;
    }
    hw_vec3 corners[3];
    hw_tracer_edge(query->tracer, &(hw_node){.shape = index, .edge = 3 * query->triangle}, corners,
                   3);
    query->touched = index;
    query->point = hw_closest_on_triangle(query->from, corners);
    query->face_normal =
        hw_unit(hw_cross(hw_sub(corners[1], corners[0]), hw_sub(corners[2], corners[0])));
}

static bool span_touches_any(overlap_query *query) {
    const hw_vec3 corners[3] = {query->from, query->to, query->to};
    query->touched = HW_NONE;
    hw_level_visit_near(&query->tracer->space->level, corners, query->reach, overlap_shape, query);
    return query->touched != HW_NONE;
}

hw_vec3 hw_nudge_clear(hw_tracer *tracer, hw_vec3 point, hw_vec3 side) {
    const hw_tolerances *tolerances = tracer->tolerances;
    overlap_query query = {.tracer = tracer, .from = point, .to = point, .reach = tolerances->stop};
    for (uint32_t i = 0; i < MOST_NUDGES && span_touches_any(&query); i++) {
        hw_vec3 out = hw_sub(query.from, query.point);
        if (hw_length(out) < tolerances->progress) {
            out = hw_dot(query.face_normal, side) < 0 ? hw_negate(query.face_normal)
                                                      : query.face_normal;
        }
        query.from = query.to = hw_add_scaled(query.point, hw_unit(out), tolerances->skin);
    }
    return query.from;
}

void hw_free_lost_bends(hw_tracer *tracer) {
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        hw_node *node = &tracer->nodes[i];
        if (node->shape != HW_NONE && !hw_tracer_sees(tracer, node->shape)) {
            *node = hw_bare_node(node->position);
            tracer->tight = false;
        }
    }
}

void hw_add_ghost(hw_tracer *tracer, uint32_t shape) {
    hw_ghosts *ghosts = &tracer->ghosts;
    if (ghosts->count < HW_MOST_GHOSTS) {
        ghosts->shapes[ghosts->count] = shape;
    }
    ghosts->count += ghosts->count <= HW_MOST_GHOSTS;
    hw_free_lost_bends(tracer);
}

void hw_find_ghosts(hw_tracer *tracer, uint32_t revision) {
    overlap_query query = {
        .tracer = tracer, .reach = tracer->tolerances->overlap, .revision = revision};
    for (uint32_t i = 1; i < tracer->count; i++) {
        query.from = tracer->nodes[i - 1].position;
        query.to = tracer->nodes[i].position;
        while (span_touches_any(&query)) {
            hw_add_ghost(tracer, query.touched);
        }
    }
}

static bool rope_touches_shape(hw_tracer *tracer, uint32_t shape) {
    overlap_query query = {.tracer = tracer, .reach = tracer->tolerances->parted};
    for (uint32_t i = 1; i < tracer->count && tracer->space->level.shapes[shape].mesh; i++) {
        query.from = tracer->nodes[i - 1].position;
        query.to = tracer->nodes[i].position;
        if (span_touches_shape(&query, shape)) {
            return true;
        }
    }
    return false;
}

void hw_lay_ghosts(hw_tracer *tracer) {
    hw_ghosts *ghosts = &tracer->ghosts;
    if (ghosts->count > HW_MOST_GHOSTS) {
        ghosts->count = 0;
        hw_find_ghosts(tracer, 0);
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ghosts->count; i++) {
        if (rope_touches_shape(tracer, ghosts->shapes[i])) {
            ghosts->shapes[kept++] = ghosts->shapes[i];
        }
    }
    ghosts->count = kept;
}
