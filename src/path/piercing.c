// A rope that lies in a shape pierces its surface. It comes out as those piercings slide over the
// surface, across edges, and meet. It goes in only where a new pair of them appears, at an edge
// with none beside it. So an edge does not stop a span that pierces a face next to it, and every
// other touch counts as always. That needs no list of what is ignored, and has no limit.
//
// The exception is the piercing by which the rope leaves an anchor that is just under a surface.
// It has no other to meet, and would carry the rope through the whole shape.
#include "path/piercing.h"

#include "geometry/gap.h"

/// A span that goes through a surface more often is counted no further.
enum { MOST_PIERCINGS = 32 };

static hw_vec3 in_shape(const hw_path_editor *editor, uint32_t shape, hw_vec3 point) {
    hw_pose pose =
        hw_editor_shape_pose(editor, &editor->context->level.shapes[shape], editor->time);
    return hw_to_local(&pose, point);
}

/// Piercings beside a place, for which a graze will do.
typedef struct piercing_search {
    const hw_tolerances *tolerances;
    hw_vec3 from;
    const hw_vec3 *near;  ///< If set, only piercings beside this point count.
    bool on_its_face;     ///< So do those anywhere on a triangle that it lies on.
    bool found;
    double first;  ///< The distance of the nearest from `from`.
    double depth;  ///< Of `from` under the plane of the shallowest face that is pierced.
} piercing_search;

static bool is_near(const piercing_search *search, const hw_vec3 corners[3], hw_vec3 piercing) {
    const hw_tolerances *tolerances = search->tolerances;
    return hw_distance(piercing, *search->near) < tolerances->piercing_reach ||
           (search->on_its_face && hw_distance(hw_closest_on_triangle(*search->near, corners),
                                               *search->near) < tolerances->progress);
}

static void note_piercing(void *user, const hw_near_triangle *triangle) {
    piercing_search *search = user;
    const hw_vec3 *corners = triangle->corners;
    hw_vec3 point = triangle->closest.on_first;
    if (search->near && !is_near(search, corners, point)) {
        return;
    }
    search->found = true;
    search->depth = hw_min(
        search->depth, hw_abs(hw_dot(hw_sub(search->from, corners[0]), hw_face_normal(corners))));
    search->first = hw_min(search->first, hw_distance(search->from, point));
}

static piercing_search find_piercings(const hw_path_editor *editor, uint32_t shape, hw_vec3 from,
                                      hw_vec3 to, const hw_vec3 *near, bool on_its_face) {
    piercing_search search = {.tolerances = &editor->context->tolerances,
                              .from = from,
                              .near = near,
                              .on_its_face = on_its_face,
                              .first = HW_HUGE,
                              .depth = HW_HUGE};
    hw_visit_near_triangles(&editor->context->level.shapes[shape], from, to,
                            search.tolerances->flat, note_piercing, &search);
    return search;
}

static bool pierces_beside(const hw_path_editor *editor, const hw_touch *touch, hw_vec3 from,
                           hw_vec3 to) {
    return find_piercings(editor, touch->shape, in_shape(editor, touch->shape, from),
                          in_shape(editor, touch->shape, to), &touch->point, false)
        .found;
}

/// Their number tells inside from outside, so here a graze will not do: a node on a face must count
/// in just one of its spans, and a piercing on an edge in just one of its triangles or meshes.
typedef struct piercing_count {
    hw_vec3 from, to;
    double apart;
    uint32_t count;
    hw_vec3 points[MOST_PIERCINGS];
} piercing_count;

static void count_piercing(void *user, const hw_near_triangle *triangle) {
    piercing_count *search = user;
    const hw_vec3 *corners = triangle->corners;
    hw_vec3 normal = hw_area_normal(corners);
    double start = hw_dot(hw_sub(search->from, corners[0]), normal);
    double end = hw_dot(hw_sub(search->to, corners[0]), normal);
    hw_vec3 way = hw_sub(search->to, search->from);
    uint32_t left_sides = 0;
    for (uint32_t i = 0; i < 3; i++) {
        left_sides += hw_dot(way, hw_cross(hw_sub(corners[i], search->from),
                                           hw_sub(corners[(i + 1) % 3], search->from))) > 0;
    }
    if ((start > 0) == (end > 0) || left_sides % 3 != 0 || search->count == MOST_PIERCINGS) {
        return;
    }
    // A face may be given twice, once for each side.
    hw_vec3 point = hw_add_scaled(search->from, way, start / (start - end));
    for (uint32_t i = 0; i < search->count; i++) {
        if (hw_distance(search->points[i], point) < search->apart) {
            return;
        }
    }
    search->points[search->count++] = point;
}

uint32_t hw_count_piercings(const hw_path_editor *editor, uint32_t shape, hw_vec3 from,
                            hw_vec3 to) {
    // Ropes often lie in the very planes of a grid. Shifted a hair this way, they meet no edge.
    const hw_vec3 askew = {0.2718281828, 0.3141592654, 0.4142135624};
    const hw_tolerances *tolerances = &editor->context->tolerances;
    piercing_count search = {
        .from = in_shape(editor, shape, hw_add_scaled(from, askew, tolerances->flat)),
        .to = in_shape(editor, shape, hw_add_scaled(to, askew, tolerances->flat)),
        .apart = tolerances->rounding};
    hw_visit_near_triangles(&editor->context->level.shapes[shape], search.from, search.to,
                            tolerances->flat, count_piercing, &search);
    return search.count;
}

/// Of the spans from node `first` to node `last`.
static uint32_t count_along(const hw_path_editor *editor, uint32_t shape, uint32_t first,
                            uint32_t last) {
    uint32_t count = 0;
    for (const hw_node *node = &editor->nodes[first]; node < &editor->nodes[last]; node++) {
        count += hw_count_piercings(editor, shape, node->position, node[1].position);
    }
    return count;
}

double hw_first_touch(const hw_path_editor *editor, uint32_t shape, hw_vec3 from, hw_vec3 to) {
    piercing_search search = {.from = in_shape(editor, shape, from), .first = HW_HUGE};
    hw_visit_near_triangles(&editor->context->level.shapes[shape], search.from,
                            in_shape(editor, shape, to), editor->tolerances->overlap, note_piercing,
                            &search);
    return search.first;
}

static bool solid_holds_span(const hw_path_editor *editor, uint32_t shape, hw_vec3 from,
                             hw_vec3 to) {
    hw_gap gap;
    const hw_triangle *face = NULL;
    return hw_gap_inside_mesh(&editor->context->level.shapes[shape], from, to, 0, &gap, &face);
}

bool hw_solid_holds_point(const hw_path_editor *editor, uint32_t shape, hw_vec3 point) {
    hw_vec3 local = in_shape(editor, shape, point);
    return solid_holds_span(editor, shape, local, local);
}

/// An anchor that is deeper was meant to be in the middle, as the pivot of a pendulum may be.
static double shallow_depth(const hw_path_editor *editor, const hw_shape *shape) {
    hw_box bounds = hw_shape_mesh_bounds(shape);
    hw_vec3 size = hw_sub(bounds.high, bounds.low);
    double thickness = shape->mesh->solid ? hw_min(size.x, hw_min(size.y, size.z)) : HW_HUGE;
    return hw_min(thickness / 4, editor->tolerances->shallow);
}

static bool leaves_shallow_anchor(const hw_path_editor *editor, const hw_touch *touch) {
    const hw_shape *shape = &editor->context->level.shapes[touch->shape];
    int hook = hw_equal(touch->nodes[1], editor->nodes[0].position);
    if (!editor->anchored || shape->mount == HW_ON_DYNAMIC_BODY ||
        !hw_equal(touch->nodes[hook], editor->nodes[0].position)) {
        return false;
    }
    hw_vec3 from = touch->span[hook];
    hw_vec3 to = touch->span[!hook];
    piercing_search exit = find_piercings(editor, touch->shape, from, to, &touch->point, true);
    hw_vec3 inside =
        hw_add(from, hw_limit(hw_sub(to, from), hw_max(0, exit.first - exit.tolerances->guard)));
    return exit.depth < shallow_depth(editor, shape) &&
           !find_piercings(editor, touch->shape, from, inside, NULL, false).found &&
           count_along(editor, touch->shape, 0, editor->count - 1) % 2 == 1;
}

bool hw_span_may_pass_edge(const hw_path_editor *editor, const hw_touch *touch) {
    if (hw_editor_is_crushed_at(editor, touch->shape, touch->point)) {
        return true;
    }
    const hw_vec3 *span = touch->span;
    return find_piercings(editor, touch->shape, span[0], span[1], &touch->point, true).found
               ? !leaves_shallow_anchor(editor, touch)
               : solid_holds_span(editor, touch->shape, span[0], span[1]);
}

/// An open mesh has no inside, so this goes by how often the rope pierces it on the way out. With
/// one end buried that cannot tell which, and the nearer is taken.
static bool node_is_buried(const hw_path_editor *editor, uint32_t shape, uint32_t node) {
    const hw_node *nodes = editor->nodes;
    uint32_t last = editor->count - 1;
    if (editor->context->level.shapes[shape].mesh->solid) {
        return hw_solid_holds_point(editor, shape, nodes[node].position);
    }
    if (node > 0 && node < last) {
        return count_along(editor, shape, 0, node) % 2 == 1 &&
               count_along(editor, shape, node, last) % 2 == 1;
    }
    uint32_t count = 0;
    double left = hw_editor_length(editor) / 2;
    for (uint32_t i = 0; i < last && left > 0; i++) {
        hw_vec3 from = nodes[node == 0 ? i : last - i].position;
        hw_vec3 span = hw_sub(nodes[node == 0 ? i + 1 : last - i - 1].position, from);
        count += hw_count_piercings(editor, shape, from, hw_add(from, hw_limit(span, left)));
        left -= hw_length(span);
    }
    return count % 2 == 1;
}

bool hw_node_may_pass_face(const hw_path_editor *editor, const hw_touch *touch, int node) {
    const hw_node *nodes = editor->nodes;
    uint32_t shape = touch->shape;
    if (hw_editor_is_crushed_at(editor, shape, touch->point) ||
        find_piercings(editor, shape, touch->span[0], touch->span[1], &touch->point, false).found) {
        return true;
    }
    for (uint32_t i = 0; i < editor->count; i++) {
        if (hw_equal(nodes[i].position, touch->nodes[node])) {
            hw_vec3 before = nodes[i - (i > 0)].position;
            hw_vec3 after = nodes[i + (i + 1 < editor->count)].position;
            return pierces_beside(editor, touch, nodes[i].position, before) ||
                   pierces_beside(editor, touch, nodes[i].position, after) ||
                   node_is_buried(editor, shape, i);
        }
    }
    return false;
}
