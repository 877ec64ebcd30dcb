// A rope that is inside a shape: because the shape appeared there, the rope was laid through it, or
// it was crushed. This file notes such shapes, and piercing.c lets the rope out of them.
#include "path/overlap.h"
#include "geometry/gap.h"
#include "path/piercing.h"

enum { MOST_NUDGES = 8 };

typedef struct overlap_query {
    hw_path_editor *editor;
    hw_vec3 from, to;
    double reach;
    uint32_t revision;  ///< Only shapes with a later serial count.
    bool skips_listed;
    uint32_t triangle;  ///< The nearest of the shape being visited, as given.
    // The lowest shape that is touched, in the world:
    uint32_t touched;
    hw_vec3 point, face_normal;
} overlap_query;

static bool span_touches_shape(overlap_query *query, uint32_t index) {
    const hw_shape *shape = &query->editor->context->level.shapes[index];
    hw_pose pose = hw_editor_shape_pose(query->editor, shape, query->editor->time);
    query->triangle = hw_nearest_triangle(shape, hw_to_local(&pose, query->from),
                                          hw_to_local(&pose, query->to), query->reach)
                          .given;
    return query->triangle != HW_NONE;
}

static void overlap_shape(void *user, uint32_t index) {
    overlap_query *query = user;
    if (index > query->touched ||
        query->editor->context->level.shapes[index].serial <= query->revision ||
        (query->skips_listed && hw_overlaps_have(&query->editor->overlaps, index)) ||
        !hw_editor_sees(query->editor, index) || !span_touches_shape(query, index)) {
        return;
    }
    hw_vec3 corners[3];
    hw_editor_edge(query->editor,
                   &(hw_node){.kind = HW_NODE_ON_EDGE, .shape = index, .edge = 3 * query->triangle},
                   corners, 3);
    query->touched = index;
    query->point = hw_closest_on_triangle(query->from, corners);
    query->face_normal = hw_unit(hw_area_normal(corners));
}

static bool span_touches_any(overlap_query *query) {
    const hw_vec3 corners[3] = {query->from, query->to, query->to};
    query->touched = HW_NONE;
    hw_level_visit_near(&query->editor->context->level, corners, query->reach, overlap_shape,
                        query);
    return query->touched != HW_NONE;
}

static hw_vec3 nudge(hw_path_editor *editor, const hw_tolerances *tolerances, hw_vec3 point,
                     hw_vec3 side) {
    overlap_query query = {.editor = editor, .from = point, .to = point, .reach = tolerances->stop};
    for (uint32_t i = 0; i < MOST_NUDGES && span_touches_any(&query); i++) {
        hw_vec3 out = hw_sub(query.from, query.point);
        if (hw_length(out) < editor->context->tolerances.progress) {
            out = hw_dot(query.face_normal, side) < 0 ? hw_negate(query.face_normal)
                                                      : query.face_normal;
        }
        query.from = query.to = hw_add_scaled(query.point, hw_unit(out), tolerances->skin);
    }
    return query.from;
}

hw_vec3 hw_nudge_clear(hw_path_editor *editor, hw_vec3 point, hw_vec3 side) {
    hw_vec3 off = nudge(editor, &editor->context->tolerances, point, side);
    if (editor->tolerances->radius == 0) {
        return off;
    }
    // In a gap that is too narrow, the rest of the way could lead through the other wall.
    hw_vec3 clear = nudge(editor, editor->tolerances, off, side);
    overlap_query way = {
        .editor = editor, .from = off, .to = clear, .reach = editor->tolerances->overlap};
    return span_touches_any(&way) ? off : clear;
}

static void add_overlap(hw_path_editor *editor, uint32_t shape) {
    hw_overlaps *overlaps = &editor->overlaps;
    editor->was_clear = false;
    if (!hw_overlaps_have(overlaps, shape) && overlaps->count <= HW_MOST_OVERLAPS) {
        if (overlaps->count < HW_MOST_OVERLAPS) {
            overlaps->shapes[overlaps->count] = shape;
        }
        overlaps->count++;
    }
}

void hw_crush_rope(hw_path_editor *editor, uint32_t shape, hw_vec3 point, double reach) {
    hw_pose pose =
        hw_editor_shape_pose(editor, &editor->context->level.shapes[shape], editor->time);
    for (uint32_t i = 0; i < editor->crush_count && i < HW_MOST_CRUSHES; i++) {
        const hw_crush *earlier = &editor->crushes[i];
        reach = earlier->shape == shape ? hw_max(reach, 2 * earlier->reach) : reach;
    }
    editor->crushes[editor->crush_count++ % HW_MOST_CRUSHES] =
        (hw_crush){shape, hw_to_local(&pose, point), reach};
    editor->crushed_by = shape;
    add_overlap(editor, shape);
    for (hw_node *node = editor->nodes + 1; node + 1 < editor->nodes + editor->count; node++) {
        if (node->shape == shape && hw_distance(node->position, point) < reach) {
            hw_free_bend(editor, node);
        }
    }
}

void hw_find_overlaps(hw_path_editor *editor, uint32_t revision) {
    overlap_query query = {.editor = editor,
                           .reach = editor->tolerances->overlap,
                           .revision = revision,
                           .skips_listed = true};
    editor->was_clear = false;
    for (uint32_t i = 1; i < editor->count; i++) {
        query.from = editor->nodes[i - 1].position;
        query.to = editor->nodes[i].position;
        while (editor->overlaps.count <= HW_MOST_OVERLAPS && span_touches_any(&query)) {
            add_overlap(editor, query.touched);
        }
    }
}

/// A short rope may have sunk wholly into a solid, where its faces would trap it.
static bool rope_touches_shape(hw_path_editor *editor, uint32_t shape) {
    overlap_query query = {.editor = editor, .reach = editor->tolerances->parted};
    for (uint32_t i = 1; i < editor->count; i++) {
        query.from = editor->nodes[i - 1].position;
        query.to = editor->nodes[i].position;
        if (span_touches_shape(&query, shape)) {
            return true;
        }
    }
    return hw_solid_holds_point(editor, shape, editor->nodes[0].position);
}

void hw_end_overlaps(hw_path_editor *editor) {
    hw_overlaps *overlaps = &editor->overlaps;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < overlaps->count && i < HW_MOST_OVERLAPS; i++) {
        uint32_t shape = overlaps->shapes[i];
        if (hw_editor_sees(editor, shape) && rope_touches_shape(editor, shape)) {
            overlaps->shapes[kept++] = shape;
        }
    }
    overlaps->count = kept;
    editor->crush_count = 0;
    hw_find_overlaps(editor, 0);
}

bool hw_path_kept_its_guard(hw_path_editor *editor) {
    const double far_roundings = 64;
    const hw_tolerances *tolerances = &editor->context->tolerances;
    overlap_query query = {.editor = editor};
    bool clear = editor->overlaps.count == 0;
    bool kept = true;
    for (uint32_t i = 1; i < editor->count && kept && editor->overlaps.count == 0; i++) {
        query.from = editor->nodes[i - 1].position;
        query.to = editor->nodes[i].position;
        query.reach = tolerances->overlap;
        // So far out, or beside a shape so large, that rounding eats the guard, there is none to
        // keep.
        bool exact = far_roundings * (hw_rounding_at(query.from) + hw_rounding_at(query.to)) <
                     tolerances->least_guard;
        clear &= exact;
        if (exact && span_touches_any(&query)) {
            clear = false;
            query.reach = tolerances->least_guard - tolerances->flat;
            kept = !editor->was_clear || !span_touches_any(&query) ||
                   far_roundings * editor->context->level.shapes[query.touched].rounding >
                       tolerances->least_guard;
        }
    }
    editor->was_clear = clear;
    return kept;
}
