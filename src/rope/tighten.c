// Pulling the path tight: bends slide along their edges, and those that hold nothing are released.
#include "geometry/closest.h"
#include "rope/tracer.h"

enum {
    MOST_PASSES = 8,
    MOST_UNBUDGETED_PASSES = 48,
    MOST_SLIDE_INSERTIONS = 16,
    MOST_SQUEEZES = 2,
    MOST_RELEASE_INSERTIONS = 256,
};

/// In a crack a surface may block only the skin, not the edge. Then the goal gives way to it.
static bool squeeze_past(const hw_tracer *tracer, hw_move *move) {
    hw_vec3 way = hw_sub(move->goal, tracer->nodes[move->node].position);
    double into = hw_max(0, -hw_dot(way, move->obstacle.normal));
    move->goal = hw_add_scaled(move->goal, move->obstacle.normal, into);
    return into < tracer->tolerances->skin && hw_length(way) > 2 * into;
}

/// Moves a bend to its goal. Returns whether anything but plain sliding happened.
static bool slide_bend(hw_tracer *tracer, uint32_t *index) {
    hw_node *node = &tracer->nodes[*index];
    hw_vec3 goal = node->goal;
    hw_vec3 corners[2];
    hw_tracer_edge(tracer, node, corners, 2);
    hw_vec3 roll = hw_across(hw_sub(goal, node->position), hw_unit(hw_sub(corners[1], corners[0])));
    uint32_t count = tracer->count;
    node->has_goal = false;

    hw_move move = {.node = *index,
                    .goal = hw_add(node->position, roll),
                    .most_insertions = MOST_SLIDE_INSERTIONS};
    if (hw_length(roll) > tracer->tolerances->stop) {
        // Rolling round the edge during a long slide would cut a corner all along it.
        hw_move_node(tracer, &move);
    }
    move.goal = goal;
    hw_outcome outcome = hw_move_node(tracer, &move);
    for (uint32_t i = 0; i < MOST_SQUEEZES && outcome == HW_BLOCKED && squeeze_past(tracer, &move);
         i++) {
        outcome = hw_move_node(tracer, &move);
    }
    bool arrived = outcome == HW_ARRIVED;
    *index = move.node;
    tracer->nodes[move.node].pinned = !arrived;
    return !arrived || tracer->count != count;
}

static bool slide_bends(hw_tracer *tracer) {
    hw_plan_slide(tracer);
    bool eventful = false;
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        eventful |= tracer->nodes[i].leaving;
        if (tracer->nodes[i].has_goal) {
            eventful |= slide_bend(tracer, &i);
        }
    }
    return eventful;
}

/// Whether the bend's edge stands between it and the shortcut past it.
static bool bend_holds(const hw_tracer *tracer, uint32_t index) {
    const hw_node *node = &tracer->nodes[index];
    if (node->shape == HW_NONE || node->leaving) {
        return false;
    }
    hw_vec3 edge[2];
    hw_tracer_edge(tracer, node, edge, 2);
    const hw_vec3 corner[3] = {node[-1].position, node->position, node[1].position};
    // The edge's line pierces the corner's triangle when it passes all three sides the same way.
    hw_vec3 along = hw_sub(edge[1], edge[0]);
    hw_vec3 arms[3] = {hw_sub(corner[0], edge[0]), hw_sub(corner[1], edge[0]),
                       hw_sub(corner[2], edge[0])};
    double first = hw_dot(along, hw_cross(arms[0], arms[1]));
    double second = hw_dot(along, hw_cross(arms[1], arms[2]));
    double third = hw_dot(along, hw_cross(arms[2], arms[0]));
    if (first * second > 0 && first * third > 0) {
        hw_vec3 normal = hw_cross(hw_sub(corner[0], corner[1]), hw_sub(corner[2], corner[1]));
        if (hw_dot(hw_sub(edge[0], corner[1]), normal) *
                hw_dot(hw_sub(edge[1], corner[1]), normal) <=
            0) {
            return true;
        }
    }
    double stop = tracer->tolerances->stop;
    return hw_closest_segments(corner[0], corner[2], edge[0], edge[1]).distance_squared <
           stop * stop;
}

static bool is_in_knot(const hw_tracer *tracer, uint32_t index) {
    const hw_node *node = &tracer->nodes[index];
    double knot = tracer->tolerances->knot * tracer->tolerances->knot;
    return hw_distance_squared(node->position, node[-1].position) < knot &&
           hw_distance_squared(node->position, node[1].position) < knot;
}

/// Runs the bend along one of its spans and drops it at the end. The sweep of the other bends the
/// rope on whatever the shortcut would have cut. All or nothing: half-done releases would pile up
/// in a jam. Afterwards `index` is past the bends that took its place.
static bool run_off(hw_tracer *tracer, uint32_t *index, hw_run run, uint32_t most_insertions) {
    const hw_node bend = tracer->nodes[*index];
    uint32_t count = tracer->count;
    hw_move move = {
        .node = *index,
        .goal = tracer->nodes[run == HW_ALONG_NEXT ? *index + 1 : *index - 1].position,
        .most_insertions = most_insertions,
        .run = run,
    };
    hw_outcome outcome = hw_move_node(tracer, &move);
    uint32_t added = tracer->count - count;
    if (outcome != HW_ARRIVED) {
        hw_tracer_remove(tracer, *index, added);
        tracer->nodes[*index] = bend;
        return false;
    }
    hw_tracer_remove(tracer, move.node, 1);
    // A blocked bend that comes straight back on its edge is still blocked.
    for (hw_node *node = &tracer->nodes[*index]; node < &tracer->nodes[*index + added]; node++) {
        node->pinned = bend.pinned && node->shape == bend.shape && node->edge == bend.edge;
    }
    *index += added;
    return true;
}

static bool release_bends(hw_tracer *tracer) {
    bool eventful = false;
    for (uint32_t i = 1; i + 1 < tracer->count && tracer->sweeps < tracer->budget;) {
        uint32_t index = i;
        bool loose = tracer->nodes[i].edge == HW_LOOSE;
        bool released = !loose && is_in_knot(tracer, i) && run_off(tracer, &i, HW_ALONG_NEXT, 0);
        if (!released && !loose && !bend_holds(tracer, i)) {
            released = run_off(tracer, &i, HW_ALONG_NEXT, MOST_RELEASE_INSERTIONS) ||
                       run_off(tracer, &i, HW_ALONG_PREVIOUS, MOST_RELEASE_INSERTIONS);
            if (!released) {
                eventful |= !tracer->nodes[i].pinned;
                tracer->nodes[i].pinned = true;
                tracer->nodes[i].leaving = false;
            }
        }
        eventful |= released;
        if (!released) {
            i++;
        } else if (i == index && i > 1) {
            i--;  // The bend before may be free now too: a whole coil can come off in one pass.
        }
    }
    return eventful;
}

/// A slide that the budget cuts short would leave the rope longer. So when there are too many bends
/// only some slide, and the next time the window has moved on by half. Returns whether all do.
static bool pin_outside_window(hw_tracer *tracer) {
    const uint32_t sweeps_for_a_bend = 3;
    uint32_t bends = tracer->count - 2;
    uint32_t window = (tracer->budget / 2 - tracer->sweeps) / sweeps_for_a_bend + 1;
    uint32_t first = window < bends ? tracer->window % bends : 0;
    for (uint32_t i = 0; i < bends; i++) {
        tracer->nodes[i + 1].pinned = (i + bends - first) % bends >= window;
        tracer->nodes[i + 1].leaving = false;
    }
    tracer->window = window < bends ? first + (window + 1) / 2 : 0;
    return window >= bends;
}

static uint32_t count_pins(const hw_tracer *tracer) {
    uint32_t pins = 0;
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        pins += tracer->nodes[i].pinned;
    }
    return pins;
}

void hw_tighten(hw_tracer *tracer) {
    if (tracer->count == 2 || tracer->tight) {
        tracer->tight = true;
        return;
    }
    if (!hw_tracer_may_tighten(tracer)) {
        return;
    }
    const double skin = tracer->tolerances->skin;
    hw_node *shortest = tracer->space->spare_nodes;
    uint32_t shortest_count = 0;
    double shortest_length = HW_HUGE * HW_HUGE;
    double length = hw_tracer_length(tracer);
    bool whole = pin_outside_window(tracer);
    uint32_t most_passes = tracer->budget == UINT32_MAX ? MOST_UNBUDGETED_PASSES : MOST_PASSES;
    uint32_t quiet_passes = 0;
    if (release_bends(tracer)) {
        length = hw_tracer_length(tracer);
    }
    for (uint32_t pass = 0; pass < most_passes && quiet_passes < 2 && hw_tracer_may_tighten(tracer);
         pass++) {
        // One blocked bend among neighbours that moved can make the rope longer. Every state on the
        // way is legal, so going back to the shortest is safe.
        if (length < shortest_length) {
            shortest_length = length;
            shortest_count = tracer->count;
            hw_copy_bytes(shortest, tracer->nodes, shortest_count * sizeof *shortest);
        }
        uint32_t pins = count_pins(tracer);
        bool eventful = slide_bends(tracer);
        eventful |= release_bends(tracer);
        double before = length;
        length = hw_tracer_length(tracer);
        // After a new pin its neighbours have been placed for a move that it never made.
        quiet_passes =
            hw_abs(length - before) < skin && count_pins(tracer) <= pins ? quiet_passes + 1 : 0;
        if (!eventful) {
            tracer->tight = whole && tracer->sweeps < tracer->budget;
            break;
        }
    }
    if (length > shortest_length + tracer->tolerances->relapse) {
        tracer->count = shortest_count;
        hw_copy_bytes(tracer->nodes, shortest, shortest_count * sizeof *shortest);
        tracer->tight = false;
    }
}

void hw_tighten_loose(hw_tracer *tracer, double distance) {
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        const hw_node *node = &tracer->nodes[i];
        if (node->edge != HW_LOOSE) {
            continue;
        }
        hw_vec3 way = hw_sub(hw_lerp(node[-1].position, node[1].position, 0.5), node->position);
        hw_move move = {.node = i,
                        .goal = hw_add(node->position, hw_limit(way, distance)),
                        .most_insertions = MOST_RELEASE_INSERTIONS};
        bool done = hw_move_node(tracer, &move) != HW_ARRIVED || hw_length(way) <= distance;
        i = move.node;
        if (done) {
            tracer->nodes[i].edge = HW_NONE;  // From here on it is released like any idle bend.
        }
        tracer->tight = false;
    }
}
