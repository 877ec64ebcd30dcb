// A path being worked on. It keeps one invariant: every span is at least the guard from every
// triangle, unless piercing.c excuses it, and the path changes only by moves that sweep.c has found
// clear. Everything else merely proposes moves, so a mistake there leaves a rope too long, never
// inside a wall.
#ifndef HAWSER_PATH_EDITOR_H
#define HAWSER_PATH_EDITOR_H

#include "body/step_context.h"
#include "path/free_regions.h"
#include "path/path.h"

/// An end or a bend, with what editing notes of it.
typedef struct hw_node {
    hw_vec3 position;
    hw_vec3 goal;  ///< Of a slide, or of an end while shapes move.
    hw_node_kind kind;
    uint32_t shape, edge;  ///< As in hw_bend.

    uint32_t carrier;  ///< The body it moves with while shapes move, or HW_NONE.
    int8_t stop;       ///< Both as in hw_bend.
    bool wedged;
    bool has_goal;
    bool pinned;   ///< It was blocked, and stays until the next tightening.
    bool leaving;  ///< It has slid off the end of its edge.
} hw_node;

/// Which poses the editor's time runs through.
typedef enum hw_pose_source {
    HW_EXTRAPOLATED,   ///< Seconds from now, by the bodies' velocities.
    HW_FROM_PREVIOUS,  ///< From 0 at the start of the last step to 1 now.
    HW_FROM_EXPECTED,  ///< From 0 where the last step expected them to 1 where they are.
} hw_pose_source;

typedef enum hw_end { HW_HOOK_END, HW_SLOT_END } hw_end;

/// Where a shape has crushed the rope in this edit, and may enter it.
typedef struct hw_crush {
    uint32_t shape;
    hw_vec3 point;  ///< In the shape's frame.
    double reach;
} hw_crush;

enum { HW_MOST_CRUSHES = 4, HW_MOST_NEIGHBOURS = 32 };

/// The shapes on bodies that may roam in a box round the path. It saves each sweep a search of
/// their tree, and changes no result.
typedef struct hw_neighbours {
    uint32_t count;  ///< Above HW_MOST_NEIGHBOURS, they are not known.
    uint32_t shapes[HW_MOST_NEIGHBOURS];
    hw_box box;
} hw_neighbours;

typedef struct hw_path_editor {
    const hw_step_context *context;
    const hw_tolerances *tolerances;  ///< The rope's own. The context has a thin rope's.
    hw_node *nodes;                   ///< From the hook end to the slot end.
    hw_node *spare_nodes;
    struct hw_edge_slider *sliders;  ///< One for each node.
    uint32_t count, capacity;
    uint32_t frozen;  ///< Bends up to and with the first node, which are not edited.
    hw_filter filter;
    const hw_free_regions *free_regions;  ///< Null if there are none to trust.
    uint32_t revision;                    ///< Shapes that came after this are not there yet.
    hw_pose_source poses;
    double time;
    uint32_t sweeps, budget;  ///< Spent so far in this edit, and the most that may be.

    // As in hw_path.
    hw_overlaps overlaps;
    uint32_t window;
    hawser_reason stuck;
    uint32_t crushed_by;
    bool lost, tight, was_clear;

    bool pulled;    ///< Bodies that are being solved are at their `next_pose`.
    bool anchored;  ///< The hook end is an anchor, which goes where it must.
    double friction;
    double slide_left;     ///< How far bends may still slide against friction in this edit.
    double rubbed;         ///< The length that they have freed by doing so.
    uint32_t crush_count;  ///< The latest are kept.
    hw_crush crushes[HW_MOST_CRUSHES];
    hw_neighbours neighbours;
} hw_path_editor;

/// Starts to edit `path` at the present time, in this worker's room. It sees the shapes that pass
/// `filter`, and may have `most_nodes` and spend `budget` sweeps, or any number if that is 0.
void hw_editor_begin(hw_path_editor *editor, const hw_step_context *context, const hw_path *path,
                     hw_filter filter, uint32_t most_nodes, uint32_t budget);
void hw_editor_store(const hw_path_editor *editor, hw_path *path);
void hw_editor_insert(hw_path_editor *editor, uint32_t index, hw_node node);
void hw_editor_remove(hw_path_editor *editor, uint32_t index, uint32_t count);

hw_pose hw_editor_body_pose(const hw_path_editor *editor, uint32_t body, double time);
hw_pose hw_editor_shape_pose(const hw_path_editor *editor, const hw_shape *shape, double time);
bool hw_editor_sees(const hw_path_editor *editor, uint32_t shape);
/// Frees the bends on shapes that are gone or no longer seen.
void hw_free_lost_bends(hw_path_editor *editor);
/// Visits exactly the shapes on bodies that may roam in `box`, whether or not the editor sees them.
void hw_editor_visit_carried(const hw_path_editor *editor, hw_box box, hw_shape_visitor *visit,
                             void *user);
/// Makes that quick for boxes in and around `box`, for the rest of the edit.
void hw_editor_find_neighbours(hw_path_editor *editor, hw_box box);
/// `point` is in the shape's frame.
bool hw_editor_is_crushed_at(const hw_path_editor *editor, uint32_t shape, hw_vec3 point);

/// The ends of the edge that a bend rests on, in the world; with a `count` of 3, also the
/// triangle's third corner.
void hw_editor_edge(const hw_path_editor *editor, const hw_node *node, hw_vec3 *corners,
                    uint32_t count);
/// Where a rope with no skin would bend: lengths are measured through these.
hw_vec3 hw_editor_true_point(const hw_path_editor *editor, const hw_node *node);
/// The bottom of a wedged bend's notch, or `otherwise` if that has lost an edge.
hw_vec3 hw_notch_bottom(const hw_path_editor *editor, const hw_node *node, hw_vec3 otherwise);
/// The body that carries what a node rests on, or HW_NONE.
uint32_t hw_editor_node_body(const hw_path_editor *editor, const hw_node *node);
/// Through the nodes themselves.
double hw_editor_length(const hw_path_editor *editor);
hw_box hw_editor_box(const hw_path_editor *editor);

static inline hw_node hw_node_at(hw_vec3 position, hw_node_kind kind) {
    return (hw_node){
        .position = position, .kind = kind, .shape = HW_NONE, .edge = HW_NONE, .carrier = HW_NONE};
}

/// A point of a body, or of the still level, in the world at the editor's time.
static inline hw_vec3 hw_editor_place(const hw_path_editor *editor, uint32_t body, hw_vec3 local) {
    if (body == HW_NONE) {
        return local;
    }
    hw_pose frame = hw_editor_body_pose(editor, body, editor->time);
    return hw_to_world(&frame, local);
}

/// Makes a bend rest on nothing, so that the next tightening drops it.
static inline void hw_free_bend(hw_path_editor *editor, hw_node *node) {
    *node = hw_node_at(node->position, HW_NODE_FREE);
    editor->tight = false;
}

/// The time at a fraction of the way from the editor's to `end_time`.
static inline double hw_editor_time_at(const hw_path_editor *editor, double end_time,
                                       double fraction) {
    return fraction >= 1 ? end_time : editor->time + (end_time - editor->time) * fraction;
}

static inline uint32_t hw_end_index(const hw_path_editor *editor, hw_end end) {
    return end == HW_HOOK_END ? 0 : editor->count - 1;
}

static inline bool hw_editor_sees_pulled(const hw_path_editor *editor, uint32_t body) {
    return editor->pulled && body != HW_NONE && editor->context->bodies[body].next_pose;
}

/// The index of the guide with this number, or HW_NONE.
static inline uint32_t hw_guide_index(const hw_path_editor *editor, uint32_t number) {
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        if (editor->nodes[i].kind == HW_NODE_GUIDE && editor->nodes[i].edge == number) {
            return i;
        }
    }
    return HW_NONE;
}

static inline bool hw_share_an_edge(const hw_node *one, const hw_node *other) {
    return one->shape == other->shape && one->edge == other->edge;
}

/// Whether tightening leaves a bend where it is.
static inline bool hw_node_stays(const hw_node *node) {
    return node->kind == HW_NODE_LOOSE || node->kind == HW_NODE_EMBEDDED ||
           node->kind == HW_NODE_GUIDE;
}

/// Tightening stops at half the budget, so that it never starves the sweep of an end.
static inline bool hw_editor_may_tighten(const hw_path_editor *editor) {
    return editor->sweeps < editor->budget / 2;
}

#endif
