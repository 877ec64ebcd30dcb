/// @file
/// Saving, loading and hashing, for rollback and replays.
///
/// A saved state is the same bytes on every platform, and may come from the network: loading checks
/// all of it before changing anything. None of these calls allocates.
///
/// It holds no geometry and makes or destroys nothing. Bodies, shapes, points and ropes are named
/// by their places, and a new one takes the lowest free place of its kind: two worlds agree if they
/// made and destroyed the same things in the same order. Ids and `user` values stay as they are.
#ifndef HAWSER_STATE_H
#define HAWSER_STATE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Raised when a release gives other bits for the same calls. Peers that predict must share it.
HAWSER_API uint32_t hawser_simulation_revision(void);

/// Writes every body, character, rope and hook with its definition, tuning and held input, the
/// world's gravity and step count, and the events that wait for the next step. With a null buffer
/// it only finds the size.
HAWSER_API hawser_status hawser_world_save(hawser_world *world, void *bytes, uint32_t capacity,
                                           uint32_t *size);
/// Takes the world to a saved state, from which the same calls give the same bits. The last step's
/// events are cleared. HAWSER_MISMATCH unless the world has the same units, plane, bodies, shapes,
/// points, ropes and riders as then, and its ropes have had as large a `max_bends`. To go back past
/// a shape's making, changing or destruction, undo that first.
HAWSER_API hawser_status hawser_world_load(hawser_world *world, const void *bytes, uint32_t size);
/// A hash of what hawser_world_save() would write, to compare with another world's.
HAWSER_API hawser_status hawser_world_hash(hawser_world *world, uint64_t *hash);

/// Writes only these bodies, ropes and hooks, such as a rider and its hook, and the step count. A
/// body brings its character. Definitions, tunings and events are left out, so call it straight
/// after a step. Its cost does not grow with the world.
HAWSER_API hawser_status hawser_objects_save(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, void *bytes, uint32_t capacity,
                                             uint32_t *size);
/// Takes these objects and the step count to a saved state, and forgets these ropes' waiting
/// events. HAWSER_MISMATCH unless they are of the saved kinds and couplings, in that order, and all
/// that they hold, bend round or stand on is as it was made. Other shapes may have come or gone,
/// and a kinematic body may stand in for one of any coupling.
HAWSER_API hawser_status hawser_objects_load(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, const void *bytes, uint32_t size);
/// A hash of what hawser_objects_save() would write.
HAWSER_API hawser_status hawser_objects_hash(hawser_world *world, const hawser_id *objects,
                                             uint32_t count, uint64_t *hash);

#ifdef __cplusplus
}
#endif

#endif
