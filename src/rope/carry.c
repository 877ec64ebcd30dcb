// Letting time run while shapes move. Every node and shape moves at once, up to the first touch;
// a touched span gets a bend, a touched node goes along with what touched it; then time runs on.
// All shapes are treated alike, so any number can move, and a scene that moves as a whole behaves
// as it does at rest.
#include "rope/tracer.h"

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

typedef struct carry_survey {
    const hw_tracer *tracer;
    hw_box box;  ///< Round the rope.
    double end_time;
    double turn;  ///< Of the shape that turns most.
    bool any_moves;
} carry_survey;

static void survey_shape(void *context, uint32_t index) {
    carry_survey *survey = context;
    const hw_tracer *tracer = survey->tracer;
    const hw_shape *shape = &tracer->space->level.shapes[index];
    uint32_t body = shape->body;
    // Which further shapes the tree offers depends on their past, which no saved state holds.
    if (!hw_boxes_overlap(shape->bounds, survey->box) || !hw_tracer_sees(tracer, index)) {
        return;
    }
    hw_pose from = hw_tracer_body_pose(tracer, body, tracer->time);
    hw_pose to = hw_tracer_body_pose(tracer, body, survey->end_time);
    survey->any_moves |= !hw_pose_equal(&from, &to);
    double turn = tracer->leg == HW_AHEAD ? hw_length(tracer->space->bodies[body].spin) *
                                                (survey->end_time - tracer->time)
                                          : hw_quat_angle_bound(from.rotation, to.rotation);
    survey->turn = hw_max(survey->turn, turn);
}

static carry_survey survey_movers(const hw_tracer *tracer, double end_time, hw_vec3 hook,
                                  hw_vec3 slot) {
    carry_survey survey = {.tracer = tracer, .end_time = end_time};
    if (tracer->space->carried_shape_count > 0 && end_time != tracer->time) {
        hw_box box = hw_box_including(hw_box_at(hook), slot);
        for (uint32_t i = 0; i < tracer->count; i++) {
            box = hw_box_including(box, tracer->nodes[i].position);
        }
        survey.box = hw_box_grown(box, tracer->tolerances->landing);
        hw_level_visit_carried(&tracer->space->level, survey.box, survey_shape, &survey);
    }
    return survey;
}

/// `share` is the part of the way to its goal that an end covers in this piece of time.
static hw_track track_of(const hw_tracer *tracer, const hw_node *node, double share) {
    if (node->has_goal) {
        return (hw_track){node->position, hw_lerp(node->position, node->goal, share), HW_NONE};
    }
    hw_pose frame = hw_tracer_body_pose(tracer, node->carrier, tracer->time);
    return (hw_track){
        node->position,
        node->carrier == HW_NONE ? node->position : hw_to_local(&frame, node->position),
        node->carrier};
}

/// The first touch of any span. Chords stand in for arcs, so a shorter move is not simply part of
/// a longer one: the answer holds only once every span is clear for that very fraction.
static hw_obstacle first_touch(hw_tracer *tracer, double end_time, double share, uint32_t *span) {
    hw_obstacle first = {.fraction = 1, .shape = HW_NONE};
    uint32_t spans = tracer->count - 1;
    for (uint32_t i = 0, clear = 0; clear < spans && first.fraction > 0;) {
        hw_track from = track_of(tracer, &tracer->nodes[i], share);
        hw_track to = track_of(tracer, &tracer->nodes[i + 1], share);
        hw_obstacle obstacle = hw_sweep(tracer, &from, &to, end_time, first.fraction);
        if (obstacle.shape == HW_NONE) {
            clear++;
            i = (i + 1) % spans;
        } else {
            first = obstacle;
            first.fraction = tracer->sweeps < tracer->budget ? obstacle.fraction : 0;
            *span = i;
            clear = 0;
        }
    }
    return first;
}

static void advance(hw_tracer *tracer, double end_time, double share, double fraction) {
    for (uint32_t i = 0; i < tracer->count; i++) {
        hw_track track = track_of(tracer, &tracer->nodes[i], share);
        tracer->nodes[i].position = hw_track_at(tracer, &track, end_time, fraction);
    }
    tracer->time = fraction >= 1 ? end_time : tracer->time + (end_time - tracer->time) * fraction;
}

static void hand_over(hw_node *node, uint32_t body) {
    if (node->has_goal || node->carrier != body) {
        uint32_t edge = node->edge == HW_LOOSE ? HW_LOOSE : HW_NONE;
        *node = hw_bare_node(node->position);
        node->edge = edge;
        node->carrier = body;
    }
}

static void answer_touch(hw_tracer *tracer, uint32_t span, const hw_obstacle *obstacle) {
    uint32_t body = tracer->space->level.shapes[obstacle->shape].body;
    hw_node *nodes = &tracer->nodes[span];
    if (obstacle->meets_node) {
        uint32_t which = obstacle->along < 0.5 ? 0 : 1;
        hand_over(&nodes[which], body);
        hw_push_clear(tracer, span + which, obstacle);
        return;
    }
    if (hw_distance(hw_lerp(nodes[0].position, nodes[1].position, obstacle->along),
                    obstacle->point) > tracer->tolerances->skin) {
        return;  // Only the chords touched.
    }
    if (tracer->count >= tracer->capacity) {
        // With no bend to spare the whole span goes along with the shape, and the rope snags.
        hand_over(&nodes[0], body);
        hand_over(&nodes[1], body);
        return;
    }
    hw_bend_span(tracer, span, obstacle);
}

/// Bends go with their shapes.
static void assign_carriers(hw_tracer *tracer) {
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        hw_node *node = &tracer->nodes[i];
        node->has_goal = false;
        if (node->shape != HW_NONE) {
            node->carrier = tracer->space->level.shapes[node->shape].body;
        }
    }
}

static void carry_piece(hw_tracer *tracer, double piece_end, double end_time) {
    const double least_gain = 1e-6;  // Of the piece: less is no gain at all.
    uint32_t idle = 0;
    uint32_t node_touches = 0;
    uint32_t suspect = HW_NONE;
    for (uint32_t touches = 0; tracer->time < piece_end; touches++) {
        if (touches >= MOST_TOUCHES || tracer->sweeps >= tracer->budget) {
            tracer->lost = true;
            return;
        }
        double share = (piece_end - tracer->time) / (end_time - tracer->time);
        uint32_t span = 0;
        hw_obstacle obstacle = first_touch(tracer, piece_end, share, &span);
        advance(tracer, piece_end, share, obstacle.fraction);
        if (obstacle.shape == HW_NONE) {
            return;
        }
        idle = obstacle.fraction < least_gain ? idle + 1 : 0;
        // The level is the last thing to give up on: blame a shape that moves, if one was involved.
        node_touches += obstacle.meets_node;
        if ((idle == 0 && node_touches == 0) || suspect == HW_NONE ||
            tracer->space->level.shapes[obstacle.shape].body != HW_NONE) {
            suspect = obstacle.shape;
        }
        if (idle == 2 * MOST_IDLE_TOUCHES || node_touches == 2 * MOST_NODE_TOUCHES) {
            tracer->crushed_by = suspect;
            hw_add_ghost(tracer, suspect);
            idle = node_touches = 0;
            suspect = HW_NONE;
        } else if (idle != MOST_IDLE_TOUCHES &&
                   !(obstacle.meets_node && node_touches == MOST_NODE_TOUCHES)) {
            answer_touch(tracer, span, &obstacle);
            continue;
        }
        tracer->tight = false;
        hw_tighten(tracer);
        assign_carriers(tracer);
    }
}

static void carry_among_movers(hw_tracer *tracer, const carry_survey *survey, uint32_t hook_carrier,
                               hw_vec3 hook, hw_vec3 slot) {
    hw_node *first = &tracer->nodes[0];
    hw_node *last = &tracer->nodes[tracer->count - 1];
    first->carrier = hook_carrier;
    first->goal = hook;
    first->has_goal = hook_carrier == HW_NONE;
    last->goal = slot;
    last->has_goal = true;
    assign_carriers(tracer);
    uint32_t pieces = hw_pieces(survey->turn / HW_MOST_TURN, MOST_TURN_PIECES);
    double start = tracer->time;
    for (uint32_t i = 1; i <= pieces && !tracer->lost; i++) {
        carry_piece(
            tracer,
            i == pieces ? survey->end_time : start + (survey->end_time - start) * i / pieces,
            survey->end_time);
    }
    tracer->tight = false;
}

void hw_carry(hw_tracer *tracer, double end_time, uint32_t hook_carrier, hw_vec3 hook,
              hw_vec3 slot) {
    carry_survey survey = survey_movers(tracer, end_time, hook, slot);
    if (survey.any_moves) {
        carry_among_movers(tracer, &survey, hook_carrier, hook, slot);
    }
    tracer->time = end_time;
    if (tracer->lost) {
        return;
    }
    hawser_reason hook_stuck = hw_lead_end(tracer, HW_HOOK_END, hook);
    hawser_reason slot_stuck = hw_lead_end(tracer, HW_SLOT_END, slot);
    tracer->stuck = slot_stuck != HAWSER_REASON_NONE ? slot_stuck : hook_stuck;
}
