#include "rope/glide.h"

typedef struct mover_search {
    const hw_level *level;
    hw_filter filter;
    hw_box box;
    bool found;
} mover_search;

static void look_at_mover(void *context, uint32_t index) {
    mover_search *search = context;
    const hw_shape *shape = &search->level->shapes[index];
    // Which further shapes the tree offers depends on their past, which no saved state holds.
    search->found |=
        hw_boxes_overlap(shape->bounds, search->box) && hw_filter_sees(&search->filter, shape);
}

bool hw_movers_are_near(const hw_space *space, const hw_rope *rope, hw_box box) {
    mover_search search = {&space->level, hw_rope_filter(rope),
                           hw_box_grown(box, space->tolerances.landing), false};
    hw_level_visit_carried(&space->level, search.box, look_at_mover, &search);
    return search.found;
}

/// Measures the spans up to the last bend, and gives the wires their share of the derivatives of
/// the rope's length. False if one is so short that the length has a kink there.
static bool measure_fixed_spans(hw_glide *glide) {
    hw_wire *wires = glide->wires;
    double shortest = HW_HUGE;
    hw_vec3 from = wires[0].start;
    glide->fixed_length = 0;
    for (uint32_t i = 1; i < glide->last; i++) {
        hw_wire *a = &wires[i - 1];
        hw_wire *b = &wires[i];
        hw_vec3 to = hw_wire_point(b, b->at);
        hw_vec3 span = hw_sub(to, from);
        double length = hw_length(span);
        double inverse = 1 / hw_max(length, glide->tracer->tolerances->knot);
        hw_wires_couple(a, b, span, inverse, 1);
        shortest = hw_min(shortest, length);
        // The path starts a skin from the anchor, and its length at the anchor itself.
        glide->fixed_length += i == 1 ? hw_distance(glide->rope->anchor, to) : length;
        from = to;
    }
    glide->pivot = glide->last > 1 ? from : glide->rope->anchor;
    return shortest > glide->tracer->tolerances->knot;
}

bool hw_glide_begin(hw_glide *glide, hw_tracer *tracer, hw_rope *rope) {
    const hw_space *space = tracer->space;
    *glide = (hw_glide){tracer, rope, space->wires, tracer->count - 1, 0, false, HW_ZERO, 0};
    if (rope->anchor_body != HW_NONE || !tracer->tight || tracer->ghosts.count > 0 ||
        tracer->lost || tracer->stuck != HAWSER_REASON_NONE ||
        !hw_equal(tracer->nodes[0].position, rope->lifted)) {
        return false;
    }
    hw_wire_fix(&glide->wires[0], rope->lifted);
    for (uint32_t i = 1; i < glide->last; i++) {
        const hw_node *node = &tracer->nodes[i];
        if (node->shape == HW_NONE || space->level.shapes[node->shape].body != HW_NONE) {
            return false;
        }
        hw_vec3 ends[2];
        hw_shape_edge_in_world(&space->level.shapes[node->shape], node->edge, ends, 2);
        hw_wire_lay(&glide->wires[i], ends[0], ends[1], node->position);
    }
    if (!hw_clearings_are_current(&rope->clearings, &space->level, tracer->filter.layers)) {
        hw_clearings_reset(&rope->clearings, &space->level, tracer->filter.layers, rope->rider);
    }
    return measure_fixed_spans(glide);
}

/// Fills in each wire's `step`, by elimination down the diagonal and substitution back, and returns
/// the longest. It keeps the derivatives, which lack only the last span's share.
static double find_steps(const hw_glide *glide, hw_vec3 slot) {
    hw_wire *wires = glide->wires;
    uint32_t bends = glide->last - 1;
    hw_vec3 span = hw_sub(slot, glide->pivot);
    double inverse = 1 / hw_max(hw_length(span), glide->tracer->tolerances->knot);
    double along = hw_dot(span, wires[bends].direction) * inverse;
    double factor = 0;
    double carried = 0;
    for (uint32_t i = 1; i <= bends; i++) {
        hw_wire *wire = &wires[i];
        double diagonal = wire->diagonal - factor * wire[-1].coupling;
        double step = -wire->gradient - factor * carried;
        if (i == bends) {
            diagonal += (1 - along * along) * inverse;
            step += along;
        }
        if (!(diagonal > 1 / HW_HUGE)) {
            return HW_HUGE;
        }
        double inverse_diagonal = 1 / diagonal;
        carried = step;
        factor = wire->trial = i < bends ? wire->coupling * inverse_diagonal : 0;
        wire->step = step * inverse_diagonal;
    }
    double longest = 0;
    double next = 0;
    for (uint32_t i = bends; i > 0; i--) {
        next = wires[i].step -= wires[i].trial * next;
        longest = hw_max(longest, hw_abs(next));
    }
    return longest;
}

hw_glide_news hw_glide_slide(hw_glide *glide, hw_vec3 slot) {
    const hw_tolerances *tolerances = glide->tracer->tolerances;
    if (glide->last == 1 || !hw_is_zero(glide->tracer->space->plane_normal)) {
        return HW_SETTLED;
    }
    double longest = find_steps(glide, slot);
    if (longest < tolerances->lazy) {
        return HW_SETTLED;
    }
    glide->slid = true;
    bool on_edges = longest < HW_HUGE;
    for (uint32_t i = 1; i < glide->last && on_edges; i++) {
        hw_wire *wire = &glide->wires[i];
        wire->at += wire->step;
        on_edges = hw_within(wire->at, tolerances->lazy, wire->length - tolerances->lazy);
    }
    return on_edges && measure_fixed_spans(glide) ? HW_SLID : HW_EVENTFUL;
}

/// Gives each bend its goal. False if the rope no longer presses one against its edge.
static bool place_bends(const hw_glide *glide) {
    const hw_tolerances *tolerances = glide->tracer->tolerances;
    for (uint32_t i = 1; i < glide->last; i++) {
        hw_node *node = &glide->tracer->nodes[i];
        // If none has slid, only the last can have a new corner: a coil is left alone.
        if (!glide->slid && i + 1 < glide->last) {
            node->goal = node->position;
            continue;
        }
        const hw_wire *wire = &glide->wires[i];
        hw_corner corner;
        if (!hw_wire_corner(wire, tolerances, &corner)) {
            return false;
        }
        hw_vec3 old = hw_across(hw_sub(node->position, wire->start), wire->direction);
        hw_vec3 offset = hw_scale(corner.offset, hw_dot(corner.offset, old) < 0 ? -1 : 1);
        // A long roll round the edge would cut a corner all along the slide.
        if (hw_dot(corner.pull, offset) >= 0 ||
            hw_distance_squared(offset, old) > tolerances->stop * tolerances->stop) {
            return false;
        }
        hw_vec3 goal = hw_add(hw_wire_point(wire, wire->at), offset);
        node->has_goal =
            hw_distance_squared(goal, node->position) > tolerances->lazy * tolerances->lazy;
        node->goal = node->has_goal ? goal : node->position;
    }
    return true;
}

static bool renew_clearing(const hw_glide *glide, uint32_t span, double h) {
    const hw_space *space = glide->tracer->space;
    hw_span_move move = {.h = h};
    for (uint32_t end = 0; end < 2; end++) {
        const hw_node *node = &glide->tracer->nodes[span + end];
        const hw_wire *wire = &glide->wires[span + end];
        move.from[end] = node->position;
        move.to[end] = node->goal;
        move.slides[end] = hw_sub(node->goal, node->position);
        if (span + end == glide->last) {
            move.gravity = &space->bodies[glide->rope->rider].gravity;
            move.room[end] = HW_HUGE;
        } else {
            double slide = hw_dot(move.slides[end], wire->direction);
            move.slides[end] = hw_scale(wire->direction, slide);
            move.room[end] = slide > 0 ? wire->length - wire->at : wire->at;
        }
    }
    return hw_clearings_renew(&glide->rope->clearings, space, span % HW_MOST_CLEARINGS, &move);
}

/// The answer is the sweep's, whether or not a clearing saves making it. With an `h` of 0 none is
/// made.
static bool span_is_clear(hw_glide *glide, uint32_t span, double h) {
    const hw_node *nodes = &glide->tracer->nodes[span];
    if (span + HW_MOST_CLEARINGS >= glide->last) {
        uint32_t bit = 1U << span % HW_MOST_CLEARINGS;
        const hw_clearing *clearing = &glide->rope->clearings.list[span % HW_MOST_CLEARINGS];
        bool held = (glide->cleared & bit) || (hw_clearing_holds(clearing, nodes[0].position) &&
                                               hw_clearing_holds(clearing, nodes[1].position));
        glide->cleared |= bit;
        if ((held && hw_clearing_holds(clearing, nodes[1].goal) &&
             (!nodes[0].has_goal || hw_clearing_holds(clearing, nodes[0].goal))) ||
            (h > 0 && renew_clearing(glide, span, h))) {
            return true;
        }
        glide->cleared &= ~bit;
    }
    return hw_sweep_is_clear(glide->tracer, (const hw_vec3[]){nodes[0].position, nodes[1].position},
                             (const hw_vec3[]){nodes[0].goal, nodes[1].goal});
}

static bool is_clear_of_movers(const hw_glide *glide) {
    const hw_tracer *tracer = glide->tracer;
    if (tracer->space->carried_shape_count == 0) {
        return true;
    }
    hw_box box = hw_box_at(tracer->nodes[0].position);
    for (uint32_t i = 1; i <= glide->last; i++) {
        box = hw_box_including(hw_box_including(box, tracer->nodes[i].position),
                               tracer->nodes[i].goal);
    }
    return !hw_movers_are_near(tracer->space, glide->rope, box);
}

bool hw_glide_finish(hw_glide *glide, hw_vec3 slot, double h) {
    hw_tracer *tracer = glide->tracer;
    hw_node *nodes = tracer->nodes;
    nodes[0].goal = nodes[0].position;
    nodes[glide->last].goal = slot;
    hw_wire_fix(&glide->wires[glide->last], slot);
    bool clear = tracer->sweeps + glide->last <= tracer->budget / 2 && place_bends(glide) &&
                 is_clear_of_movers(glide);
    // A sweep moves a span's second node first, so the spans agree if they move from the slot back.
    for (uint32_t span = glide->last; clear && span-- > 0;) {
        bool moves = span + 1 == glide->last || nodes[span].has_goal || nodes[span + 1].has_goal;
        clear = !moves || span_is_clear(glide, span, h);
    }
    for (uint32_t i = 1; i <= glide->last; i++) {
        nodes[i].position = clear ? nodes[i].goal : nodes[i].position;
        nodes[i].has_goal = false;
    }
    tracer->sweeps += clear ? glide->last : 0;
    return clear;
}

bool hw_glide_to(hw_tracer *tracer, hw_rope *rope, hw_vec3 slot, double h) {
    hw_glide glide;
    hw_glide_news slide = hw_glide_begin(&glide, tracer, rope) ? HW_SLID : HW_EVENTFUL;
    for (uint32_t i = 0; i < HW_MOST_SLIDES && slide == HW_SLID; i++) {
        slide = hw_glide_slide(&glide, slot);
    }
    return slide == HW_SETTLED && hw_glide_finish(&glide, slot, h);
}

bool hw_glide_shift_slot(hw_glide *glide, hw_vec3 slot) {
    hw_node *nodes = &glide->tracer->nodes[glide->last - 1];
    double rounding = glide->tracer->tolerances->rounding;
    nodes[0].goal = nodes[0].position;
    nodes[1].goal = slot;
    bool clear = hw_distance_squared(nodes[1].position, slot) <= rounding * rounding ||
                 span_is_clear(glide, glide->last - 1, 0);
    nodes[1].position = clear ? slot : nodes[1].position;
    return clear;
}
