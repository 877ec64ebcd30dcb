// The walks over everything that a step reads from the step before. A field that is added to a
// body, character, rope or hook needs one line in its walk, and a new format version in state.c.
//
// A walk works on a copy. Loading walks twice: once to check, and once more to keep the copies. So
// no check may depend on anything that loading changes.
#ifndef HAWSER_WORLD_STATE_H
#define HAWSER_WORLD_STATE_H

#include "world/coder.h"
#include "world/world.h"

/// The bound on what is no place or velocity, such as an impulse: a product of three huge values.
#define HW_VAST (HW_HUGE * HW_HUGE * HW_HUGE)
/// The bound on a part of a vector that was cut to length 1, with room for rounding.
#define HW_UNIT 1.001

typedef struct hw_walk {
    hw_coder coder;
    hawser_world *world;
    bool keeps;        ///< What is read has been checked, and goes into the world.
    bool whole;        ///< Of the world, not of some objects.
    bool other_level;  ///< The objects were saved among other shapes than there are now.
    /// Revisions count from the oldest that a rope still waits on, since their own numbers tell of
    /// all that ever happened in one world.
    uint32_t first_revision, revision_count;
    uint64_t touched;  ///< A hash of the shapes and points that were named.
} hw_walk;

// ---- state_names.c

/// Codes the low 32 bits of a hash of something that is not saved, and requires them to match.
void hw_walk_check(hw_walk *walk, uint64_t hash, const char *problem);
/// Each codes the place of something that exists, or HW_NONE.
void hw_walk_body_name(hw_walk *walk, uint32_t *body);
void hw_walk_shape_name(hw_walk *walk, uint32_t *shape);
void hw_walk_point_name(hw_walk *walk, uint32_t *point);
/// Codes the place of a shape that may be gone, or HW_NONE.
void hw_walk_shape_place(hw_walk *walk, uint32_t *shape);
/// Codes an id as its place. A stale one becomes 0.
void hw_walk_id(hw_walk *walk, const hw_pool *pool, hawser_id *id);
/// Requires the same bodies, shapes, points and ropes, in the same places.
void hw_walk_layout(hw_walk *walk);

// ---- state_body.c

void hw_walk_body_def(hw_walk *walk, uint32_t index);
void hw_walk_body(hw_walk *walk, uint32_t index);

// ---- state_rope.c

/// `like` is the tuning that was coded last, and becomes this one.
void hw_walk_tuning(hw_walk *walk, hw_rope *rope, hawser_tuning *like);
void hw_walk_rope(hw_walk *walk, hw_rope *rope);

#endif
