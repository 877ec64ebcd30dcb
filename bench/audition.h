// Finds swings of a wanted kind in any level, by trying random ones.
#ifndef BENCH_AUDITION_H
#define BENCH_AUDITION_H

#include "engine.h"
#include "level.h"

/// A swing runs `lead_in` frames, and then the `timed` frames in which it must be of this kind.
typedef struct swing_kind {
    int lead_in, timed;
    uint32_t least_bends, most_bends;
} swing_kind;

typedef struct audition {
    swing *swings;  ///< As many as were asked for, with repeats if fewer were found. Free it.
    uint32_t found;
    double mean_speed, mean_bends;  ///< In the timed frames.
} audition;

/// `world` holds the level, and has room for `count` riders. In every timed frame, each swing
/// found has a taut rope of 5 to 20 m, a speed of 5 to 15 m/s, and the kind's bends, of which one
/// at least is sliding. Its rider never touches the level.
audition audition_swings(const level *mesh, hawser_world *world, const swing_kind *kind,
                         uint32_t count);

#endif
