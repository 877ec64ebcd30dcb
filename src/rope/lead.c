// Taking an end of the path where the hook or the slot has gone. The target may lie on a surface,
// or the way may graze one, so a blocked end slides on at a skin's distance. That is also all
// there is to lifting an anchor off a face, an edge, a vertex or an inner corner.
#include "rope/tracer.h"

enum {
    MOST_DEFLECTIONS = 12,
    MOST_UNTANGLINGS = 6,
    MOST_END_INSERTIONS = 256,
    MOST_WALLS = 3,
    WALL_ROUNDS = 32,
};

typedef struct lead_walls {
    hw_obstacle list[MOST_WALLS];
    uint32_t count;
} lead_walls;

/// A place near `target` that is a skin clear of every wall.
static hw_vec3 clear_of_walls(const lead_walls *walls, hw_vec3 target, double skin) {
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

static hw_vec3 deflect(const hw_tracer *tracer, lead_walls *walls, const hw_move *move,
                       hw_vec3 target) {
    const hw_tolerances *tolerances = tracer->tolerances;
    hw_vec3 position = tracer->nodes[move->node].position;
    walls->list[walls->count++ % MOST_WALLS] = move->obstacle;
    if (!hw_obstacle_is_face(&move->obstacle)) {
        // An edge is no wall: a short step aside gets round it.
        target = hw_add(position, hw_limit(hw_sub(target, position), tolerances->knot));
    }
    return clear_of_walls(walls, target, tolerances->skin);
}

/// Moves an end straight, tightening the rope when its own bends are what stops it.
static hw_outcome move_end(hw_tracer *tracer, hw_end end, hw_move *move) {
    for (uint32_t untanglings = 0;;) {
        move->node = hw_end_index(tracer, end);
        hw_vec3 start = tracer->nodes[move->node].position;
        hw_outcome outcome = hw_move_node(tracer, move);
        if (outcome != HW_JAMMED && outcome != HW_NO_ROOM) {
            return outcome;
        }
        bool got_on =
            hw_distance(start, tracer->nodes[move->node].position) > tracer->tolerances->landing;
        untanglings += !got_on;
        hw_tighten(tracer);
        if (untanglings >= MOST_UNTANGLINGS || tracer->count >= tracer->capacity) {
            return outcome;
        }
    }
}

hawser_reason hw_lead_end(hw_tracer *tracer, hw_end end, hw_vec3 target) {
    const hw_tolerances *tolerances = tracer->tolerances;
    if (hw_distance_squared(tracer->nodes[hw_end_index(tracer, end)].position, target) <=
        tolerances->rounding * tolerances->rounding) {
        return HAWSER_REASON_NONE;
    }
    hw_move move = {.goal = target, .most_insertions = MOST_END_INSERTIONS};
    lead_walls walls;
    walls.count = 0;
    double nearest = HW_HUGE;
    hw_outcome outcome = HW_ARRIVED;
    tracer->tight = false;
    for (uint32_t deflections = 0; deflections <= MOST_DEFLECTIONS;) {
        outcome = move_end(tracer, end, &move);
        if (outcome == HW_BLOCKED) {
            move.goal = deflect(tracer, &walls, &move, target);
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
    if (outcome == HW_NO_ROOM || outcome == HW_NO_BUDGET) {
        return outcome == HW_NO_ROOM ? HAWSER_REASON_OUT_OF_BENDS : HAWSER_REASON_OUT_OF_BUDGET;
    }
    double gap = hw_distance(tracer->nodes[hw_end_index(tracer, end)].position, target);
    return gap > tolerances->landing ? HAWSER_REASON_BLOCKED : HAWSER_REASON_NONE;
}

bool hw_draw_in(hw_tracer *tracer, double distance) {
    // What is left is part of what was there, so it needs no sweep.
    hw_vec3 position = tracer->nodes[0].position;
    uint32_t next = 1;
    for (; next < tracer->count; next++) {
        double span = hw_distance(position, tracer->nodes[next].position);
        if (span > distance) {
            position = hw_lerp(position, tracer->nodes[next].position, distance / span);
            break;
        }
        distance -= span;
        position = tracer->nodes[next].position;
    }
    bool home = next == tracer->count;
    hw_tracer_remove(tracer, 1, next - 1 - home);
    tracer->nodes[0].position = position;
    tracer->tight = false;
    return home;
}
