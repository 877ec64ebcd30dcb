// The free regions that a rope keeps round its last few spans, and when to make new ones.
#ifndef HAWSER_PATH_FREE_REGIONS_H
#define HAWSER_PATH_FREE_REGIONS_H

#include "body/step_context.h"
#include "geometry/free_region.h"

/// So many of the last spans have one. Span i, counted from the hook, has the place i modulo this.
enum { HW_MOST_FREE_REGIONS = 5 };

typedef struct hw_free_regions {
    uint64_t still_changes;  ///< Of the level, when they were made.
    uint32_t layers;
    uint32_t made;  ///< A bit for each that holds anything.
    /// Each recent failure halves how far ahead the next region reaches.
    uint8_t failures[HW_MOST_FREE_REGIONS];
    uint8_t waits[HW_MOST_FREE_REGIONS];  ///< Moves to sweep before trying again.
    hw_free_region list[HW_MOST_FREE_REGIONS];
} hw_free_regions;

static inline bool hw_free_regions_are_current(const hw_free_regions *regions,
                                               const hw_level *level, uint32_t layers) {
    return regions->still_changes == level->still_changes && regions->layers == layers;
}

void hw_free_regions_reset(hw_free_regions *regions, const hw_level *level, uint32_t layers);

/// Whether any of them holds a span's move.
bool hw_free_regions_hold(const hw_free_regions *regions, const hw_vec3 from[2],
                          const hw_vec3 to[2]);

/// A span's move in `h` seconds, with what is known of how it will go on.
typedef struct hw_span_move {
    hw_vec3 from[2], to[2];
    hw_vec3 slides[2];  ///< The part of each end's move that lasts.
    double room[2];     ///< How far each can go on.
    double h;
    const hw_vec3 *gravity;  ///< If the second end swings about the first; else null.
} hw_span_move;

/// Tries to make a free region at `place` that holds the move and those to come, unless that has
/// lately been a waste of time.
bool hw_free_regions_renew(hw_free_regions *regions, const hw_level *level,
                           const hw_tolerances *tolerances, uint32_t place,
                           const hw_span_move *move);

#endif
