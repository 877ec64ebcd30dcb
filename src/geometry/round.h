// The true surfaces of spheres, capsules and cylinders, about the y axis of their own frame.
#ifndef HAWSER_GEOMETRY_ROUND_H
#define HAWSER_GEOMETRY_ROUND_H

#include "base/vector.h"

typedef struct hw_round {
    double radius;
    double half_height;  ///< Without the caps; 0 for a sphere.
    bool flat_ends;      ///< A cylinder.
} hw_round;

/// How a point or a segment stands to a surface.
typedef struct hw_gap {
    hw_vec3 point;    ///< On the surface.
    hw_vec3 normal;   ///< Unit: the way in which the distance grows.
    double distance;  ///< Negative inside.
} hw_gap;

static inline double hw_round_top(const hw_round *round) {
    return round->half_height + (round->flat_ends ? 0 : round->radius);
}

hw_gap hw_round_gap_to_point(const hw_round *round, hw_vec3 point);

/// For a segment that enters the solid, the distance is minus the move along the normal that
/// brings all of it out.
hw_gap hw_round_gap_to_segment(const hw_round *round, hw_vec3 a, hw_vec3 b);

/// The stretch of a line that is inside a solid, as distances along it.
typedef struct hw_chord {
    double entry, exit;
} hw_chord;

/// `direction` is unit. False if the line misses.
bool hw_round_chord(const hw_round *round, hw_vec3 origin, hw_vec3 direction, hw_chord *chord);

/// All within `growth` of the solid, but with sharp rims; or, if negative, all that deep inside.
static inline hw_round hw_round_grown(const hw_round *round, double growth) {
    return (hw_round){round->radius + growth, round->half_height + (round->flat_ends ? growth : 0),
                      round->flat_ends};
}

#endif
