// The units in which a scene's figures are shown.
#ifndef HAWSER_CLI_UNITS_H
#define HAWSER_CLI_UNITS_H

#include "scene/scene.h"

typedef struct units {
    const char *length, *speed, *force;
} units;

/// Figures stay in the scene's own unit of length, as in its file and its trace.
static inline units units_of(const scene *plan) {
    return plan->units_per_metre == 1 ? (units){"m", "m/s", "N"}
                                      : (units){"units", "units/s", "kg units/s²"};
}

#endif
