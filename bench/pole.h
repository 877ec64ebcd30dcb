// A rope that winds round a pole, without gravity. The pole stands on the y axis.
#ifndef BENCH_POLE_H
#define BENCH_POLE_H

#include <stdbool.h>

#include "engine.h"

#ifdef __cplusplus
extern "C" {
#endif

static const double pole_radius = 0.25;
static const double pole_rope_length = 10;

typedef struct winding {
    bool held;       ///< In every frame, the rope went round the pole as often as its rider had.
    double turns;    ///< That the rider made.
    double stretch;  ///< The most, as a share of the length.
    double speed;    ///< The rider's at the end.
    double ns;       ///< A frame.
} winding;

/// Follows one frame: `points` run from the anchor to the rider, who was at `before`. `result`
/// starts with `held` set and the rest zero.
void winding_follow(winding *result, const vec3 *points, uint32_t count, vec3 before,
                    const swing *start);

/// Winds a Bullet chain for this many frames, or until it has gone through.
winding bullet_chain_wind(const swing *start, int frames, int substeps, int iterations);

#ifdef __cplusplus
}
#endif

#endif
