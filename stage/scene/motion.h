// Where the things that a scene moves by the clock are at any time.
#ifndef HAWSER_STAGE_MOTION_H
#define HAWSER_STAGE_MOTION_H

#include "scene/scene.h"

/// A rider waits at the first stop of its route until its time, and stays at the last.
hawser_vec3 route_position(const scene_rider *rider, double time);
/// For a shape with a shuttle, to which its steady velocity adds.
hawser_vec3 shuttle_position(const scene_shape *shape, double time);

#endif
