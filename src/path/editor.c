// An editor's list of nodes, and its view of the world at one time.
#include "path/editor.h"

#include "geometry/closest.h"
#include "path/slide.h"

/// Field by field, as copying a whole node that was just made stalls the processor.
static inline void load_node(hw_node *node, const hw_bend *bend) {
    HW_ASSERT((bend->kind == HW_NODE_ON_EDGE) == (bend->shape != HW_NONE));
    node->position = bend->position;
    node->kind = bend->kind;
    node->shape = bend->shape;
    node->edge = bend->edge;
    node->carrier = HW_NONE;
    node->stop = bend->stop;
    node->wedged = bend->wedged;
    node->has_goal = node->pinned = node->leaving = false;
}

void hw_editor_begin(hw_path_editor *editor, const hw_step_context *context, const hw_path *path,
                     hw_filter filter, uint32_t most_nodes, uint32_t budget) {
    HW_ASSERT(path->bend_count + 2 <= context->node_capacity &&
              most_nodes <= context->node_capacity);
    size_t room = (size_t)context->worker * context->node_capacity;
    editor->context = context;
    editor->tolerances = &context->tolerances;
    editor->nodes = context->nodes + room;
    editor->spare_nodes = context->spare_nodes + room;
    editor->sliders = context->sliders + room;
    editor->capacity = most_nodes;
    editor->filter = filter;
    editor->free_regions = NULL;
    editor->neighbours.count = HW_NONE;
    editor->revision = context->revision;
    editor->poses = HW_EXTRAPOLATED;
    editor->time = 0;
    editor->sweeps = editor->crush_count = 0;
    editor->anchored = editor->pulled = false;
    editor->friction = editor->slide_left = editor->rubbed = 0;
    editor->budget = budget == 0 ? UINT32_MAX : budget;

    editor->frozen = path->frozen;
    editor->count = path->bend_count - path->frozen + 2;
    load_node(&editor->nodes[0], &(hw_bend){path->hook, HW_NODE_END, HW_NONE, HW_NONE, 0, false});
    for (uint32_t i = 0; i + 2 < editor->count; i++) {
        load_node(&editor->nodes[i + 1], &path->bends[path->frozen + i]);
    }
    load_node(&editor->nodes[editor->count - 1],
              &(hw_bend){path->slot, HW_NODE_END, HW_NONE, HW_NONE, 0, false});
    editor->overlaps = path->overlaps;
    editor->stuck = path->stuck;
    editor->crushed_by = path->crushed_by;
    editor->lost = path->lost;
    editor->tight = path->tight;
    editor->window = path->window;
    editor->was_clear = path->was_clear;
}

void hw_editor_store(const hw_path_editor *editor, hw_path *path) {
    HW_ASSERT(editor->nodes[0].kind == HW_NODE_END &&
              editor->nodes[editor->count - 1].kind == HW_NODE_END);
    path->frozen = editor->frozen;
    path->bend_count = editor->frozen + editor->count - 2;
    path->hook = editor->nodes[0].position;
    for (uint32_t i = 0; i + 2 < editor->count; i++) {
        const hw_node *node = &editor->nodes[i + 1];
        HW_ASSERT(node->kind != HW_NODE_END);
        path->bends[path->frozen + i] = (hw_bend){node->position, node->kind, node->shape,
                                                  node->edge,     node->stop, node->wedged};
    }
    path->slot = editor->nodes[editor->count - 1].position;
    path->overlaps = editor->overlaps;
    path->stuck = editor->stuck;
    path->crushed_by = editor->crushed_by;
    path->lost = editor->lost;
    path->tight = editor->tight;
    path->window = editor->window;
    path->was_clear = editor->was_clear;
}

void hw_editor_insert(hw_path_editor *editor, uint32_t index, hw_node node) {
    HW_ASSERT(index > 0 && index < editor->count && editor->count < editor->capacity);
    for (uint32_t i = editor->count; i > index; i--) {
        editor->nodes[i] = editor->nodes[i - 1];
    }
    editor->nodes[index] = node;
    editor->count++;
}

void hw_editor_remove(hw_path_editor *editor, uint32_t index, uint32_t count) {
    HW_ASSERT(index > 0 && index + count < editor->count);
    editor->count -= count;
    for (uint32_t i = index; i < editor->count; i++) {
        editor->nodes[i] = editor->nodes[i + count];
    }
}

hw_pose hw_editor_body_pose(const hw_path_editor *editor, uint32_t body, double time) {
    if (hw_editor_sees_pulled(editor, body)) {
        return *editor->context->bodies[body].next_pose;
    }
    const hw_body *carrier = hw_context_stepped_body(editor->context, body);
    if (!carrier || editor->poses == HW_EXTRAPOLATED) {
        return hw_context_extrapolate(editor->context, body, time);
    }
    HW_ASSERT(hw_within(time, 0, 1));
    if (hw_body_has_jumped(carrier)) {
        return carrier->pose;
    }
    return hw_pose_between(
        editor->poses == HW_FROM_PREVIOUS ? &carrier->previous : &carrier->expected, &carrier->pose,
        time);
}

hw_pose hw_editor_shape_pose(const hw_path_editor *editor, const hw_shape *shape, double time) {
    if (shape->body == HW_NONE) {
        return shape->pose;
    }
    hw_pose frame = hw_editor_body_pose(editor, shape->body, time);
    return shape->is_offset ? hw_pose_compose(&frame, &shape->local) : frame;
}

bool hw_editor_sees(const hw_path_editor *editor, uint32_t shape) {
    const hw_shape *candidate = &editor->context->level.shapes[shape];
    return candidate->mesh && candidate->serial <= editor->revision &&
           hw_filter_sees(&editor->filter, candidate);
}

void hw_free_lost_bends(hw_path_editor *editor) {
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        hw_node *node = &editor->nodes[i];
        if (node->kind == HW_NODE_ON_EDGE && !hw_editor_sees(editor, node->shape)) {
            hw_free_bend(editor, node);
        }
    }
}

typedef struct carried_search {
    const hw_shape *shapes;
    hw_box box;
    hw_shape_visitor *visit;
    void *user;
} carried_search;

/// Which further shapes the tree offers depends on their past, which no saved state holds.
static void offer_carried(void *user, uint32_t index) {
    const carried_search *search = user;
    if (hw_boxes_overlap(search->shapes[index].bounds, search->box)) {
        search->visit(search->user, index);
    }
}

static bool knows_neighbours_in(const hw_neighbours *known, hw_box box) {
    return known->count <= HW_MOST_NEIGHBOURS && hw_box_contains(known->box, box);
}

void hw_editor_visit_carried(const hw_path_editor *editor, hw_box box, hw_shape_visitor *visit,
                             void *user) {
    carried_search search = {editor->context->level.shapes, box, visit, user};
    if (!knows_neighbours_in(&editor->neighbours, box)) {
        hw_level_visit_carried(&editor->context->level, box, offer_carried, &search);
        return;
    }
    for (uint32_t i = 0; i < editor->neighbours.count; i++) {
        offer_carried(&search, editor->neighbours.shapes[i]);
    }
}

static void note_neighbour(void *user, uint32_t index) {
    hw_neighbours *known = user;
    known->shapes[known->count++ % HW_MOST_NEIGHBOURS] = index;
}

void hw_editor_find_neighbours(hw_path_editor *editor, hw_box box) {
    const double room = 0.5;  // Metres, for the moves to come.
    const hw_level *level = &editor->context->level;
    hw_neighbours *known = &editor->neighbours;
    if (!knows_neighbours_in(known, box)) {
        known->count = 0;
        known->box = hw_box_grown(box, room * level->units_per_metre);
        hw_level_visit_carried(level, known->box, note_neighbour, known);
    }
}

bool hw_editor_is_crushed_at(const hw_path_editor *editor, uint32_t shape, hw_vec3 point) {
    for (uint32_t i = 0; i < editor->crush_count && i < HW_MOST_CRUSHES; i++) {
        const hw_crush *crush = &editor->crushes[i];
        if (crush->shape == shape && hw_distance(crush->point, point) < crush->reach) {
            return true;
        }
    }
    return false;
}

void hw_editor_edge(const hw_path_editor *editor, const hw_node *node, hw_vec3 *corners,
                    uint32_t count) {
    HW_ASSERT(node->kind == HW_NODE_ON_EDGE);
    const hw_shape *shape = &editor->context->level.shapes[node->shape];
    if (shape->body == HW_NONE) {
        hw_shape_edge_in_world(shape, node->edge, corners, count);
        return;
    }
    hw_pose pose = hw_editor_shape_pose(editor, shape, editor->time);
    hw_shape_edge(shape, node->edge, corners, count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = hw_to_world(&pose, corners[i]);
    }
}

hw_vec3 hw_editor_true_point(const hw_path_editor *editor, const hw_node *node) {
    if (node->kind != HW_NODE_ON_EDGE) {
        return node->position;
    }
    hw_vec3 corners[2];
    hw_editor_edge(editor, node, corners, 2);
    hw_vec3 foot = hw_closest_on_segment(node->position, corners[0], corners[1]);
    return node->wedged ? hw_notch_bottom(editor, node, foot) : foot;
}

uint32_t hw_editor_node_body(const hw_path_editor *editor, const hw_node *node) {
    return node->kind == HW_NODE_ON_EDGE ? editor->context->level.shapes[node->shape].body
                                         : HW_NONE;
}

double hw_editor_length(const hw_path_editor *editor) {
    double length = 0;
    for (uint32_t i = 1; i < editor->count; i++) {
        length += hw_distance(editor->nodes[i - 1].position, editor->nodes[i].position);
    }
    return length;
}

hw_box hw_editor_box(const hw_path_editor *editor) {
    hw_box box = hw_box_at(editor->nodes[0].position);
    for (uint32_t i = 1; i < editor->count; i++) {
        box = hw_box_including(box, editor->nodes[i].position);
    }
    return box;
}
