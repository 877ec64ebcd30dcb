// The clearings that a rope keeps round its last few spans, and when to make new ones.
#ifndef HAWSER_ROPE_CLEARINGS_H
#define HAWSER_ROPE_CLEARINGS_H

#include "geometry/clearing.h"
#include "rope/space.h"

/// Span i, counted from the hook, has the place i modulo this, if it is among the last so many.
enum { HW_MOST_CLEARINGS = 5 };

typedef struct hw_clearings {
    uint64_t still_additions;  ///< Of the level, when they were made.
    uint32_t layers;
    uint32_t made;                        ///< A bit for each that holds anything.
    uint8_t failures[HW_MOST_CLEARINGS];  ///< Lately. Each halves how far ahead the next reaches.
    uint8_t waits[HW_MOST_CLEARINGS];     ///< Moves to sweep before trying again.
    uint8_t phase;                        ///< If not 0, the next reaches so many sixteenths as far.
    hw_clearing list[HW_MOST_CLEARINGS];
} hw_clearings;

static inline bool hw_clearings_are_current(const hw_clearings *clearings, const hw_level *level,
                                            uint32_t layers) {
    return clearings->still_additions == level->still_additions && clearings->layers == layers;
}

/// Forgets them all. Ropes with different seeds then renew theirs in different steps.
void hw_clearings_reset(hw_clearings *clearings, const hw_level *level, uint32_t layers,
                        uint32_t seed);

/// Whether any of them holds a span's move.
bool hw_clearings_hold(const hw_clearings *clearings, const hw_vec3 from[2], const hw_vec3 to[2]);

/// A span's move in `h` seconds, with what is known of how it will go on.
typedef struct hw_span_move {
    hw_vec3 from[2], to[2];
    hw_vec3 slides[2];  ///< The part of each end's move that lasts.
    double room[2];     ///< How far each can go on.
    double h;
    const hw_vec3 *gravity;  ///< If the second end swings about the first; else null.
} hw_span_move;

/// Tries to make a clearing at `place` that holds the move and those to come, unless that has
/// lately been a waste of time.
bool hw_clearings_renew(hw_clearings *clearings, const hw_space *space, uint32_t place,
                        const hw_span_move *move);

#endif
