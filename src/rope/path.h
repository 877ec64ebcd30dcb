// The line that a taut rope takes, as it is kept between steps.
#ifndef HAWSER_ROPE_PATH_H
#define HAWSER_ROPE_PATH_H

#include "base/vector.h"

/// The `edge` of a bend that a ricochet left. It stays where it is until it is tightened.
#define HW_LOOSE (HW_NONE - 1)

enum { HW_MOST_GHOSTS = 4 };

typedef struct hw_bend {
    hw_vec3 position;  ///< A skin off its edge, in the world.
    uint32_t shape;    ///< HW_NONE when it rests on nothing.
    uint32_t edge;     ///< Three times the triangle plus the side; or HW_NONE, or HW_LOOSE.
} hw_bend;

/// Shapes that the rope lies inside, and ignores until it is clear of them. A count above
/// HW_MOST_GHOSTS stands for every shape.
typedef struct hw_ghosts {
    uint32_t count;
    uint32_t shapes[HW_MOST_GHOSTS];
} hw_ghosts;

typedef struct hw_path {
    /// The ends as swept. They can stop short of the hook and the slot, as at a surface.
    hw_vec3 hook, slot;
    hw_bend *bends;  ///< From the hook to the slot.
    uint32_t bend_count;
    hw_ghosts ghosts;
    uint32_t window;  ///< The first bend to slide next, while the budget does not cover them all.

    // What went wrong on the way here.
    hawser_reason stuck;
    uint32_t crushed_by;  ///< A shape, or HW_NONE.
    bool lost;            ///< Moving shapes could not be followed within the budget.
    bool tight;           ///< Tightening had nothing left to do.
} hw_path;

/// `to` keeps its own room for bends.
static inline void hw_path_copy(hw_path *to, const hw_path *from) {
    hw_bend *bends = to->bends;
    for (uint32_t i = 0; i < from->bend_count; i++) {
        bends[i] = from->bends[i];
    }
    *to = *from;
    to->bends = bends;
}

#endif
