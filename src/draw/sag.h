// How far below its path a slack rope hangs.
#ifndef HAWSER_DRAW_SAG_H
#define HAWSER_DRAW_SAG_H

#include "draw/line.h"

/// Each cut may have a point of the path on either side of it.
enum { HW_MOST_KNOTS = 3 * HW_MOST_SEGMENTS };

/// A place on the path: a cut, which may move off it, or an end of a span that has cuts.
typedef struct hw_knot {
    hw_vec3 point;
    double distance;  ///< Along the path.
    double depth;     ///< The result.
    uint32_t span;    ///< For a cut, the span it is on; otherwise HW_NONE.
} hw_knot;

/// Sets each knot's depth, so that the line takes up the rope's slack if there is room for it and
/// stays `radius` above what is under it.
void hw_sag(const hw_drawn_rope *rope, double radius, hw_knot *knots, uint32_t count);

#endif
