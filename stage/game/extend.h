// Adds to a scene that has been read. No stage may be running it.
#ifndef HAWSER_GAME_EXTEND_H
#define HAWSER_GAME_EXTEND_H

#include "scene/scene.h"

/// Each appends zeroed entries and returns the first of them; null if memory runs out.
scene_shape *extend_shapes(scene *plan, uint32_t count);
scene_rider *extend_riders(scene *plan, uint32_t count);
scene_tether *extend_tethers(scene *plan, uint32_t count);

#endif
