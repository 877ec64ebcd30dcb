// Pulling the path tight: bends slide along their edges, and those that hold nothing are released.
#include "path/tighten.h"
#include "geometry/closest.h"
#include "path/move.h"
#include "path/overlap.h"
#include "path/slide.h"

enum {
    MOST_PASSES = 8,
    MOST_UNBUDGETED_PASSES = 48,
    MOST_SLIDE_INSERTIONS = 16,
    MOST_SQUEEZES = 2,
    MOST_RELEASE_INSERTIONS = 256,
};

/// In a crack a surface may block only the skin, not the edge. Then the goal gives way to it.
static bool squeeze_past(const hw_path_editor *editor, hw_move *move) {
    hw_vec3 way = hw_sub(move->goal, editor->nodes[move->node].position);
    double into = hw_max(0, -hw_dot(way, move->obstacle.normal));
    move->goal = hw_add_scaled(move->goal, move->obstacle.normal, into);
    return into < editor->tolerances->skin && hw_length(way) > 2 * into;
}

/// Keeps a blocked bend from trying again what can never succeed. `edge` is its own.
static void note_obstacle(hw_path_editor *editor, hw_move *move, const hw_vec3 edge[2],
                          hw_vec3 way) {
    const hw_obstacle *obstacle = &move->obstacle;
    hw_node *node = &editor->nodes[move->node];
    hw_node other = hw_node_on(editor, obstacle, node->position);
    if (other.carrier != HW_NONE || hw_editor_node_body(editor, node) != HW_NONE) {
        return;
    }
    hw_vec3 corners[3];
    hw_editor_edge(editor, &other, corners, 3);
    double width = editor->tolerances->least_guard;
    if (hw_obstacle_is_face(obstacle)) {
        hw_closest gap = hw_closest_segment_triangle(edge[0], edge[1], corners);
        double along = hw_dot(way, hw_sub(edge[1], edge[0]));
        if (gap.distance_squared < width * width &&
            hw_dot(hw_sub(gap.on_first, node->position), way) > 0 &&
            hw_dot(hw_sub(edge[1], edge[0]), obstacle->normal) * along < 0) {
            node->stop = (int8_t)(along > 0 ? 1 : -1);
            node->leaving = false;
        }
    } else if (!hw_share_an_edge(node + 1, &other) && !hw_share_an_edge(node - 1, &other) &&
               hw_closest_segments(edge[0], edge[1], corners[0], corners[1]).distance_squared <
                   width * width &&
               editor->count < editor->capacity) {
        hw_editor_insert(editor, move->node + 1, other);  // For hw_wedge_bends() to find.
    }
}

/// Moves a bend to its goal. Returns whether anything but plain sliding happened.
static bool slide_bend(hw_path_editor *editor, uint32_t *index) {
    hw_node *node = &editor->nodes[*index];
    hw_vec3 goal = node->goal;
    hw_vec3 corners[2];
    hw_editor_edge(editor, node, corners, 2);
    hw_vec3 roll = hw_across(hw_sub(goal, node->position), hw_unit(hw_sub(corners[1], corners[0])));
    uint32_t count = editor->count;
    hw_vec3 slide = hw_sub(hw_sub(goal, node->position), roll);
    node->has_goal = false;
    node->stop = 0;

    hw_move move = {.node = *index,
                    .goal = hw_add(node->position, roll),
                    .most_insertions = MOST_SLIDE_INSERTIONS};
    if (hw_length(roll) > editor->tolerances->roll) {
        // Rolling round the edge during a long slide would cut a corner all along it.
        hw_move_node(editor, &move);
    }
    move.goal = goal;
    hw_outcome outcome = hw_move_node(editor, &move);
    for (uint32_t i = 0; i < MOST_SQUEEZES && outcome == HW_BLOCKED && squeeze_past(editor, &move);
         i++) {
        outcome = hw_move_node(editor, &move);
    }
    if (outcome == HW_BLOCKED) {
        note_obstacle(editor, &move, corners, slide);
    }
    bool arrived = outcome == HW_ARRIVED;
    *index = move.node;
    editor->nodes[move.node].pinned = !arrived;
    return !arrived || editor->count != count;
}

static bool slide_bends(hw_path_editor *editor) {
    hw_plan_slide(editor);
    bool eventful = false;
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        eventful |= editor->nodes[i].leaving;
        if (editor->nodes[i].has_goal) {
            eventful |= slide_bend(editor, &i);
        }
    }
    return eventful;
}

/// Whether the bend's edge stands between it and the shortcut past it.
static bool bend_holds(const hw_path_editor *editor, uint32_t index) {
    const hw_node *node = &editor->nodes[index];
    if (node->kind != HW_NODE_ON_EDGE || node->leaving) {
        return false;
    }
    hw_vec3 edge[2];
    hw_editor_edge(editor, node, edge, 2);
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
    double stop = editor->tolerances->stop;
    return hw_closest_segments(corner[0], corner[2], edge[0], edge[1]).distance_squared <
           stop * stop;
}

static bool is_in_knot(const hw_path_editor *editor, uint32_t index) {
    const hw_node *node = &editor->nodes[index];
    double knot = editor->tolerances->knot * editor->tolerances->knot;
    return hw_distance_squared(node->position, node[-1].position) < knot &&
           hw_distance_squared(node->position, node[1].position) < knot;
}

/// Runs the bend along one of its spans and drops it at the end. The sweep of the other bends the
/// rope on whatever the shortcut would have cut. All or nothing: half-done releases would pile up
/// in a jam. Afterwards `index` is past the bends that took its place.
static bool run_off(hw_path_editor *editor, uint32_t *index, hw_run run, uint32_t most_insertions) {
    const hw_node bend = editor->nodes[*index];
    uint32_t count = editor->count;
    hw_move move = {
        .node = *index,
        .goal = editor->nodes[run == HW_ALONG_NEXT ? *index + 1 : *index - 1].position,
        .most_insertions = most_insertions,
        .run = run,
    };
    hw_outcome outcome = hw_move_node(editor, &move);
    uint32_t added = editor->count - count;
    HW_ASSERT(added <= most_insertions && move.node >= *index && move.node <= *index + added);
    if (outcome != HW_ARRIVED) {
        hw_editor_remove(editor, *index, added);
        editor->nodes[*index] = bend;
        return false;
    }
    hw_editor_remove(editor, move.node, 1);
    // A blocked bend that comes straight back on its edge is still blocked.
    for (hw_node *node = &editor->nodes[*index]; node < &editor->nodes[*index + added]; node++) {
        node->pinned = bend.pinned && hw_share_an_edge(node, &bend);
    }
    // At a saddle it would now slide back over the vertex, and so on for ever.
    for (uint32_t i = *index; bend.leaving && i < *index + added; i++) {
        if (hw_wedge_with(editor, i, bend)) {
            added++;
            break;
        }
    }
    *index += added;
    return true;
}

static bool release_bends(hw_path_editor *editor) {
    bool eventful = false;
    for (uint32_t i = 1; i + 1 < editor->count && editor->sweeps < editor->budget;) {
        uint32_t index = i;
        const hw_node *node = &editor->nodes[i];
        bool stays = hw_node_stays(node) || (node->wedged && node->stop != 0);
        // In a notch, bends that took the place of one would be no better.
        bool released = !stays &&
                        (is_in_knot(editor, i) || (node->wedged && !bend_holds(editor, i))) &&
                        run_off(editor, &i, HW_ALONG_NEXT, 0);
        if (!released && !stays && !node->wedged && !bend_holds(editor, i)) {
            released = run_off(editor, &i, HW_ALONG_NEXT, MOST_RELEASE_INSERTIONS) ||
                       run_off(editor, &i, HW_ALONG_PREVIOUS, MOST_RELEASE_INSERTIONS);
            if (!released) {
                eventful |= !editor->nodes[i].pinned;
                editor->nodes[i].pinned = true;
                editor->nodes[i].leaving = false;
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
static bool pin_outside_window(hw_path_editor *editor) {
    const uint32_t sweeps_for_a_bend = 3;
    uint32_t bends = editor->count - 2;
    HW_ASSERT(bends > 0 && hw_editor_may_tighten(editor));
    uint32_t window = (editor->budget / 2 - editor->sweeps) / sweeps_for_a_bend + 1;
    uint32_t first = window < bends ? editor->window % bends : 0;
    for (uint32_t i = 0; i < bends; i++) {
        editor->nodes[i + 1].pinned = (i + bends - first) % bends >= window;
        editor->nodes[i + 1].leaving = false;
    }
    editor->window = window < bends ? first + (window + 1) / 2 : 0;
    return window >= bends;
}

static uint32_t count_pins(const hw_path_editor *editor) {
    uint32_t pins = 0;
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        pins += editor->nodes[i].pinned;
    }
    return pins;
}

/// A thick rope's bends lengthen it merely by rising to where they rest, so it is measured without.
static double length_to_shorten(const hw_path_editor *editor) {
    if (editor->tolerances->radius == 0) {
        return hw_editor_length(editor);
    }
    double length = 0;
    hw_vec3 last = editor->nodes[0].position;
    for (uint32_t i = 1; i < editor->count; i++) {
        hw_vec3 next = hw_editor_true_point(editor, &editor->nodes[i]);
        length += hw_distance(last, next);
        last = next;
    }
    return length;
}

/// Keeps `notches` up to date. Returns whether it fell, or any bend was released or newly blocked.
static bool wedge_and_release(hw_path_editor *editor, uint32_t *notches) {
    uint32_t before = *notches;
    *notches = hw_wedge_bends(editor);
    if (release_bends(editor)) {
        *notches = hw_wedge_bends(editor);
        return true;
    }
    return *notches < before;
}

static void tighten_in_passes(hw_path_editor *editor) {
    const double skin = editor->context->tolerances.skin;
    hw_node *shortest = editor->spare_nodes;
    uint32_t shortest_count = 0;
    double shortest_length = HW_HUGE * HW_HUGE;
    double length = length_to_shorten(editor);
    bool whole = pin_outside_window(editor);
    uint32_t most_passes = editor->budget == UINT32_MAX ? MOST_UNBUDGETED_PASSES : MOST_PASSES;
    uint32_t quiet_passes = 0;
    uint32_t notches = 0;
    if (wedge_and_release(editor, &notches)) {
        length = length_to_shorten(editor);
    }
    for (uint32_t pass = 0; pass < most_passes && quiet_passes < 2 && hw_editor_may_tighten(editor);
         pass++) {
        // One blocked bend among neighbours that moved can make the rope longer. Every state on the
        // way is legal, so going back to the shortest is safe.
        if (length < shortest_length) {
            shortest_length = length;
            shortest_count = editor->count;
            hw_copy_bytes(shortest, editor->nodes, shortest_count * sizeof *shortest);
        }
        uint32_t pins = count_pins(editor);
        bool eventful = slide_bends(editor);
        eventful |= wedge_and_release(editor, &notches);
        double before = length;
        length = length_to_shorten(editor);
        // After a new pin its neighbours have been placed for a move that it never made.
        quiet_passes =
            hw_abs(length - before) < skin && count_pins(editor) <= pins ? quiet_passes + 1 : 0;
        if (!eventful) {
            editor->tight = whole && editor->sweeps < editor->budget && editor->slide_left >= 0;
            break;
        }
    }
    if (length > shortest_length + editor->tolerances->relapse) {
        editor->count = shortest_count;
        hw_copy_bytes(editor->nodes, shortest, shortest_count * sizeof *shortest);
        editor->tight = false;
    }
}

void hw_tighten(hw_path_editor *editor) {
    editor->tight |= editor->count == 2;
    if (!editor->tight && hw_editor_may_tighten(editor)) {
        tighten_in_passes(editor);
        HW_VALIDATE(hw_path_kept_its_guard(editor));
    }
}

void hw_tighten_loose(hw_path_editor *editor, double distance) {
    editor->slide_left += distance;
    for (uint32_t i = 1; i + 1 < editor->count; i++) {
        const hw_node *node = &editor->nodes[i];
        if (node->kind != HW_NODE_LOOSE) {
            continue;
        }
        hw_vec3 way = hw_sub(hw_lerp(node[-1].position, node[1].position, 0.5), node->position);
        hw_move move = {.node = i,
                        .goal = hw_add(node->position, hw_limit(way, distance)),
                        .most_insertions = MOST_RELEASE_INSERTIONS};
        bool done = hw_move_node(editor, &move) != HW_ARRIVED || hw_length(way) <= distance;
        i = move.node;
        if (done) {
            editor->nodes[i].kind = HW_NODE_FREE;
        }
        editor->tight = false;
    }
}
