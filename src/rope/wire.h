// A bend's edge as something to slide along, and where the bend rests beside it.
#ifndef HAWSER_ROPE_WIRE_H
#define HAWSER_ROPE_WIRE_H

#include "base/vector.h"
#include "rope/tolerances.h"

typedef struct hw_wire {
    hw_vec3 start, direction;
    double length;  ///< 0 for a node that does not slide.
    double at, trial, step;
    double gradient, diagonal, coupling;
} hw_wire;

static inline hw_vec3 hw_wire_point(const hw_wire *wire, double at) {
    return hw_add_scaled(wire->start, wire->direction, at);
}

/// Lays it along the edge from `start` to `end`, with `at` where `position` is.
static inline void hw_wire_lay(hw_wire *wire, hw_vec3 start, hw_vec3 end, hw_vec3 position) {
    hw_vec3 along = hw_sub(end, start);
    double length = hw_length(along);
    hw_vec3 direction = hw_scale(along, length > 0 ? 1 / length : 0);
    wire->start = start;
    wire->direction = direction;
    wire->length = length;
    wire->at = wire->trial = hw_clamp(hw_dot(hw_sub(position, start), direction), 0, length);
}

/// Makes it a point, for a node that does not slide.
static inline void hw_wire_fix(hw_wire *wire, hw_vec3 point) {
    wire->start = point;
    wire->direction = HW_ZERO;
    wire->length = wire->at = wire->trial = wire->step = 0;
    wire->gradient = wire->diagonal = wire->coupling = 0;
}

/// Adds a span's share of the derivatives of the rope's length to wire `a`, and starts `b` with its
/// own. `inverse` is one over the span's length. `boldness` 1 gives the true second derivatives; 0
/// gives a bound above them, which always descends.
static inline void hw_wires_couple(hw_wire *a, hw_wire *b, hw_vec3 span, double inverse,
                                   double boldness) {
    double along_a = hw_dot(span, a->direction) * inverse;
    double along_b = hw_dot(span, b->direction) * inverse;
    a->gradient -= along_a;
    a->diagonal += (1 - boldness * along_a * along_a) * inverse;
    a->coupling = -(hw_dot(a->direction, b->direction) - boldness * along_a * along_b) * inverse;
    b->gradient = along_b;
    b->diagonal = (1 - boldness * along_b * along_b) * inverse;
    b->coupling = 0;
}

/// How the two spans of a bend leave its edge, seen along that edge.
typedef struct hw_corner {
    hw_vec3 pull;    ///< The sum of their directions.
    hw_vec3 offset;  ///< Along the line that halves them, as far as lets both pass at a skin.
} hw_corner;

/// `wire` lies between its neighbours in an array. False if one is so near the edge's line that it
/// says nothing of the way the rope runs. The sign of `offset` is the caller's to choose.
static inline bool hw_wire_corner(const hw_wire *wire, const hw_tolerances *tolerances,
                                  hw_corner *corner) {
    hw_vec3 back =
        hw_across(hw_sub(hw_wire_point(wire - 1, wire[-1].at), wire->start), wire->direction);
    hw_vec3 on =
        hw_across(hw_sub(hw_wire_point(wire + 1, wire[1].at), wire->start), wire->direction);
    double back_squared = hw_length_squared(back);
    double on_squared = hw_length_squared(on);
    if (hw_min(back_squared, on_squared) < tolerances->beside * tolerances->beside) {
        return false;
    }
    back = hw_scale(back, 1 / hw_sqrt(back_squared));
    on = hw_scale(on, 1 / hw_sqrt(on_squared));
    corner->pull = hw_add(back, on);
    hw_vec3 difference = hw_sub(on, back);
    double opening = hw_length_squared(difference);
    // Both lie along the bisector; each vanishes where the other is sure.
    hw_vec3 bisector = hw_length_squared(corner->pull) > opening
                           ? corner->pull
                           : hw_cross(wire->direction, difference);
    double squared = hw_length_squared(bisector) * hw_max(opening, 1);
    corner->offset =
        hw_scale(bisector, squared > 0 ? tolerances->furthest_rest / hw_sqrt(squared) : 0);
    return true;
}

#endif
