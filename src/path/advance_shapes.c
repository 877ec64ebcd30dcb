// Letting time run while shapes move. Every node and shape moves at once, up to the first touch;
// a touched span gets a bend, a touched node goes along with what touched it; then time runs on.
// All shapes are treated alike, so any number can move, and a scene that moves as a whole behaves
// as it does at rest.
#include "path/advance_shapes.h"
#include "path/move.h"
#include "path/overlap.h"
#include "path/tighten.h"

enum {
    MOST_TURN_PIECES = 64,
    /// Touches in a row that gain no time. After so many the rope is tightened; after twice as
    /// many it is being crushed.
    MOST_IDLE_TOUCHES = 12,
    /// Likewise for nodes that shapes pass to and fro, which gains a little time at each turn.
    MOST_NODE_TOUCHES = 16,
    /// A backstop for ropes with no budget.
    MOST_TOUCHES = 4096,
};

typedef struct shape_survey {
    const hw_path_editor *editor;
    double reach;  ///< A shape that stays further than this from every span is left out.
    double end_time;
    double turn;  ///< Of the shape that turns most.
    bool any_near, any_moves;
} shape_survey;

static bool is_within_reach(const shape_survey *survey, const hw_shape *shape) {
    const hw_node *nodes = survey->editor->nodes;
    for (uint32_t i = 1; i < survey->editor->count; i++) {
        hw_probe probe =
            hw_probe_of_segment(nodes[i - 1].position, nodes[i].position, survey->reach);
        if (hw_probe_meets_box(&probe, &shape->bounds)) {
            return true;
        }
    }
    return false;
}

static void survey_shape(void *user, uint32_t index) {
    shape_survey *survey = user;
    const hw_path_editor *editor = survey->editor;
    const hw_shape *shape = &editor->context->level.shapes[index];
    uint32_t body = shape->body;
    if (!hw_editor_sees(editor, index) || !is_within_reach(survey, shape)) {
        return;
    }
    survey->any_near = true;
    hw_pose from = hw_editor_body_pose(editor, body, editor->time);
    hw_pose to = hw_editor_body_pose(editor, body, survey->end_time);
    survey->any_moves |= !hw_pose_equal(&from, &to);
    const hw_body *stepped = hw_context_stepped_body(editor->context, body);
    double turn = stepped && editor->poses == HW_EXTRAPOLATED
                      ? hw_length(stepped->spin) * (survey->end_time - editor->time)
                      : hw_quat_angle_bound(from.rotation, to.rotation);
    survey->turn = hw_max(survey->turn, turn);
}

static shape_survey survey_box(hw_path_editor *editor, hw_box box, double reach, double end_time) {
    double margin = editor->tolerances->landing;
    shape_survey survey = {.editor = editor, .reach = reach + margin, .end_time = end_time};
    box = hw_box_grown(box, margin);
    hw_editor_find_neighbours(editor, box);
    hw_editor_visit_carried(editor, box, survey_shape, &survey);
    return survey;
}

bool hw_carried_shapes_are_near(hw_path_editor *editor, hw_box box, double reach) {
    return survey_box(editor, box, reach, editor->time).any_near;
}

/// `share` is the part of the way to its goal that an end covers in this piece of time.
static hw_track track_of(const hw_path_editor *editor, const hw_node *node, double share) {
    if (node->has_goal) {
        return (hw_track){node->position, hw_lerp(node->position, node->goal, share), HW_NONE};
    }
    hw_pose frame = hw_editor_body_pose(editor, node->carrier, editor->time);
    return (hw_track){
        node->position,
        node->carrier == HW_NONE ? node->position : hw_to_local(&frame, node->position),
        node->carrier};
}

/// The first touch of any span. Chords stand in for arcs, so a shorter move is not simply part of
/// a longer one: the answer holds only once every span is clear for that very fraction.
static hw_obstacle first_touch(hw_path_editor *editor, double end_time, double share,
                               uint32_t *span) {
    hw_obstacle first = {.fraction = 1, .shape = HW_NONE};
    uint32_t spans = editor->count - 1;
    for (uint32_t i = 0, clear = 0; clear < spans && first.fraction > 0;) {
        hw_track from = track_of(editor, &editor->nodes[i], share);
        hw_track to = track_of(editor, &editor->nodes[i + 1], share);
        hw_obstacle obstacle = hw_sweep(editor, &from, &to, end_time, first.fraction);
        if (obstacle.shape == HW_NONE) {
            clear++;
            i = (i + 1) % spans;
        } else {
            first = obstacle;
            first.fraction = editor->sweeps < editor->budget ? obstacle.fraction : 0;
            *span = i;
            clear = 0;
        }
    }
    return first;
}

static void advance(hw_path_editor *editor, double end_time, double share, double fraction) {
    double furthest = 0;
    for (uint32_t i = 0; i < editor->count; i++) {
        hw_track track = track_of(editor, &editor->nodes[i], share);
        hw_vec3 position = hw_track_at(editor, &track, end_time, fraction);
        furthest = hw_max(furthest, hw_distance_squared(position, editor->nodes[i].position));
        editor->nodes[i].position = position;
    }
    editor->slide_left += 2 * hw_sqrt(furthest);
    editor->time = hw_editor_time_at(editor, end_time, fraction);
}

static void hand_over(hw_node *node, uint32_t body) {
    if (node->has_goal || node->carrier != body) {
        *node = node->kind == HW_NODE_ON_EDGE ? hw_node_at(node->position, HW_NODE_FREE) : *node;
        node->has_goal = node->pinned = false;
        node->carrier = body;
    }
}

static void lose_rope(hw_path_editor *editor, hawser_reason reason) {
    editor->lost = true;
    editor->stuck = reason;
}

static void answer_touch(hw_path_editor *editor, uint32_t span, const hw_obstacle *obstacle) {
    uint32_t body = editor->context->level.shapes[obstacle->shape].body;
    hw_node *nodes = &editor->nodes[span];
    if (obstacle->meets_node) {
        uint32_t which = obstacle->along < 0.5 ? 0 : 1;
        hand_over(&nodes[which], body);
        nodes[which].stop = 0;
        hw_push_clear(editor, span + which, obstacle);
        return;
    }
    if (hw_distance(hw_lerp(nodes[0].position, nodes[1].position, obstacle->along),
                    obstacle->point) > editor->tolerances->skin) {
        return;  // Only the chords touched.
    }
    if (editor->count >= editor->capacity) {
        // A span that went along with the shape would swing its load like a rod.
        lose_rope(editor, HAWSER_REASON_OUT_OF_BENDS);
        return;
    }
    hw_bend_span(editor, span, obstacle);
}

static void send_to(hw_node *node, const hw_goal *goal) {
    node->carrier = goal->carrier;
    node->goal = goal->point;
    node->has_goal = goal->carrier == HW_NONE;
}

/// Bends go with their shapes.
static void assign_carriers(hw_path_editor *editor, const hw_goals *goals) {
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        hw_node *node = &editor->nodes[i];
        node->has_goal = false;
        if (node->kind == HW_NODE_ON_EDGE) {
            node->carrier = hw_editor_node_body(editor, node);
        }
    }
    for (const hw_goal *goal = goals->guides; goal < goals->guides + goals->guide_count; goal++) {
        send_to(&editor->nodes[hw_guide_index(editor, goal->guide)], goal);
    }
}

static void advance_piece(hw_path_editor *editor, const hw_goals *goals, double piece_end,
                          double end_time) {
    const double least_gain = 1e-6;  // Of the piece: less is no gain at all.
    uint32_t idle = 0;
    uint32_t node_touches = 0;
    hw_obstacle suspect = {.shape = HW_NONE};
    for (uint32_t touches = 0; editor->time < piece_end && !editor->lost; touches++) {
        if (touches >= MOST_TOUCHES || editor->sweeps >= editor->budget) {
            lose_rope(editor, HAWSER_REASON_OUT_OF_BUDGET);
            return;
        }
        double share = (piece_end - editor->time) / (end_time - editor->time);
        uint32_t span = 0;
        hw_obstacle obstacle = first_touch(editor, piece_end, share, &span);
        advance(editor, piece_end, share, obstacle.fraction);
        if (obstacle.shape == HW_NONE) {
            return;
        }
        idle = obstacle.fraction < least_gain ? idle + 1 : 0;
        // The level is the last thing to give up on: blame a shape that moves, if one was involved.
        node_touches += obstacle.meets_node;
        if ((idle == 0 && node_touches == 0) || suspect.shape == HW_NONE ||
            editor->context->level.shapes[obstacle.shape].body != HW_NONE) {
            suspect = obstacle;
        }
        // To give up on a prop that whirls in the rope is better than to lose the rope.
        bool too_costly =
            editor->context->level.shapes[obstacle.shape].mount == HW_ON_DYNAMIC_BODY &&
            editor->sweeps > editor->budget - editor->budget / 4;
        suspect = too_costly ? obstacle : suspect;
        if (too_costly || idle == 2 * MOST_IDLE_TOUCHES || node_touches == 2 * MOST_NODE_TOUCHES) {
            hw_crush_rope(editor, suspect.shape, suspect.point,
                          too_costly ? HW_HUGE : editor->tolerances->crush_reach);
            idle = node_touches = 0;
            suspect.shape = HW_NONE;
        } else if (idle != MOST_IDLE_TOUCHES &&
                   !(obstacle.meets_node && node_touches == MOST_NODE_TOUCHES)) {
            answer_touch(editor, span, &obstacle);
            continue;
        }
        editor->tight = false;
        hw_tighten(editor);
        assign_carriers(editor, goals);
    }
}

static void advance_among_shapes(hw_path_editor *editor, const shape_survey *survey,
                                 const hw_goals *goals) {
    send_to(&editor->nodes[0], &goals->hook);
    send_to(&editor->nodes[editor->count - 1], &(hw_goal){goals->slot, HW_NONE, HW_NONE});
    assign_carriers(editor, goals);
    uint32_t pieces = hw_pieces(survey->turn / HW_MOST_TURN, MOST_TURN_PIECES);
    double start = editor->time;
    for (uint32_t i = 1; i <= pieces && !editor->lost; i++) {
        advance_piece(
            editor, goals,
            i == pieces ? survey->end_time : start + (survey->end_time - start) * i / pieces,
            survey->end_time);
    }
    editor->tight = false;
    HW_VALIDATE(hw_path_kept_its_guard(editor));
}

/// Takes an anchor into whatever stopped the path's end, which would otherwise be measured from one
/// place and bent from another.
static void bury_hook(hw_path_editor *editor, hw_vec3 hook) {
    if (editor->count < editor->capacity) {
        hw_editor_insert(editor, 1, hw_node_at(editor->nodes[0].position, HW_NODE_FREE));
    }
    editor->nodes[0].position = hook;
    editor->tight = false;
    hw_find_overlaps(editor, 0);
}

/// Shapes that stay clear of the way that the spans go may as well have moved before them.
static void advance_if_shapes_move(hw_path_editor *editor, double end_time, const hw_goals *goals) {
    hw_box box =
        hw_box_including(hw_box_including(hw_editor_box(editor), goals->hook.point), goals->slot);
    double reach = hw_max(hw_distance(editor->nodes[0].position, goals->hook.point),
                          hw_distance(editor->nodes[editor->count - 1].position, goals->slot));
    for (uint32_t i = 0; i < goals->guide_count; i++) {
        box = hw_box_including(box, goals->guides[i].point);
        reach = HW_HUGE;
    }
    if (reach == HW_HUGE || survey_box(editor, box, reach, end_time).any_moves) {
        shape_survey survey = survey_box(editor, box, HW_HUGE, end_time);
        if (survey.any_moves) {
            advance_among_shapes(editor, &survey, goals);
        }
    }
}

void hw_advance_shapes(hw_path_editor *editor, double end_time, const hw_goals *goals) {
    hw_vec3 hook = goals->hook.point;
    if (editor->context->carried_shape_count > 0) {
        advance_if_shapes_move(editor, end_time, goals);
    }
    editor->time = end_time;
    if (editor->lost) {
        hw_find_overlaps(editor, 0);
        return;
    }
    hawser_reason hook_stuck = hw_move_end(editor, HW_HOOK_END, hook);
    // An engine keeps a prop out of the level, so there the end has only been pinched.
    const hw_body *carrier = hw_context_body(editor->context, goals->hook.carrier);
    bool on_prop = carrier && carrier->coupling == HAWSER_COUPLING_DYNAMIC;
    if (hook_stuck == HAWSER_REASON_BLOCKED && editor->anchored && !on_prop) {
        bury_hook(editor, hook);
        hook_stuck = HAWSER_REASON_NONE;
    }
    for (const hw_goal *goal = goals->guides; goal < goals->guides + goals->guide_count; goal++) {
        hawser_reason stuck = hw_move_guide(editor, goal->guide, goal->point);
        hook_stuck = stuck != HAWSER_REASON_NONE ? stuck : hook_stuck;
    }
    hawser_reason slot_stuck = hw_move_end(editor, HW_SLOT_END, goals->slot);
    editor->stuck = slot_stuck != HAWSER_REASON_NONE ? slot_stuck : hook_stuck;
}
