// Where each bend would be if the rope were as short as its edges allow. The length is convex in
// the bends' places along their edges and couples only neighbours, so Newton's method needs one
// tridiagonal solve an iteration. No geometry is queried here: the goals are only proposals.
#include "rope/tracer.h"

enum { MOST_SLIDE_ITERATIONS = 24, MOST_STEP_HALVINGS = 12 };

static void lay_wires(const hw_tracer *tracer, hw_wire *wires) {
    for (uint32_t i = 0; i < tracer->count; i++) {
        const hw_node *node = &tracer->nodes[i];
        hw_wire_fix(&wires[i], node->position);
        if (node->shape == HW_NONE) {
            continue;
        }
        hw_vec3 corners[2];
        hw_tracer_edge(tracer, node, corners, 2);
        hw_wire_lay(&wires[i], corners[0], corners[1], node->position);
        if (node->pinned || !hw_is_zero(tracer->space->plane_normal)) {
            wires[i].length = 0;
        }
    }
}

static double trial_length(const hw_wire *wires, uint32_t count, double smoothing) {
    double length = 0;
    for (uint32_t i = 1; i < count; i++) {
        hw_vec3 span = hw_sub(hw_wire_point(&wires[i], wires[i].trial),
                              hw_wire_point(&wires[i - 1], wires[i - 1].trial));
        length += hw_sqrt(hw_length_squared(span) + smoothing * smoothing);
    }
    return length;
}

static void differentiate(hw_wire *wires, uint32_t count, double smoothing, double boldness) {
    wires[0].gradient = wires[0].diagonal = 0;
    for (uint32_t i = 1; i < count; i++) {
        hw_wire *a = &wires[i - 1];
        hw_wire *b = &wires[i];
        hw_vec3 span = hw_sub(hw_wire_point(b, b->at), hw_wire_point(a, a->at));
        double inverse = 1 / hw_sqrt(hw_length_squared(span) + smoothing * smoothing);
        hw_wires_couple(a, b, span, inverse, boldness);
    }
}

static bool wire_is_held(const hw_wire *wire) {
    return wire->length == 0 || (wire->at <= 0 && wire->gradient > 0) ||
           (wire->at >= wire->length && wire->gradient < 0);
}

/// Fills in `step`, by elimination down the diagonal and substitution back. Returns the longest.
static double newton_step(hw_wire *wires, uint32_t count) {
    for (uint32_t i = 1; i + 1 < count; i++) {
        hw_wire *wire = &wires[i];
        hw_wire *before = &wires[i - 1];
        wire->step = -wire->gradient;
        if (wire_is_held(wire)) {
            before->coupling = wire->coupling = wire->step = 0;
            wire->diagonal = 1;
        } else if (i > 1) {
            double factor = before->coupling / before->diagonal;
            wire->diagonal -= factor * before->coupling;
            wire->step -= factor * before->step;
        }
    }
    double longest = 0;
    for (uint32_t i = count - 2; i > 0; i--) {
        hw_wire *wire = &wires[i];
        wire->step = wire->diagonal > 0
                         ? (wire->step - wire->coupling * wires[i + 1].step) / wire->diagonal
                         : 0;
        longest = hw_max(longest, hw_abs(wire->step));
    }
    return longest;
}

static void set_trials(hw_wire *wires, uint32_t count, double share) {
    for (uint32_t i = 1; i + 1 < count; i++) {
        if (wires[i].length > 0) {
            wires[i].trial = hw_clamp(wires[i].at + wires[i].step * share, 0, wires[i].length);
        }
    }
}

static void minimise_length(hw_wire *wires, uint32_t count, const hw_tolerances *tolerances) {
    const double least_caution =
        1e-4;  // Keeps the matrix definite where a span runs along an edge.
    double caution = least_caution;
    double length = trial_length(wires, count, tolerances->smoothing);
    for (uint32_t iteration = 0; iteration < MOST_SLIDE_ITERATIONS; iteration++) {
        differentiate(wires, count, tolerances->smoothing, 1 - caution);
        double longest = newton_step(wires, count);
        if (longest < tolerances->flat) {
            return;
        }
        uint32_t halvings = 0;
        double shorter = length;
        for (double share = 1; halvings < MOST_STEP_HALVINGS; halvings++) {
            set_trials(wires, count, share);
            shorter = trial_length(wires, count, tolerances->smoothing);
            if (shorter < length) {
                break;
            }
            share /= 2;
        }
        if (shorter < length) {
            length = shorter;
            for (uint32_t i = 1; i + 1 < count; i++) {
                wires[i].at = wires[i].trial;
            }
        } else if (caution == 1) {
            return;
        }
        caution = hw_clamp(halvings > 0 ? caution * 30 : caution / 10, least_caution, 1);
    }
}

/// The side of the edge that is away from its triangle.
static hw_vec3 away_from_face(const hw_tracer *tracer, const hw_node *node, hw_vec3 direction) {
    hw_vec3 corners[3];
    hw_tracer_edge(tracer, node, corners, 3);
    return hw_across(hw_sub(corners[0], corners[2]), direction);
}

/// Where a bend rests relative to its edge: on the outer bisector of its spans, far enough out for
/// both to pass at a skin, and on the side where it already is.
static hw_vec3 resting_offset(const hw_tracer *tracer, const hw_wire *wires, uint32_t index) {
    const hw_node *node = &tracer->nodes[index];
    const hw_wire *wire = &wires[index];
    double skin = tracer->tolerances->skin;
    hw_vec3 old = hw_across(hw_sub(node->position, wire->start), wire->direction);
    hw_corner corner;
    if (!hw_wire_corner(wire, tracer->tolerances, &corner)) {
        return hw_scale(hw_unit(old),
                        hw_clamp(hw_length(old), skin, tracer->tolerances->furthest_rest));
    }
    double side = hw_dot(corner.offset, old);
    if (hw_abs(side) < tracer->tolerances->flat * skin) {
        side = hw_dot(corner.offset, away_from_face(tracer, node, wire->direction));
    }
    return side < 0 ? hw_negate(corner.offset) : corner.offset;
}

void hw_plan_slide(hw_tracer *tracer) {
    const hw_tolerances *tolerances = tracer->tolerances;
    hw_wire *wires = tracer->space->wires;
    lay_wires(tracer, wires);
    minimise_length(wires, tracer->count, tolerances);
    for (uint32_t i = 1; i + 1 < tracer->count; i++) {
        hw_node *node = &tracer->nodes[i];
        const hw_wire *wire = &wires[i];
        node->has_goal = false;
        if (node->shape == HW_NONE || node->pinned) {
            continue;
        }
        // A vertex needs no code of its own. The bend goes just past it and is released, and that
        // sweep finds the edges beyond, whichever shape they belong to.
        double at = wire->at;
        node->leaving = wire->length > 0 && hw_min(at, wire->length - at) < tolerances->lazy;
        if (node->leaving) {
            at = at < wire->length / 2 ? -tolerances->skin : wire->length + tolerances->skin;
        }
        node->goal = hw_add(hw_wire_point(wire, at), resting_offset(tracer, wires, i));
        node->has_goal =
            hw_distance_squared(node->goal, node->position) > tolerances->lazy * tolerances->lazy;
    }
}
