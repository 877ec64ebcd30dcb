// The nearest vector that a few planes allow: how moves and velocities slide along walls and
// creases, and stop in corners.
#ifndef HAWSER_CHARACTER_PLANES_H
#define HAWSER_CHARACTER_PLANES_H

#include "base/vector.h"

enum { HW_MOST_LIMITS = 20 };

/// Allows every vector v with v · normal >= least.
typedef struct hw_half_space {
    hw_vec3 normal;  ///< Unit.
    double least;
} hw_half_space;

typedef struct hw_limits {
    hw_half_space planes[HW_MOST_LIMITS];
    uint32_t count;
} hw_limits;

static inline void hw_limits_add(hw_limits *limits, hw_vec3 normal, double least) {
    if (limits->count < HW_MOST_LIMITS && !hw_is_zero(normal)) {
        limits->planes[limits->count++] = (hw_half_space){normal, least};
    }
}

/// Replaces `vector` with the nearest that is allowed; one that already is keeps its bits. False,
/// with no change, if the planes allow nothing.
bool hw_limits_solve(const hw_limits *limits, hw_vec3 *vector);

/// hw_limits_solve() that cannot fail: if need be, planes only resist and no longer push.
hw_vec3 hw_limits_clip(const hw_limits *limits, hw_vec3 vector);

#endif
