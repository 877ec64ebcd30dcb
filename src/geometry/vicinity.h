// The still triangles round a capsule that is asked about again and again, each with a plane that
// it lies behind. Most questions need only a look at those planes. It spares work and changes no
// answer, so it is no part of the simulation's state.
#ifndef HAWSER_GEOMETRY_VICINITY_H
#define HAWSER_GEOMETRY_VICINITY_H

#include "geometry/capsule.h"
#include "geometry/lane_vectors.h"

enum { HW_VICINITY_SIZE = 64 };

typedef struct hw_nearby_piece {
    uint32_t shape;
    uint32_t triangle;  ///< Its place in the mesh; HW_NONE for the whole of a solid shape.
} hw_nearby_piece;

/// One that is zeroed knows nothing.
typedef struct hw_vicinity {
    hw_planes planes[HW_VICINITY_SIZE / 4];  ///< Of points measured from `origin`.
    hw_nearby_piece pieces[HW_VICINITY_SIZE];
    uint64_t suspects;  ///< A bit for each piece that the last question may meet.
    hw_vec3 origin;
    hw_box box;  ///< All that reaches into this is among the pieces.
    uint64_t still_changes;
    uint32_t layers;  ///< 0 while there is no list.
    uint32_t count;
    uint32_t halvings;  ///< Of the room that the next box has, since a crowded one is slow.
    uint32_t waits;     ///< Questions to pass over before trying again.
} hw_vicinity;

/// Finds the suspects for a capsule's move among the shapes on `layers`. `velocity` is a guess at
/// where later questions will be. False if too much is near.
bool hw_vicinity_ask(hw_vicinity *vicinity, const hw_level *level, uint32_t layers,
                     const hw_capsule *capsule, hw_vec3 translation, hw_vec3 velocity);

/// Gives a piece the plane with this unit normal. Both it and the corners are in the shape's
/// frame.
void hw_vicinity_turn_plane(hw_vicinity *vicinity, uint32_t index, const hw_shape *shape,
                            const hw_vec3 corners[3], hw_vec3 normal);

/// Takes the first of a set of suspects, which has one.
static inline uint32_t hw_take_suspect(uint64_t *suspects) {
    uint32_t low = (uint32_t)*suspects;
    uint32_t index = low ? hw_first_lane(low) : 32 + hw_first_lane((uint32_t)(*suspects >> 32));
    *suspects &= *suspects - 1;
    return index;
}

#endif
