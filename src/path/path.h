// The line that a taut rope takes, as it is kept between steps.
#ifndef HAWSER_PATH_PATH_H
#define HAWSER_PATH_PATH_H

#include "base/vector.h"

enum { HW_MOST_OVERLAPS = 4, HW_MOST_GUIDES = 32 };

typedef enum hw_node_kind {
    HW_NODE_END,
    HW_NODE_ON_EDGE,   ///< A bend that rests on an edge.
    HW_NODE_FREE,      ///< A bend that rests on nothing, and goes when the rope is next tightened.
    HW_NODE_LOOSE,     ///< A bend that a ricochet left. It stays until it is drawn in.
    HW_NODE_EMBEDDED,  ///< A bend that a mesh holds, having been put on the rope.
    HW_NODE_GUIDE,     ///< Where the rope runs through a ring or a rider. Its `edge` says which.
} hw_node_kind;

typedef struct hw_bend {
    hw_vec3 position;  ///< A skin off its edge, in the world.
    hw_node_kind kind;
    uint32_t shape, edge;  ///< What it rests on, or HW_NONE. hw_shape_edge() finds the edge.
    /// 1 or -1 if it has slid that way along its edge as far as it can: up to a still face that the
    /// edge goes through, or to the bottom of a notch.
    int8_t stop;
    bool wedged;  ///< It lies in a notch that holds the rope. Two of those there have a `stop`.
} hw_bend;

/// Shapes that the rope lies in. A count above HW_MOST_OVERLAPS says that there are more, which
/// matters only to events.
typedef struct hw_overlaps {
    uint32_t count;
    uint32_t shapes[HW_MOST_OVERLAPS];
} hw_overlaps;

static inline bool hw_overlaps_have(const hw_overlaps *overlaps, uint32_t shape) {
    for (uint32_t i = 0; i < overlaps->count && i < HW_MOST_OVERLAPS; i++) {
        if (overlaps->shapes[i] == shape) {
            return true;
        }
    }
    return false;
}

typedef struct hw_path {
    /// The ends as swept. They can stop short of the hook and the slot, as at a surface.
    hw_vec3 hook, slot;
    hw_bend *bends;  ///< From the hook to the slot.
    uint32_t bend_count;
    /// The first so many bends are the rope's coil, and `hook` is the last of them. Only the true
    /// path has their values, in the frame of the anchor.
    uint32_t frozen;
    hw_overlaps overlaps;
    uint32_t window;  ///< The first bend to slide next, while the budget does not cover them all.

    // What went wrong on the way here.
    hawser_reason stuck;
    uint32_t crushed_by;  ///< A shape, or HW_NONE.
    bool lost;            ///< Moving shapes could not be followed, for the reason `stuck`.
    bool was_clear;       ///< When last validated. Only assertions set or read it.
    bool tight;           ///< Tightening had nothing left to do.
} hw_path;

/// What the rider swings about: the last bend, or else the hook.
static inline hw_vec3 hw_path_pivot(const hw_path *path) {
    return path->bend_count > path->frozen ? path->bends[path->bend_count - 1].position
                                           : path->hook;
}

#endif
