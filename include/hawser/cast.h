/// @file
/// Rays and moving spheres, against the world's shapes or the game's own geometry.
#ifndef HAWSER_CAST_H
#define HAWSER_CAST_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What a hit means to a hook: one of the values below.
typedef int32_t hawser_surface;
enum {
    HAWSER_SURFACE_GRAB = 0,      ///< The hook holds.
    HAWSER_SURFACE_SLICK = 1,     ///< The hook is refused, and misses.
    HAWSER_SURFACE_RICOCHET = 2,  ///< The hook is mirrored and flies on.
    HAWSER_SURFACE_TUG = 3,       ///< A switch or lever: the hook tugs it once and comes back.
};

/// A ray or a moving sphere. Zero it and set what you need.
typedef struct hawser_cast {
    hawser_vec3 origin;           ///< Where the ray, or the centre of the sphere, starts.
    hawser_vec3 translation;      ///< From the origin to the end of the cast.
    double radius;                ///< Of the sphere, in metres; 0 for a ray.
    uint32_t ignored_layers;      ///< A shape is seen if it is on any layer outside this mask.
    hawser_body_id ignored_body;  ///< Its shapes are not seen; 0 for none.
} hawser_cast;

/// Where a cast ended.
typedef struct hawser_hit {
    int32_t found;           ///< 0 when nothing was hit; the rest is then zero.
    hawser_surface surface;  ///< Of the triangle or shape.
    /// Its index in the mesh as given, or its cell or side; -1 on any other shape.
    int32_t triangle;
    double fraction;        ///< Of the translation, from 0 to 1.
    hawser_vec3 point;      ///< On the surface, also when a sphere hit it.
    hawser_vec3 normal;     ///< Unit, pointing back at the caster: triangles have two sides.
    hawser_shape_id shape;  ///< 0 for a hit from the game's own cast function.
    hawser_body_id body;    ///< The body that carries the surface; 0 for the still level.
} hawser_hit;

/// The game's own cast, for a game that keeps its geometry to itself. `hit` arrives zeroed. On a
/// hit, set `found`, `fraction`, `point` and `normal`, and `surface` and `body` if they apply. For
/// a shot or a rope, `ignored_body` is the rider. A game that has only rays can give its hooks a
/// `hook_radius` of 0. It must not call the world.
typedef void hawser_cast_function(void *user, const hawser_cast *cast, hawser_hit *hit);

/// Finds the first surface along a ray or moving sphere. No ray passes between triangles that share
/// an edge. A sphere that starts in touch with a surface hits it only when moving further in.
HAWSER_API hawser_status hawser_world_cast(hawser_world *world, const hawser_cast *cast,
                                           uint32_t cast_size, hawser_hit *hit, uint32_t hit_size);

#ifdef __cplusplus
}
#endif

#endif
