// The first shape along a ray or a moving sphere.
#ifndef HAWSER_GEOMETRY_CAST_H
#define HAWSER_GEOMETRY_CAST_H

#include "geometry/level.h"

typedef struct hw_ray {
    hw_vec3 origin, translation;
    double radius;
    /// The cast lasts between these times, in seconds from now, and shapes go on moving meanwhile.
    /// Both 0 for a cast that takes no time.
    double start_time, end_time;
    /// How far shapes may have strayed from their bounds by then, which cover only one step.
    double roam;
} hw_ray;

typedef struct hw_hit {
    double fraction;
    hw_vec3 point;   ///< On the shape where it is now, whenever the hit happens.
    hw_vec3 normal;  ///< Likewise; unit, toward the caster.
    uint32_t shape;
    int32_t triangle;  ///< As the game numbered it; -1 unless the shape is a mesh.
    hawser_surface surface;
} hw_hit;

/// Watertight. A sphere that starts in touch with a surface hits it only when moving further in.
/// A ray that ends on a surface hits it; one that starts on it does so only when it heads into a
/// box, a round shape or a hull.
bool hw_level_cast(const hw_level *level, const hw_filter *filter, const hw_ray *ray, hw_hit *hit);

#endif
