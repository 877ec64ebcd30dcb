// Where two edges meet, as in the corner of a window, a rope that passes between them can be pulled
// into the bottom. No bend can slide on from there, and trying anew in every move costs dozens of
// sweeps. The rope threads the sector that the edges span, and its length is convex in the place
// where it does. So the bottom is the shortest way while the pull leads up neither edge.
//
// The bends there are wedged. The two on those edges are the notch's jaws, and have a `stop`.
#include "geometry/closest.h"
#include "path/slide.h"

/// Edges whose sine is less than this only continue each other, or make a slot.
static const double least_sine = 0.05;

/// More bends than this in one place are a tangle, whose pairs are too many to try.
enum { MOST_HUDDLED = 8 };

typedef struct edge_notch {
    hw_node *jaws[2];
    hw_node *first, *last;  ///< Of the bends in it.
    hw_vec3 bottom;
    hw_vec3 sides[2];      ///< Unit, along each jaw's edge as it runs.
    double extents[2][2];  ///< How far each goes back from the bottom, and on.
    hw_vec3 normal;        ///< The sides' cross product.
} edge_notch;

/// The bends in a notch lie this near each other.
static inline bool is_beside(const hw_path_editor *editor, const hw_node *node, hw_vec3 point) {
    double huddle = 4 * editor->tolerances->furthest_rest;
    return node->kind == HW_NODE_ON_EDGE &&
           hw_distance_squared(node->position, point) < huddle * huddle;
}

/// False unless the jaws' edges come too near each other for the rope to pass.
static bool find_bottom(const hw_path_editor *editor, edge_notch *notch) {
    hw_vec3 edges[2][2];
    for (int i = 0; i < 2; i++) {
        hw_editor_edge(editor, notch->jaws[i], edges[i], 2);
        notch->sides[i] = hw_unit(hw_sub(edges[i][1], edges[i][0]));
    }
    hw_closest gap = hw_closest_segments(edges[0][0], edges[0][1], edges[1][0], edges[1][1]);
    notch->bottom = hw_lerp(gap.on_first, gap.on_second, 0.5);
    notch->normal = hw_cross(notch->sides[0], notch->sides[1]);
    for (int i = 0; i < 2; i++) {
        notch->extents[i][0] = hw_distance(notch->bottom, edges[i][0]);
        notch->extents[i][1] = hw_distance(notch->bottom, edges[i][1]);
    }
    double width = 2 * editor->tolerances->least_guard;
    return gap.distance_squared < width * width &&
           hw_length_squared(notch->normal) > least_sine * least_sine;
}

/// Whether a bend is by the first jaw, on an edge that leads to the bottom, and not past its end.
static bool lies_in(const hw_path_editor *editor, const edge_notch *notch, const hw_node *node) {
    const hw_tolerances *tolerances = editor->tolerances;
    if (!is_beside(editor, node, notch->jaws[0]->position) ||
        hw_editor_node_body(editor, node) != hw_editor_node_body(editor, notch->jaws[0])) {
        return false;
    }
    hw_vec3 edge[2];
    hw_editor_edge(editor, node, edge, 2);
    double along = hw_segment_fraction(node->position, edge[0], edge[1]);
    return hw_distance(notch->bottom, hw_closest_on_segment(notch->bottom, edge[0], edge[1])) <
               tolerances->guard &&
           ((along > 0 && along < 1) ||
            hw_distance(node->position, edge[along > 0]) < tolerances->furthest_rest);
}

/// False if the jaws, or a bend between them, do not lie in the notch.
static bool find_bends_in(const hw_path_editor *editor, edge_notch *notch) {
    notch->first = notch->jaws[0];
    notch->last = notch->first - 1;
    while (notch->last - notch->first < MOST_HUDDLED && lies_in(editor, notch, notch->last + 1)) {
        notch->last++;
    }
    while (notch->last - notch->first < MOST_HUDDLED && !notch->first[-1].wedged &&
           lies_in(editor, notch, notch->first - 1)) {
        notch->first--;
    }
    return notch->last >= notch->jaws[1];
}

static bool touches_both_sides(const edge_notch *notch, hw_vec3 point, double reach) {
    hw_vec3 arm = hw_sub(point, notch->bottom);
    return hw_length_squared(hw_across(arm, notch->sides[0])) < reach * reach &&
           hw_length_squared(hw_across(arm, notch->sides[1])) < reach * reach;
}

/// Whether the spans at the notch's bends thread one of its sectors once, and lie in its bottom.
/// `ways` gets the sign of each side that bounds that sector.
static bool threads_notch(const hw_path_editor *editor, const edge_notch *notch, int ways[2]) {
    const double reach = editor->tolerances->furthest_rest;
    uint32_t crossings = 0;
    bool at_bottom = false;
    for (const hw_node *node = notch->first; node <= notch->last + 1; node++) {
        double from = hw_dot(hw_sub(node[-1].position, notch->bottom), notch->normal);
        double to = hw_dot(hw_sub(node->position, notch->bottom), notch->normal);
        at_bottom |= touches_both_sides(notch, node->position, reach);
        if ((from < 0) == (to < 0)) {
            continue;
        }
        hw_vec3 point = hw_lerp(node[-1].position, node->position, from / (from - to));
        // So much of each side leads there.
        hw_vec3 arm = hw_scale(hw_sub(point, notch->bottom), 1 / hw_length_squared(notch->normal));
        const double parts[2] = {hw_dot(hw_cross(arm, notch->sides[1]), notch->normal),
                                 hw_dot(hw_cross(notch->sides[0], arm), notch->normal)};
        double one = notch->extents[0][parts[0] > 0];
        double other = notch->extents[1][parts[1] > 0];
        if (hw_abs(parts[0]) * other + hw_abs(parts[1]) * one < one * other) {
            crossings++;
            at_bottom |= touches_both_sides(notch, point, reach);
            ways[0] = parts[0] > 0 ? 1 : -1;
            ways[1] = parts[1] > 0 ? 1 : -1;
        }
    }
    return crossings == 1 && at_bottom;
}

/// A thick rope cannot get near the bottom of a narrow notch, and is measured where it is.
static hw_vec3 resting_point(const hw_path_editor *editor, const edge_notch *notch) {
    hw_vec3 place = notch->jaws[0]->position;
    return is_beside(editor, notch->jaws[0], notch->bottom)
               ? notch->bottom
               : hw_sub(place, hw_across(hw_sub(place, notch->bottom), notch->sides[0]));
}

static hw_vec3 pull_at(hw_vec3 back, hw_vec3 here, hw_vec3 on) {
    return hw_add(hw_unit(hw_sub(back, here)), hw_unit(hw_sub(on, here)));
}

/// Wedges the bends round these two if their edges hold the rope, or else puts them on the way out.
static bool try_jaws(const hw_path_editor *editor, hw_node *one, hw_node *other) {
    edge_notch notch;
    notch.jaws[0] = one;
    notch.jaws[1] = other;
    int ways[2] = {0};
    if (hw_share_an_edge(one, other) || !find_bottom(editor, &notch) ||
        !find_bends_in(editor, &notch) || !threads_notch(editor, &notch, ways)) {
        return false;
    }
    hw_vec3 pull =
        pull_at(hw_editor_true_point(editor, notch.first - 1), resting_point(editor, &notch),
                hw_editor_true_point(editor, notch.last + 1));
    const double climbs[2] = {ways[0] * hw_dot(pull, notch.sides[0]),
                              ways[1] * hw_dot(pull, notch.sides[1])};
    bool holds = climbs[0] <= 0 && climbs[1] <= 0;
    const hw_node way_out = *notch.jaws[climbs[1] > climbs[0]];
    for (hw_node *node = notch.first; node <= notch.last; node++) {
        node->wedged = holds;
        node->leaving = false;
        node->stop = (int8_t)(!holds ? 0 : node == one ? -ways[0] : node == other ? -ways[1] : 0);
        // They leave together, or those on the other edge would hold the rest back.
        node->shape = holds ? node->shape : way_out.shape;
        node->edge = holds ? node->edge : way_out.edge;
    }
    return holds;
}

uint32_t hw_wedge_bends(const hw_path_editor *editor) {
    hw_node *const slot = editor->nodes + editor->count - 1;
    for (hw_node *node = editor->nodes + 1; node < slot; node++) {
        node->stop = (int8_t)(node->wedged ? 0 : node->stop);
        node->wedged = false;
    }
    uint32_t notches = 0;
    for (hw_node *one = editor->nodes + 1; one < slot; one++) {
        for (hw_node *other = one + 1;
             one->kind == HW_NODE_ON_EDGE && !one->wedged && other - one < MOST_HUDDLED &&
             is_beside(editor, other, one->position);
             other++) {
            notches += try_jaws(editor, one, other);
        }
    }
    return notches;
}

bool hw_wedge_with(hw_path_editor *editor, uint32_t index, hw_node other) {
    hw_node *node = &editor->nodes[index];
    if (editor->count >= editor->capacity || !is_beside(editor, node, other.position)) {
        return false;
    }
    other.position = node->position;
    hw_vec3 foot = hw_editor_true_point(editor, &other);
    if (hw_distance(other.position, foot) > editor->tolerances->furthest_rest) {
        return false;
    }
    hw_editor_insert(editor, index + 1, other);
    bool holds = try_jaws(editor, node, node + 1);
    hw_editor_remove(editor, index + 1, !holds);
    return holds;
}

/// The wedged bends round one, and their jaws. False if the notch has lost one.
static bool recall_notch(const hw_path_editor *editor, uint32_t index, edge_notch *notch) {
    hw_node *node = &editor->nodes[index];
    notch->first = notch->last = node;
    while (notch->first[-1].wedged && is_beside(editor, node, notch->first[-1].position)) {
        notch->first--;
    }
    while (notch->last[1].wedged && is_beside(editor, node, notch->last[1].position)) {
        notch->last++;
    }
    uint32_t jaws = 0;
    for (node = notch->first; node <= notch->last && jaws < 2; node++) {
        notch->jaws[jaws] = node;
        jaws += node->stop != 0;
    }
    return jaws == 2;
}

hw_vec3 hw_notch_bottom(const hw_path_editor *editor, const hw_node *node, hw_vec3 otherwise) {
    edge_notch notch;
    return recall_notch(editor, (uint32_t)(node - editor->nodes), &notch) &&
                   find_bottom(editor, &notch)
               ? resting_point(editor, &notch)
               : otherwise;
}

bool hw_notches_hold(const hw_path_editor *editor) {
    const hw_edge_slider *sliders = editor->sliders;
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        const hw_node *node = &editor->nodes[i];
        edge_notch notch;
        if (!node->wedged || node->stop == 0) {
            continue;
        }
        recall_notch(editor, i, &notch);
        const hw_edge_slider *back = &sliders[notch.first - editor->nodes - 1];
        const hw_edge_slider *on = &sliders[notch.last - editor->nodes + 1];
        hw_vec3 pull =
            pull_at(hw_slider_point(back, back->at), sliders[i].start, hw_slider_point(on, on->at));
        if (node->stop * hw_dot(pull, sliders[i].direction) < 0) {
            return false;
        }
    }
    return true;
}
