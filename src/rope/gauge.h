// A path boiled down to what its length depends on. Spans within one body have a fixed length, so
// only the few that lead from one body to another are kept.
#ifndef HAWSER_ROPE_GAUGE_H
#define HAWSER_ROPE_GAUGE_H

#include "rope/rope.h"

/// Further links, which take a rope over several moving bodies at once, count as fixed for a
/// substep.
enum { HW_MOST_LINKS = 4 };

typedef struct hw_link {
    uint32_t bodies[2];  ///< Toward the hook, and toward the slot. HW_NONE is the still level.
    hw_vec3 locals[2];
} hw_link;

typedef struct hw_gauge {
    double length;
    double fixed_length;
    double last_span;
    uint32_t link_count;  ///< The last link ends at the slot.
    hw_link links[HW_MOST_LINKS];
} hw_gauge;

/// Measures from the true anchor through the true edges to `slot`, so that the skin drops out. A
/// snagged rope is measured through the place where it stuck.
void hw_gauge_path(hw_gauge *gauge, const hw_rope *rope, const hw_tracer *tracer, hw_vec3 slot,
                   bool snagged);

#endif
