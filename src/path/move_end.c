// Taking an end of the path where the hook or the slot has gone. The target may lie on a surface,
// or the way may graze one, so a blocked end slides on at a skin's distance. That is also all
// there is to lifting an anchor off a face, an edge, a vertex or an inner corner.
#include "path/move.h"
#include "path/overlap.h"
#include "path/tighten.h"

enum {
    MOST_DEFLECTIONS = 12,
    MOST_UNTANGLINGS = 6,
    MOST_END_INSERTIONS = 256,
    MOST_WALLS = 3,
    WALL_ROUNDS = 32,
};

typedef struct end_walls {
    hw_obstacle list[MOST_WALLS];
    uint32_t count;
} end_walls;

/// A place near `target` that is a skin clear of every wall.
static hw_vec3 clear_of_walls(const end_walls *walls, hw_vec3 target, double skin) {
    uint32_t count = walls->count < MOST_WALLS ? walls->count : MOST_WALLS;
    for (uint32_t round = 0; round < (count > 1 ? WALL_ROUNDS : 1); round++) {
        for (uint32_t i = 0; i < count; i++) {
            const hw_obstacle *wall = &walls->list[i];
            double missing = skin - hw_dot(hw_sub(target, wall->point), wall->normal);
            target = hw_add_scaled(target, wall->normal, hw_max(0, missing));
        }
    }
    return target;
}

static hw_vec3 deflect(const hw_path_editor *editor, end_walls *walls, const hw_move *move,
                       hw_vec3 target) {
    const hw_tolerances *tolerances = editor->tolerances;
    hw_vec3 position = editor->nodes[move->node].position;
    walls->list[walls->count++ % MOST_WALLS] = move->obstacle;
    if (!hw_obstacle_is_face(&move->obstacle)) {
        // An edge is no wall: a short step aside gets round it.
        target = hw_add(position, hw_limit(hw_sub(target, position), 3 * tolerances->skin));
    }
    return clear_of_walls(walls, target, tolerances->skin);
}

/// An end, or else the guide with a number.
typedef struct path_handle {
    hw_end end;
    uint32_t guide;
} path_handle;

static uint32_t handle_index(const hw_path_editor *editor, path_handle handle) {
    return handle.guide == HW_NONE ? hw_end_index(editor, handle.end)
                                   : hw_guide_index(editor, handle.guide);
}

/// Moves an end straight, tightening the rope when its own bends are what stops it.
static hw_outcome move_straight(hw_path_editor *editor, path_handle handle, hw_move *move) {
    for (uint32_t untanglings = 0;;) {
        move->node = handle_index(editor, handle);
        hw_vec3 start = editor->nodes[move->node].position;
        hw_outcome outcome = hw_move_node(editor, move);
        if (outcome != HW_JAMMED && outcome != HW_NO_ROOM) {
            return outcome;
        }
        bool got_on =
            hw_distance(start, editor->nodes[move->node].position) > editor->tolerances->landing;
        untanglings += !got_on;
        hw_tighten(editor);
        if (untanglings >= MOST_UNTANGLINGS || editor->count >= editor->capacity) {
            return outcome;
        }
    }
}

static hawser_reason move_handle(hw_path_editor *editor, path_handle handle, hw_vec3 target) {
    const hw_tolerances *tolerances = editor->tolerances;
    if (hw_distance_squared(editor->nodes[handle_index(editor, handle)].position, target) <=
        tolerances->rounding * tolerances->rounding) {
        return HAWSER_REASON_NONE;
    }
    editor->slide_left +=
        2 * hw_distance(editor->nodes[handle_index(editor, handle)].position, target);
    hw_move move = {.goal = target, .most_insertions = MOST_END_INSERTIONS};
    end_walls walls;
    walls.count = 0;
    double nearest = HW_HUGE;
    hw_outcome outcome = HW_ARRIVED;
    editor->tight = false;
    for (uint32_t deflections = 0; deflections <= MOST_DEFLECTIONS;) {
        outcome = move_straight(editor, handle, &move);
        if (outcome == HW_BLOCKED) {
            move.goal = deflect(editor, &walls, &move, target);
            deflections++;
            continue;
        }
        double gap = hw_distance(move.goal, target);
        if (outcome != HW_ARRIVED || gap <= tolerances->furthest_rest ||
            hw_abs(gap - nearest) < tolerances->progress) {
            break;
        }
        nearest = gap;
        move.goal = target;
        walls.count = 0;
    }
    HW_VALIDATE(hw_path_kept_its_guard(editor));
    if (outcome == HW_NO_ROOM || outcome == HW_NO_BUDGET) {
        return outcome == HW_NO_ROOM ? HAWSER_REASON_OUT_OF_BENDS : HAWSER_REASON_OUT_OF_BUDGET;
    }
    double gap = hw_distance(editor->nodes[handle_index(editor, handle)].position, target);
    return gap > tolerances->landing ? HAWSER_REASON_BLOCKED : HAWSER_REASON_NONE;
}

hawser_reason hw_move_end(hw_path_editor *editor, hw_end end, hw_vec3 target) {
    return move_handle(editor, (path_handle){end, HW_NONE}, target);
}

hawser_reason hw_move_guide(hw_path_editor *editor, uint32_t number, hw_vec3 target) {
    hawser_reason stuck = move_handle(editor, (path_handle){.guide = number}, target);
    if (stuck != HAWSER_REASON_BLOCKED) {
        return stuck;
    }
    uint32_t index = hw_guide_index(editor, number);
    hw_node surface = hw_node_at(editor->nodes[index].position, HW_NODE_FREE);
    editor->nodes[index].position = target;
    if (editor->count + 2 <= editor->capacity) {
        hw_editor_insert(editor, index + 1, surface);
        hw_editor_insert(editor, index, surface);
    }
    hw_find_overlaps(editor, 0);
    hw_embed_path(editor, 0);
    return HAWSER_REASON_NONE;
}

bool hw_draw_in(hw_path_editor *editor, double distance) {
    // What is left is part of what was there, so it needs no sweep.
    hw_vec3 position = editor->nodes[0].position;
    uint32_t next = 1;
    for (; next < editor->count; next++) {
        double span = hw_distance(position, editor->nodes[next].position);
        if (span > distance) {
            position = hw_lerp(position, editor->nodes[next].position, distance / span);
            break;
        }
        distance -= span;
        position = editor->nodes[next].position;
    }
    bool home = next == editor->count;
    hw_editor_remove(editor, 1, next - 1 - home);
    editor->nodes[0].position = position;
    editor->tight = false;
    return home;
}
