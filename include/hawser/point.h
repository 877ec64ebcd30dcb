/// @file
/// Marked grapple points, which draw shots to themselves.
#ifndef HAWSER_POINT_H
#define HAWSER_POINT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// How to mark a grapple point.
typedef struct hawser_point_def {
    uint32_t size;         ///< Set by hawser_point_def_init().
    uint32_t layers;       ///< A bit for each layer it is on. Default 1.
    hawser_body_id body;   ///< The body that carries it. Default 0: the still level.
    hawser_vec3 position;  ///< In the body's frame, or in the world. Default: the origin.
    uint64_t user;         ///< The game's own value.
} hawser_point_def;

/// Fills `def` with the defaults.
HAWSER_API hawser_status hawser_point_def_init(hawser_world *world, hawser_point_def *def,
                                               uint32_t size);
/// Marks a point that `aim_cone` draws shots to. It needs no shape.
HAWSER_API hawser_status hawser_point_create(hawser_world *world, const hawser_point_def *def,
                                             hawser_point_id *point);
/// Removes a point. Hooks that hold it let go.
HAWSER_API hawser_status hawser_point_destroy(hawser_world *world, hawser_point_id point);

#ifdef __cplusplus
}
#endif

#endif
